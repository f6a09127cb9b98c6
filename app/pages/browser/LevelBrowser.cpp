#include "app/pages/browser/LevelBrowser.h"

#include "app/pages/browser/LevelFilter.h"
#include "app/pages/browser/LevelTile.h"
#include "app/pages/browser/PackTabs.h"
#include "app/pages/common/PageButton.h"
#include "app/pages/common/Paper.h"
#include "app/pages/common/Picture.h"
#include "app/pages/common/PlayStyle.h"
#include "app/store/PlayerData.h"
#include "core/formats/LevelFile.h"
#include "core/io/FileNames.h"
#include "core/ui/Forms.h"
#include "core/ui/Messages.h"
#include "core/ui/Retranslator.h"

#include <QDir>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>
#include <QScrollBar>
#include <QShortcut>

namespace beansnake {

LevelBrowser::LevelBrowser(const PlayerData &player, const Appearance &appearance,
                           const LevelSource &source)
    : Page(appearance)
    , m_levelFolder(player.levelFolder())
    , m_texts(new Retranslator(this))
    , m_levels(new LevelList(player, this))
    , m_filter(new LevelFilter(m_levels))
    , m_packs(new PackTabs(*m_levels))
    , m_search(named(new QLineEdit, "search"))
    , m_tiles(named(new QListView, "tiles"))
    , m_details(newPageLabel("note", "details"))
    , m_emptyNote(newPageLabel("headline", "emptyNote"))
    , m_fileRow(new QHBoxLayout)
{

    setFocusProxy(m_tiles);

    m_search->setClearButtonEnabled(true);
    m_tiles->setModel(m_filter);
    m_tiles->setItemDelegate(new LevelTile(*m_levels, m_tiles));
    m_tiles->setViewMode(QListView::IconMode);
    m_tiles->setMovement(QListView::Static);
    m_tiles->setResizeMode(QListView::Adjust);
    m_tiles->setUniformItemSizes(true);
    m_tiles->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_tiles->setVerticalScrollMode(QListView::ScrollPerPixel);
    m_tiles->verticalScrollBar()->setSingleStep(24);
    m_tiles->viewport()->setAttribute(Qt::WA_Hover);
    for (QWidget *widget : std::initializer_list<QWidget *>{m_packs, m_search, m_tiles})
        widget->installEventFilter(this);

    m_emptyNote->setAlignment(Qt::AlignCenter);
    (new QVBoxLayout(m_tiles->viewport()))->addWidget(m_emptyNote);
    auto *sheet = new Paper(Paper::Kind::Sheet);
    auto *onSheet = new QVBoxLayout(sheet);
    onSheet->setContentsMargins(0, 6, 0, 0);
    onSheet->setSpacing(2);
    onSheet->addWidget(m_tiles, 1);
    onSheet->addLayout(buildButtons());
    auto *layout = new QVBoxLayout(this);
    layout->setSpacing(0);
    layout->addLayout(buildHeader());
    layout->addLayout(buildPackRow());
    layout->addWidget(sheet, 1);
    followUnit(*m_details, [this, layout] {
        layout->setContentsMargins(units(*this), units(*this, 0.4), units(*this), 0);
        m_details->setFixedHeight(units(*this, 3.8));
        m_search->setFixedWidth(units(*this, 13));
    });

    connect(m_packs, &QListWidget::currentRowChanged, m_search, &QLineEdit::clear);
    connect(m_packs, &QListWidget::currentRowChanged, this, &LevelBrowser::filter);
    connect(m_search, &QLineEdit::textChanged, this, &LevelBrowser::filter);
    connect(m_tiles, &QListView::doubleClicked, this, &LevelBrowser::play);
    connect(m_tiles->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &LevelBrowser::showChosen);
    connect(m_levels, &LevelList::dataChanged, this, [this](const QModelIndex &first) {
        const LevelEntry &entry = m_levels->entry(first.row());
        if (entry.pack->kind == LevelPack::Kind::Builtin
            || first.row() == m_levels->firstRowOf(*entry.pack)) {
            m_packs->refresh();
            findChild<QWidget *>("starTotal")->update();
        }
        showChosen();
    });
    new QShortcut(QKeySequence::Find, this, m_search, [this] { m_search->setFocus(); });
    offer(
        PageAction::ShowScores,
        [this] { emit scoresWanted(chosen()->scoreKey, chosen()->choice.title()); },
        [this] { return chosen() != nullptr && chosen()->isPlayable(); });
    m_packs->setCurrentRow(0);
    refresh(source);
    m_texts->add([this] {
        m_search->setPlaceholderText(tr("Search"));
        m_search->setAccessibleName(tr("Search"));

        m_tiles->setAccessibleName(tr("Levels"));
        m_packs->refresh();
        showChosen();
    });
}

bool LevelBrowser::event(QEvent *event)
{
    // An editor or another program may have changed the folder.
    if (event->type() == QEvent::WindowActivate)
        refresh(chosen() != nullptr ? chosen()->choice.source : LevelSource());
    if (event->type() == QEvent::KeyPress
        && static_cast<QKeyEvent *>(event)->key() == Qt::Key_Escape)
        emit left();
    return QWidget::event(event);
}

bool LevelBrowser::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::Resize && watched == m_tiles)
        fitTiles();
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto *press = static_cast<QKeyEvent *>(event);
    const int key = press->key();
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    const bool inTiles = watched == m_tiles;
    const bool isInTopRow = m_tiles->visualRect(m_tiles->currentIndex()).top()
                            <= m_tiles->visualRect(m_filter->index(0, 0)).top();
    if (!inTiles && (key == Qt::Key_Down || (watched == m_packs && isEnter))) {
        m_tiles->setFocus();
    } else if (watched == m_search && key == Qt::Key_Right
               && m_search->cursorPosition() == m_search->text().size()) {
        m_tiles->setFocus();
        QCoreApplication::sendEvent(m_tiles, event);
    } else if (key == Qt::Key_Escape && !m_search->text().isEmpty()) {
        m_search->clear();
    } else if (isEnter) {
        play();
    } else if (inTiles && key == Qt::Key_Up && isInTopRow) {
        m_packs->setFocus();
    } else if (inTiles && key == Qt::Key_Delete) {
        moveToTrash();
    } else if (watched != m_search && !press->text().isEmpty()
               && press->text().at(0).isLetterOrNumber()) {
        m_search->setFocus();
        m_search->insert(press->text());
    } else {
        return false;
    }
    return true;
}

QLayout *LevelBrowser::buildHeader()
{
    auto *total = new Drawing({10.5, 2.2}, [this](QPainter &painter, const Theme &theme) {
        const QRectF area = painter.viewport();
        painter.resetTransform();

        paintStarCount(painter, theme, QPointF(area.width() - 2, 2),
                       m_levels->starsOf(nullptr).text(), units(*this, 1.1));
    });
    QHBoxLayout *row = newPageHeader(*this);
    row->addLayout(m_fileRow);
    row->addWidget(m_search);
    row->addWidget(named(total, "starTotal"));
    return row;
}

QLayout *LevelBrowser::buildPackRow()
{
    const auto newArrow = [this](Symbol symbol, const char *name, int step) {
        auto *arrow = new PageButton("", PageButton::Kind::Icon, symbol);
        followUnit(*arrow,
                   [arrow] { arrow->setFixedSize(units(*arrow, 2.4), units(*arrow, 3.4)); });
        m_texts->add([arrow, name] { arrow->setName(tr(name)); });
        connect(arrow, &QPushButton::clicked, this, [this, step] {
            m_packs->setCurrentRow((m_packs->currentRow() + step + m_packs->count())
                                   % m_packs->count());
        });
        return arrow;
    };
    auto *row = new QHBoxLayout;
    row->addWidget(newArrow(Symbol::Back, QT_TR_NOOP("Previous pack"), -1));
    row->addWidget(m_packs, 1);
    row->addWidget(newArrow(Symbol::Next, QT_TR_NOOP("Next pack"), 1));
    return row;
}

QLayout *LevelBrowser::buildButtons()
{
    using Entry = const LevelEntry *;
    auto *row = new QHBoxLayout;
    row->setSpacing(2);
    row->addWidget(m_details, 1);
    m_details->setIndent(8);
    m_details->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    const auto add = [&](const char *name, const char *text, auto act,
                         std::function<bool(Entry)> applies,
                         PageButton::Kind kind = PageButton::Kind::Plain) {
        auto *button = new PageButton(
            name, kind, kind == PageButton::Kind::Primary ? Symbol::Play : Symbol::None);
        (kind == PageButton::Kind::Minor ? m_fileRow : row)->addWidget(button);
        connect(button, &QPushButton::clicked, this, act);
        m_texts->add([button, text] { button->setText(tr(text)); });
        m_buttons.append({button, std::move(applies)});
    };
    const auto isPlayable = [](Entry entry) { return entry != nullptr && entry->isPlayable(); };
    const auto hasMap = [](Entry entry) { return entry != nullptr && entry->hasMap(); };
    const auto isOwn = [](Entry entry) { return entry != nullptr && entry->isOwn(); };
    add(
        "new", QT_TR_NOOP("New Level"), &LevelBrowser::newLevelWanted,
        [this](Entry) { return currentPack().kind == LevelPack::Kind::Own; },
        PageButton::Kind::Minor);
    add(
        "duplicate", QT_TR_NOOP("Duplicate"), &LevelBrowser::duplicate,
        [=](Entry entry) { return isOwn(entry) && hasMap(entry); }, PageButton::Kind::Minor);
    add("delete", QT_TR_NOOP("Delete"), &LevelBrowser::moveToTrash, isOwn, PageButton::Kind::Minor);
    add(
        "edit", QT_TR_NOOP("Edit"), [this] { emit editWanted(chosen()->choice); }, hasMap);
    add(
        "scores", QT_TR_NOOP("High Scores"), [this] { perform(PageAction::ShowScores); },
        isPlayable);
    add(
        "versus", QT_TR_NOOP("Versus"), [this] { emit versusWanted(chosen()->choice); },
        [=](Entry entry) { return isPlayable(entry) && entry->choice.hasRivalStarts(); });
    add("start", QT_TR_NOOP("Play"), &LevelBrowser::play, isPlayable, PageButton::Kind::Primary);
    return row;
}

void LevelBrowser::fitTiles()
{
    static_cast<LevelTile *>(m_tiles->itemDelegate())->fit(m_filter->rowCount());
}

const LevelPack &LevelBrowser::currentPack() const
{
    return m_levels->packs()[std::max(0, m_packs->currentRow())];
}

void LevelBrowser::refresh(const LevelSource &source)
{
    m_levels->refresh();
    m_packs->refresh();
    select(source);
    fitTiles();
}

void LevelBrowser::filter()
{
    m_filter->choose(&currentPack(), m_search->text());
    m_packs->setSearching(!m_search->text().isEmpty());
    fitTiles();
    m_tiles->setCurrentIndex(m_filter->index(0, 0));
    showChosen();
}

void LevelBrowser::select(const LevelSource &source)
{
    for (int row = 0; row < m_levels->rowCount(); ++row) {
        const LevelEntry &entry = m_levels->entry(row);
        if (entry.choice.source != source)
            continue;
        if (!m_filter->mapFromSource(m_levels->index(row)).isValid()) {
            m_search->clear();
            m_packs->setCurrentRow(static_cast<int>(entry.pack - m_levels->packs().data()));
        }
        m_tiles->setCurrentIndex(m_filter->mapFromSource(m_levels->index(row)));
        return;
    }
    filter();
}

std::optional<LevelChoice> LevelBrowser::level() const
{
    return chosen() != nullptr && chosen()->hasMap() ? std::optional(chosen()->choice)
                                                     : std::nullopt;
}

const LevelEntry *LevelBrowser::chosen() const
{
    const QModelIndex index = m_filter->mapToSource(m_tiles->currentIndex());
    return index.isValid() ? &m_levels->entry(index.row()) : nullptr;
}

void LevelBrowser::showChosen()
{
    const LevelEntry *entry = chosen();
    for (const auto &[button, applies] : std::as_const(m_buttons))
        button->setVisible(applies(entry));
    if (const int first = m_levels->firstRowOf(currentPack());
        !currentPack().levels.isEmpty() && first < m_levels->rowCount())
        look().setScenery(m_levels->entry(first).choice.level.scenery());
    emit changed();
    m_emptyNote->setVisible(m_filter->rowCount() == 0);
    m_emptyNote->setText(m_search->text().isEmpty()
                             ? tr("Levels that you save in the editor appear here.")
                             : tr("No level matches the search."));
    if (entry == nullptr) {
        m_details->clear();
    } else if (entry->refusal) {
        m_details->setText(describe(*entry->refusal).simplified());
    } else {
        const QString stars = tr("Par %L1: three stars in up to %L2 moves, two in up to %L3.")
                                  .arg(entry->par)
                                  .arg(movesForStars(mostStars, entry->par))
                                  .arg(movesForStars(2, entry->par));
        const QString origin = m_search->text().isEmpty() || entry->choice.pack() == nullptr
                                   ? QString()
                                   : entry->choice.origin() + " — ";
        m_details->setText((origin + entry->choice.description().simplified() + u'\n'
                            + (entry->par > 0 ? stars : QString()))
                               .trimmed());
    }
}

void LevelBrowser::play()
{
    if (const LevelEntry *entry = chosen(); entry != nullptr && !entry->refusal)
        emit playWanted(LevelSource(entry->choice.source));
}

void LevelBrowser::duplicate()
{
    Level copy = chosen()->choice.level;
    if (chosen()->choice.pack() != nullptr)
        copy.description = chosen()->choice.description();
    copy.name = tr("%1 (copy)").arg(limited(chosen()->choice.title(), maxNameLength - 20));
    const QString path = unusedLevelPath(m_levelFolder, copy.name);
    if (const auto error = saveLevel(path, copy))
        showWarning(window(), tr("The copy could not be saved."), describe(*error));
    else
        refresh(LevelSource::file(path).absolute());
}

void LevelBrowser::moveToTrash()
{
    const LevelEntry *entry = chosen();
    if (entry == nullptr || !entry->isOwn())
        return;
    const QString path = entry->choice.source.path();
    const auto answer = ask(
        window(), tr("Move “%1” to the trash?").arg(entry->choice.title()), {},
        {{tr("Move to &Trash"), QMessageBox::AcceptRole}, {tr("Cancel"), QMessageBox::RejectRole}});
    if (answer != QMessageBox::AcceptRole)
        return;
    const int row = m_tiles->currentIndex().row();
    const QModelIndex beside = m_filter->mapToSource(
        m_filter->index(row + 1 < m_filter->rowCount() ? row + 1 : row - 1, 0));
    if (QFile::moveToTrash(path))
        refresh(beside.isValid() ? m_levels->entry(beside.row()).choice.source : LevelSource());
    else
        showWarning(window(), tr("It could not be moved to the trash, so it is still there."),
                    QDir::toNativeSeparators(path));
}

} // namespace beansnake

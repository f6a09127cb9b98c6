#include "app/pages/browser/LevelBrowser.h"

#include "app/pages/browser/LevelFilter.h"
#include "app/pages/browser/LevelTile.h"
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
#include <QListWidget>
#include <QPushButton>
#include <QScrollBar>
#include <QShortcut>

namespace beansnake {

LevelBrowser::LevelBrowser(const PlayerData &player, const Appearance &appearance,
                           const LevelSource &source)
    : m_levelFolder(player.levelFolder())
    , m_texts(new Retranslator(this))
    , m_levels(new LevelList(player, this))
    , m_filter(new LevelFilter(m_levels))
    , m_packs(named(new QListWidget, "packs"))
    , m_search(named(new QLineEdit, "search"))
    , m_tiles(named(new QListView, "tiles"))
    , m_details(newPlainLabel("details"))
{
    styleAsPage(*this, appearance);
    setFocusProxy(m_tiles);

    m_packs->setFixedWidth(220);
    m_packs->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_packs->addItems(QStringList(m_levels->packs().size()));
    m_search->setClearButtonEnabled(true);
    m_tiles->setModel(m_filter);
    m_tiles->setItemDelegate(new LevelTile(*m_levels, appearance.theme(), this));
    m_tiles->setViewMode(QListView::IconMode);
    m_tiles->setMovement(QListView::Static);
    m_tiles->setResizeMode(QListView::Adjust);
    m_tiles->setUniformItemSizes(true);
    m_tiles->setSpacing(6);
    m_tiles->setVerticalScrollMode(QListView::ScrollPerPixel);
    m_tiles->verticalScrollBar()->setSingleStep(24);
    m_tiles->viewport()->setAttribute(Qt::WA_Hover);
    m_details->setFixedHeight(fontMetrics().lineSpacing() * 5 / 2);
    setRole(m_details, "dim");
    for (QWidget *widget : std::initializer_list<QWidget *>{m_packs, m_search, m_tiles})
        widget->installEventFilter(this);

    auto *layout = new QGridLayout(this);
    layout->setContentsMargins(16, 14, 16, 12);
    layout->setSpacing(8);
    layout->addWidget(m_search, 0, 0);
    layout->addWidget(m_packs, 1, 0);
    layout->addWidget(m_tiles, 0, 1, 2, 1);
    layout->addWidget(m_details, 2, 0, 1, 2);
    layout->addLayout(buildButtons(), 3, 0, 1, 2);
    layout->setColumnStretch(1, 1);

    connect(m_packs, &QListWidget::currentRowChanged, m_search, &QLineEdit::clear);
    connect(m_packs, &QListWidget::currentRowChanged, this, &LevelBrowser::filter);
    connect(m_search, &QLineEdit::textChanged, this, &LevelBrowser::filter);
    connect(m_tiles, &QListView::doubleClicked, this, &LevelBrowser::play);
    connect(m_tiles->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &LevelBrowser::showChosen);
    connect(m_levels, &LevelList::dataChanged, this, [this](const QModelIndex &first) {
        if (!m_levels->entry(first.row()).isOwn())
            showPacks();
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
        m_packs->setAccessibleName(tr("Packs"));
        m_tiles->setAccessibleName(tr("Levels"));
        showPacks();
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
    if (event->type() == QEvent::Resize && watched == m_tiles) {
        const int width = m_tiles->width() - m_tiles->verticalScrollBar()->sizeHint().width();
        static_cast<LevelTile *>(m_tiles->itemDelegate())->shareWidth(width, m_tiles->spacing());
    }
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto *press = static_cast<QKeyEvent *>(event);
    const int key = press->key();
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    const bool inTiles = watched == m_tiles;
    const bool atLeftEdge =
        m_tiles->visualRect(m_tiles->currentIndex()).left() <= 2 * m_tiles->spacing();
    if (watched == m_packs ? isEnter || key == Qt::Key_Right : !inTiles && key == Qt::Key_Down) {
        m_tiles->setFocus();
    } else if (key == Qt::Key_Escape && !m_search->text().isEmpty()) {
        m_search->clear();
    } else if (isEnter) {
        play();
    } else if (inTiles && key == Qt::Key_Left && atLeftEdge) {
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

QLayout *LevelBrowser::buildButtons()
{
    auto *row = new QHBoxLayout;
    const auto add = [&](const char *name, const char *text, auto act,
                         std::function<bool(const LevelEntry &)> applies = {}) {
        auto *button = named(new QPushButton, name);
        button->setAutoDefault(true);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, act);
        m_texts->add([button, text] { button->setText(tr(text)); });
        if (applies)
            m_buttons.append({button, std::move(applies)});
        return button;
    };
    add("back", QT_TR_NOOP("Back (Esc)"), &LevelBrowser::left);
    add("new", QT_TR_NOOP("New Level"), &LevelBrowser::newLevelWanted);
    row->addStretch();
    add("delete", QT_TR_NOOP("Delete"), &LevelBrowser::moveToTrash,
        [](const LevelEntry &entry) { return entry.isOwn(); });
    add("duplicate", QT_TR_NOOP("Duplicate"), &LevelBrowser::duplicate, &LevelEntry::hasMap);
    add(
        "edit", QT_TR_NOOP("Edit"), [this] { emit editWanted(chosen()->choice); },
        &LevelEntry::hasMap);
    add(
        "scores", QT_TR_NOOP("High Scores"), [this] { perform(PageAction::ShowScores); },
        &LevelEntry::isPlayable);
    add(
        "versus", QT_TR_NOOP("Versus"), [this] { emit versusWanted(chosen()->choice); },
        [](const LevelEntry &entry) {
            return entry.isPlayable() && entry.choice.hasRivalStarts();
        });
    setRole(add("start", QT_TR_NOOP("Play (Enter)"), &LevelBrowser::play, &LevelEntry::isPlayable),
            "primary");
    return row;
}

void LevelBrowser::refresh(const LevelSource &source)
{
    m_levels->refresh();
    showPacks();
    select(source);
}

void LevelBrowser::filter()
{
    m_filter->choose(&m_levels->packs()[m_packs->currentRow()], m_search->text());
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

void LevelBrowser::showPacks()
{
    int row = 0;
    for (int index = 0; index + 1 < m_levels->packs().size(); ++index) {
        const LevelPack &pack = m_levels->packs()[index];
        int stars = 0;
        int most = 0;
        for (; row < m_levels->rowCount() && m_levels->entry(row).pack == &pack; ++row) {
            const bool hasPar = m_levels->entry(row).par > 0;
            stars += hasPar ? m_levels->stars(row) : 0;
            most += hasPar ? mostStars : 0;
        }
        const QString name = translatedLevelText(pack.name);
        m_packs->item(index)->setText(
            most > 0 ? QString("%1   ★ %2/%3").arg(name).arg(stars).arg(most) : name);
    }
    m_packs->item(m_packs->count() - 1)
        ->setText(tr("My Levels") + QString("   %1").arg(m_levels->rowCount() - row));
}

void LevelBrowser::showChosen()
{
    const LevelEntry *entry = chosen();
    for (const auto &[button, applies] : std::as_const(m_buttons))
        button->setEnabled(entry != nullptr && applies(*entry));
    emit changed();
    if (entry == nullptr) {
        m_details->setText(m_search->text().isEmpty()
                               ? tr("Levels that you save in the editor appear here.")
                               : tr("No level matches the search."));
    } else if (entry->refusal) {
        m_details->setText(describe(*entry->refusal).simplified());
    } else {
        const QString stars = tr("Par %L1: three stars in up to %L2 moves, two in up to %L3.")
                                  .arg(entry->par)
                                  .arg(movesForStars(mostStars, entry->par))
                                  .arg(movesForStars(2, entry->par));
        m_details->setText(entry->choice.description().simplified() + u'\n'
                           + (entry->par > 0 ? stars : QString()));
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

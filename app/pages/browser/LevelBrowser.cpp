#include "app/pages/browser/LevelBrowser.h"

#include "app/pages/browser/LevelGrid.h"
#include "app/pages/browser/PackTabs.h"
#include "app/pages/browser/Shelving.h"
#include "app/pages/kit/Paper.h"
#include "app/pages/kit/Picture.h"
#include "app/store/PlayerData.h"
#include "core/sharing/LevelPicker.h"
#include "core/sharing/PackDialog.h"
#include "core/ui/Forms.h"
#include "core/ui/Messages.h"
#include "core/ui/Retranslator.h"
#include "core/ui/UnseenInput.h"

#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QPainter>
#include <QShortcut>

namespace beansnake {

LevelBrowser::LevelBrowser(const PlayerData &player, const Appearance &appearance,
                           const LevelSource &source)
    : ShelfPage(player, appearance)
    , m_player(player)
    , m_library(player.levelFolder())
    , m_shelving(new Shelving(m_library.folders(), this))
    , m_search(named(new QLineEdit, "search"))
{
    addHeader();
    addPackButtons();
    addLevelButtons();
    addLevelActions();

    connect(&tabs(), &QListWidget::currentRowChanged, m_search, &QLineEdit::clear);
    connect(&tabs(), &QListWidget::currentRowChanged, this, &LevelBrowser::filter);
    connect(m_search, &QLineEdit::textChanged, this, &LevelBrowser::filter);
    connect(m_shelving, &Shelving::changed, this, &LevelBrowser::refresh);
    // Queued, so that the drag is over.
    connect(
        &grid(), &LevelGrid::levelsDropped, this,
        [this](int place) { m_shelving->reorder(pack(), selection(), place); },
        Qt::QueuedConnection);
    connect(
        &tabs(), &PackTabs::levelsDropped, this,
        [this](int index) { m_shelving->move(selection(), levels().packs().at(index).id); },
        Qt::QueuedConnection);
    connect(this, &Page::changed, &grid(), [this] {
        grid().setEmptyNote(isSearching() ? tr("No level matches the search.")
                            : pack().hasOrder()
                                ? tr("This pack has no levels yet.")
                                : tr("Levels that you save in the editor appear here."));
    });
    new QShortcut(QKeySequence::Find, this, m_search, [this] { m_search->setFocus(); });
    offer(
        PageAction::ShowScores,
        [this] {
            emit scoresWanted(grid().chosen()->scoreKey, grid().chosen()->choice.title(),
                              grid().chosen()->choice.level.isPuzzle());
        },
        [this] { return isChosenPlayable(); });

    refresh({}, {source});
    texts().add([this] {
        m_search->setPlaceholderText(tr("Search"));
        m_search->setAccessibleName(tr("Search"));
        tabs().refresh();
        showChosen();
    });
}

void LevelBrowser::showOwnLevels()
{
    m_search->clear();
    refresh(m_library.folders().root(), {});
    tabs().scrollTo(tabs().currentIndex(), QAbstractItemView::PositionAtTop);
}

bool LevelBrowser::event(QEvent *event)
{
    // An editor or another program may have changed the folder.
    if (event->type() == QEvent::WindowActivate)
        refresh(pack().id, selection());
    return ShelfPage::event(event);
}

bool LevelBrowser::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::KeyPress)
        return ShelfPage::eventFilter(watched, event);
    const auto *press = static_cast<QKeyEvent *>(event);
    if (watched == m_search && press->key() == Qt::Key_Right
        && m_search->cursorPosition() == m_search->text().size()) {
        grid().setFocus();
        QCoreApplication::sendEvent(&grid(), event);
    } else if (press->key() == Qt::Key_Escape && isSearching()) {
        m_search->clear();
    } else if (watched != m_search && !press->text().isEmpty()
               && press->text().at(0).isLetterOrNumber()
               && !press->modifiers().testFlag(Qt::ControlModifier)) {
        m_search->setFocus();
        m_search->insert(press->text());
    } else {
        return ShelfPage::eventFilter(watched, event);
    }
    return true;
}

void LevelBrowser::addHeader()
{
    constexpr auto minor = PageButton::Kind::Minor;
    header().addLayout(newHeader(), 1);
    addButton(
        Row::Header, "mine", [this] { return pack().isOwn() ? QString() : tr("My Levels"); },
        [this] { showOwnLevels(); }, minor);
    addButton(
        Row::Header, "newPack", [this] { return pack().isOwn() ? tr("New Pack…") : QString(); },
        [this] { m_shelving->makePack(m_player.scores.playerName()); }, minor);

    m_search->setClearButtonEnabled(true);
    m_search->installEventFilter(this);
    followUnit(*m_search, [this] { m_search->setFixedWidth(units(*this, 13)); });
    auto *total = new Drawing({10.5, 2.2}, [this](QPainter &painter, const Theme &theme) {
        const QRectF area = painter.viewport();
        painter.resetTransform();
        paintStarCount(painter, theme, QPointF(area.width() - 2, 2), levels().builtinStars().text(),
                       units(*this, 1.1));
    });
    connect(&levels(), &LevelList::dataChanged, total, [this, total](const QModelIndex &first) {
        if (levels().entry(first.row()).choice.isBuiltin())
            total->update();
    });
    offer(
        PageAction::Share, [this] { emit shareWanted(isSearching() ? LevelPack() : pack()); },
        [this] { return level() || (!isSearching() && pack().hasOrder()); });
    PageButton *share = addButton(
        Row::Header, "share", [] { return tr("Share"); }, [this] { perform(PageAction::Share); },
        PageButton::Kind::Minor);
    connect(this, &Page::changed, share,
            [this, share] { share->setEnabled(can(PageAction::Share)); });
    header().addSpacing(6);
    header().addWidget(m_search);
    header().addWidget(named(total, "starTotal"));
}

void LevelBrowser::addPackButtons()
{
    const auto add = [this](const char *name, const char *text, bool isForLooseLevels,
                            const std::function<void()> &act) {
        return addButton(
            Row::Pack, name,
            [=, this] {
                return !isSearching() && pack().isOwn() && (isForLooseLevels || pack().hasOrder())
                           ? tr(text)
                           : QString();
            },
            act, PageButton::Kind::Minor);
    };
    add("new", QT_TR_NOOP("New Level"), true,
        [this] { emit newLevelWanted(pack().hasOrder() ? pack().id : QString()); });
    add("addLevels", QT_TR_NOOP("Add Levels…"), false, [this] { pickLevels(); });
    add("packMenu", QT_TR_NOOP("Pack…"), false, [this] {
        auto *menu = new QMenu(this);
        named(menu->addAction(tr("&Name and Description…"), this,
                              [this] { m_shelving->describePack(pack()); }),
              "describePack");
        menu->addSeparator();
        named(menu->addAction(tr("&Delete"), this, [this] { m_shelving->trashPack(pack()); }),
              "trashPack");
        const auto *button = findChild<QWidget *>("packMenu");
        showMenu(menu, button->mapToGlobal(button->rect().bottomRight())
                           - QPoint(menu->sizeHint().width(), 0));
    });
}

void LevelBrowser::addLevelButtons()
{
    const auto add = [this](const char *name, const char *text,
                            const std::function<bool(const LevelEntry &)> &applies,
                            const std::function<void()> &act,
                            PageButton::Kind kind = PageButton::Kind::Plain) {
        addButton(
            Row::Level, name,
            [=, this] {
                return grid().chosen() != nullptr && applies(*grid().chosen()) ? tr(text)
                                                                               : QString();
            },
            act, kind);
    };
    add("arrange", QT_TR_NOOP("Arrange…"), &LevelEntry::isOwn,
        [this] { showLevelMenu(findChild<QWidget *>("arrange")->mapToGlobal(QPoint())); });
    add("edit", QT_TR_NOOP("Edit"), &LevelEntry::hasMap,
        [this] { emit editWanted(grid().chosen()->choice); });
    add("scores", QT_TR_NOOP("Records"), &LevelEntry::isPlayable,
        [this] { perform(PageAction::ShowScores); });
    add(
        "versus", QT_TR_NOOP("Versus"),
        [](const LevelEntry &entry) { return entry.isPlayable() && entry.choice.allowsVersus(); },
        [this] { emit versusWanted(grid().chosen()->choice); });
    add(
        "start", QT_TR_NOOP("Play"),
        [](const LevelEntry &entry) { return entry.isPlayable() || entry.isPackFile(); },
        [this] { play(); }, PageButton::Kind::Primary);
}

void LevelBrowser::addLevelActions()
{
    const auto add = [this](const char *name, const char *text, const char *key,
                            const std::function<bool(const LevelEntry &)> &applies,
                            const std::function<void()> &act) {
        QAction *action = named(grid().addAction(QString(), QKeySequence(key), this, act), name);
        action->setShortcutContext(Qt::WidgetShortcut);
        texts().add([action, text, key] {
            action->setText(tr(text));
            // Earlier is to the right where the tiles run from there.
            static const QMap<QString, QString> mirrored{{"Ctrl+Left", "Ctrl+Right"},
                                                         {"Ctrl+Right", "Ctrl+Left"}};
            action->setShortcut(
                QLocale().textDirection() == Qt::RightToLeft ? mirrored.value(key, key) : key);
        });
        connect(this, &Page::changed, action, [this, action, applies] {
            const LevelEntry *entry = grid().chosen();
            action->setEnabled(entry != nullptr && entry->isOwn() && applies(*entry));
        });
        m_levelActions.append(action);
    };
    const auto isListed = [this](const LevelEntry &) { return !isSearching(); };
    add("earlier", QT_TR_NOOP("Move &Earlier"), "Ctrl+Left", isListed, [this] { shift(-1); });
    add("later", QT_TR_NOOP("Move &Later"), "Ctrl+Right", isListed, [this] { shift(1); });
    add("rename", QT_TR_NOOP("&Rename…"), "F2", &LevelEntry::hasMap,
        [this] { m_shelving->rename(LevelChoice(grid().chosen()->choice)); });
    add("duplicate", QT_TR_NOOP("D&uplicate"), "Ctrl+D", &LevelEntry::hasMap,
        [this] { m_shelving->duplicate(grid().chosen()->choice); });
    add("delete", QT_TR_NOOP("&Delete"), "Del", &LevelEntry::isOwn, [this] {
        const QList<LevelEntry> entries = grid().selected();
        const QList<LevelSource> &all = entries.last().choice.pack.levels;
        m_shelving->trash(
            entries, all.value(entries.last().place + 1, all.value(entries.first().place - 1)));
    });
    grid().setContextMenuPolicy(Qt::CustomContextMenu);
    connect(&grid(), &QWidget::customContextMenuRequested, this,
            [this](QPoint at) { showLevelMenu(grid().viewport()->mapToGlobal(at)); });
}

void LevelBrowser::showLevelMenu(QPoint where)
{
    if (grid().chosen() == nullptr || !grid().chosen()->isOwn())
        return;
    auto *menu = new QMenu(this);
    QMenu *packs = named(menu->addMenu(tr("&Move To")), "moveTo");
    for (const LevelPack &other : levels().packs()) {
        if (other.isOwn() && other.id != grid().chosen()->choice.pack.id)
            packs->addAction(asMenuText(other.title()), this,
                             [this, folder = other.id] { m_shelving->move(selection(), folder); });
    }
    packs->addSeparator();
    packs->addAction(tr("&New Pack…"), this, [this] {
        const QList<LevelSource> chosen = selection();
        const QString author = grid().chosen()->choice.level.author;
        if (const QString folder = PackDialog::askForNewPack(window(), m_library.folders(), author);
            !folder.isEmpty())
            m_shelving->move(chosen, folder);
    });
    menu->addActions(m_levelActions);
    showMenu(menu, where);
}

void LevelBrowser::pickLevels()
{
    const QString folder = pack().id;
    QList<LevelPack> others = m_library.folders().all() + builtinPacks();
    others.removeIf([&](const LevelPack &other) { return other.id == folder; });
    LevelPicker picker(others, {}, look().theme(), window());
    picker.takeSeveral(
        tr("&Add"),
        tr("Click them in the order that you want. Those in no pack move to this one, and others are copied."));
    if (picker.exec() == QDialog::Accepted)
        m_shelving->add(picker.chosen(), folder);
}

std::pair<QString, QString> LevelBrowser::packLines() const
{
    const LevelPack shown = pack();
    if (isSearching() || !shown.isOwn())
        return {};
    if (!shown.hasOrder())
        return {{},
                tr("Your levels that are in no pack. Drag them onto a pack to move them there.")};
    if (shown.isReplaced)
        return {{}, tr("Updates took these out. Drag any that you want back onto their pack.")};
    QStringList parts{shown.author.isEmpty() ? QString() : tr("By %1").arg(shown.author),
                      shown.description};
    parts.removeAll(QString());
    return {{}, parts.isEmpty() ? tr("Drag the levels into order.") : parts.join(" — ")};
}

QString LevelBrowser::details() const
{

    const LevelEntry *entry = grid().chosen();
    if (const auto count = static_cast<int>(grid().selectionModel()->selectedIndexes().size());
        count > 1)
        return tr("%Ln level(s) selected", nullptr, count);
    const bool namesPack = isSearching() && entry != nullptr && entry->choice.pack.hasOrder();
    return (namesPack ? entry->choice.origin() + " — " : QString()) + ShelfPage::details();
}

bool LevelBrowser::isSearching() const
{
    return !m_search->text().isEmpty();
}

QList<LevelSource> LevelBrowser::selection() const
{
    QList<LevelSource> sources;
    for (const LevelEntry &entry : grid().selected())
        sources.append(entry.choice.source);
    return sources;
}

void LevelBrowser::refresh(const QString &packId, const QList<LevelSource> &toSelect)
{
    const QList<LevelPack> packs = m_library.packs();
    const bool isSame = packs == levels().packs() && packId == pack().id && toSelect == selection();
    levels().setPacks(packs);
    if (isSame)
        return;
    const auto wanted = std::ranges::find_if(packs, [&](const LevelPack &pack) {
        return packId.isEmpty() ? pack.levels.contains(toSelect.value(0)) : pack.id == packId;
    });
    tabs().refresh();
    if (!isSearching())
        tabs().setCurrentRow(wanted != packs.end() ? static_cast<int>(wanted - packs.begin())
                                                   : std::max(0, tabs().currentRow()));
    filter();
    grid().select(toSelect);
}

void LevelBrowser::filter()
{
    tabs().setSearching(isSearching());
    grid().showLevels(tabs().currentRow(), m_search->text());
}

void LevelBrowser::shift(int by)
{
    const QList<LevelEntry> entries = grid().selected();
    m_shelving->reorder(pack(), selection(),
                        by < 0 ? entries.first().place - 1 : entries.last().place + 2);
}

} // namespace beansnake

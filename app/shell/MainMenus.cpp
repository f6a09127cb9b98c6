#include "app/shell/MainMenus.h"

#include "app/pages/help/HelpDialog.h"
#include "app/settings/Settings.h"
#include "app/shell/LevelsMenu.h"
#include "app/shell/MainWindow.h"
#include "app/shell/PageStack.h"
#include "core/ui/LatinKeys.h"
#include "core/ui/Messages.h"
#include "core/ui/Retranslator.h"

#include <QApplication>
#include <QMenuBar>
#include <QOperatingSystemVersion>

namespace beansnake {

namespace {

/// There Qt's Ctrl is Cmd, with which H hides a program and M minimises its window.
constexpr bool isMac = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::MacOS;

} // namespace

MainMenus::MainMenus(MainWindow &window, const PageStack &pages, Settings &settings,
                     const QString &levelFolder, QMenu *unfinished)
    : MenuBuilder(window)
    , m_window(window)
    , m_pages(pages)
{
    new LatinKeys(window);
    addGameMenu(settings, unfinished);

    auto *levels = new LevelsMenu(pages, levelFolder, &window);
    addMenu(QT_TR_NOOP("&Levels"), levels);
    QAction *firstPack = levels->actions().constFirst();
    levels->insertAction(firstPack, add(levels, "browse", QT_TR_NOOP("&Browse…"), keys("Ctrl+L"),
                                        [&window] { window.showBrowser(); }));
    levels->insertAction(firstPack, add(levels, "daily", QT_TR_NOOP("&Daily Puzzle and Run…"),
                                        keys("Ctrl+Shift+D"), [&window] { window.showDaily(); }));
    levels->insertSeparator(firstPack);
    levels->addSeparator();
    addForPage(levels, "share", QT_TR_NOOP("Share…"), keys("Ctrl+Shift+X"), PageAction::Share);
    addForLevel(levels, "copyCode", QT_TR_NOOP("&Copy as Code"),
                keys(QKeySequence::Copy, "Ctrl+Shift+C"),
                [&window](const LevelChoice &choice) { window.copyLevel(choice); });
    add(levels, "pasteCode", QT_TR_NOOP("&Paste Code"), keys(QKeySequence::Paste, "Ctrl+Shift+V"),
        [&window] { window.pasteLevel(); });
    addForPage(levels, "keep", QT_TR_NOOP("&Keep in My Levels"), keys(QKeySequence::Save),
               PageAction::Keep);
    connect(levels, &LevelsMenu::ownLevelsWanted, &window, &MainWindow::showOwnLevels);
    connect(levels, &LevelsMenu::chosen, &window, &MainWindow::open);

    QMenu *editor = addMenu(QT_TR_NOOP("&Editor"));
    add(editor, "newLevel", QT_TR_NOOP("&New Level"), keys("Ctrl+Shift+N"),
        [&window] { emit window.newLevelWanted(); });
    addForLevel(editor, "editLevel", QT_TR_NOOP("&Edit This Level"), keys("Ctrl+E"),
                [&window](const LevelChoice &choice) { emit window.editWanted(choice); });

    addSettingsMenu(settings);
    QMenu *help = addMenu(QT_TR_NOOP("&Help"));
    add(help, "howToPlay", QT_TR_NOOP("&How to Play"), keys(QKeySequence::HelpContents),
        [&window, &settings] {
            window.page().pause();
            showDialog(new HelpDialog(settings, &window));
        });
    add(help, "about", QT_TR_NOOP("&About Beansnake"), {}, [&window, &settings] {
        showDialog(new AboutDialog(settings.appearance(), &window));
    })->setMenuRole(QAction::AboutRole);

    for (const QAction *title : window.menuBar()->actions()) {
        connect(title->menu(), &QMenu::aboutToShow, this, [&pages] { pages.top().pause(); });
        for (QAction *action : title->menu()->actions()) {
            action->setAutoRepeat(false);
            // Its shortcut must also work while full screen hides the menus.
            if (!action->shortcut().isEmpty())
                window.addAction(action);
        }
    }
}

QAction *MainMenus::addForPage(QMenu *menu, const char *name, const char *text,
                               const QList<QKeySequence> &keys, PageAction action)
{
    QAction *item = add(menu, name, text, keys, [this, action] { m_pages.top().perform(action); });
    const auto refresh = [this, item, action] {
        item->setEnabled(m_pages.top().can(action));
        item->setChecked(m_pages.top().isOn(action));
    };
    connect(&m_pages, &PageStack::changed, item, refresh);
    refresh();
    return item;
}

void MainMenus::addForLevel(QMenu *menu, const char *name, const char *text,
                            const QList<QKeySequence> &keys,
                            const std::function<void(const LevelChoice &)> &run)
{
    QAction *item = add(menu, name, text, keys, [this, run] { run(*m_pages.top().level()); });
    connect(&m_pages, &PageStack::changed, item,
            [this, item] { item->setEnabled(m_pages.top().level().has_value()); });
}

void MainMenus::addGameMenu(const Settings &settings, QMenu *unfinished)
{
    MainWindow &window = m_window;
    QMenu *menu = addMenu(QT_TR_NOOP("&Game"));
    add(menu, "home", QT_TR_NOOP("Ho&me"), keys("Ctrl+Home"), [&window] { window.showHome(); });
    add(menu, "classic", QT_TR_NOOP("&Classic…"), {}, [&window] { window.showClassicChoices(); });
    add(menu, "quickGame", QT_TR_NOOP("Custom &Game…"), keys(QKeySequence::New),
        [&window, &settings] { window.askForQuickGame(settings.quickGame()); });
    add(menu, "versus", QT_TR_NOOP("&Versus…"), keys("Ctrl+T"),
        [&window] { window.showVersus(window.page().level().value_or(LevelChoice())); });
    add(menu, "open", QT_TR_NOOP("&Open Level…"), keys(QKeySequence::Open),
        [&window] { window.askForLevel(); });
    menu->addMenu(unfinished);
    menu->addSeparator();

    QAction *resume = addForPage(menu, "resume", QT_TR_NOOP("Re&sume"), {}, PageAction::Resume);
    addForPage(menu, "restart", QT_TR_NOOP("&Restart"), keys("Ctrl+R"), PageAction::Restart);
    addForPage(menu, "undo", QT_TR_NOOP("&Undo"), keys(QKeySequence::Undo), PageAction::Undo);
    addForPage(menu, "redo", QT_TR_NOOP("Redo"), keys(QKeySequence::Redo), PageAction::Redo);
    QAction *hint = addForPage(menu, "hint", QT_TR_NOOP("&Hint"), {}, PageAction::Hint);
    QAction *pilot =
        addForPage(menu, "autopilot", QT_TR_NOOP("&Autopilot"), {}, PageAction::Autopilot);
    pilot->setCheckable(true);
    addForPage(menu, "showSolution", QT_TR_NOOP("Show So&lution"), {}, PageAction::ShowSolution);
    menu->addSeparator();
    addForPage(menu, "race", QT_TR_NOOP("Rac&e the Ghost"), {}, PageAction::Race);
    addForPage(menu, "challenge", QT_TR_NOOP("Challenge a &Friend"), {}, PageAction::CopyChallenge);
    add(menu, "scores", QT_TR_NOOP("Recor&ds"), keys(isMac ? "Ctrl+Shift+H" : "Ctrl+H"), [&window] {
        if (window.page().can(PageAction::ShowScores))
            window.page().perform(PageAction::ShowScores);
        else
            window.showRecords();
    });
    add(menu, "replay", QT_TR_NOOP("&Watch a Replay…"), {}, [&window] { window.askForReplay(); });
    menu->addSeparator();
    add(menu, "quit", QT_TR_NOOP("&Quit"), keys("Ctrl+Q"), QApplication::closeAllWindows)
        ->setMenuRole(QAction::QuitRole);

    // The page itself takes the single keys, which can go by their place on the keyboard.
    const auto showKeys = [=, &settings] {
        for (const auto &[action, key] : {std::pair(resume, GameKey::Pause),
                                          {hint, GameKey::Hint},
                                          {pilot, GameKey::Autopilot}})
            action->setText(action->text().section(u'\t', 0, 0) + u'\t'
                            + asMenuText(settings.preferences().keys.name(key)));
    };
    texts().add(showKeys);
    connect(&settings, &Settings::controlsChanged, this, showKeys);
}

void MainMenus::addSettingsMenu(Settings &settings)
{
    QMenu *menu = addMenu(QT_TR_NOOP("&Settings"));
    add(menu, "settings", QT_TR_NOOP("&Settings…"), keys("Ctrl+,"), [this] {
        m_window.showSettings();
    })->setMenuRole(QAction::PreferencesRole);
    QAction *mute = add(menu, "mute", QT_TR_NOOP("&Mute"), keys(isMac ? "Ctrl+Shift+M" : "Ctrl+M"),
                        [&settings] { settings.toggleMuted(); });
    mute->setCheckable(true);
    const auto showMuted = [mute, &settings] { mute->setChecked(settings.preferences().muted); };
    connect(&settings, &Settings::soundChanged, mute, showMuted);
    showMuted();
    addFullScreen(menu);
}

} // namespace beansnake

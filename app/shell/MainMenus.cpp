#include "app/shell/MainMenus.h"

#include "app/pages/solo/PlayWidget.h"
#include "app/pages/solo/SoloPlay.h"
#include "app/settings/Settings.h"
#include "app/shell/Help.h"
#include "app/shell/LevelsMenu.h"
#include "app/shell/MainWindow.h"
#include "core/ui/GuestStack.h"
#include "core/ui/Messages.h"
#include "core/ui/Retranslator.h"

#include <QApplication>
#include <QMenuBar>

namespace beansnake {

MainMenus::MainMenus(MainWindow &window, const GuestStack &pages, Settings &settings,
                     const QString &levelFolder)
    : MenuBuilder(window)
    , m_window(window)

{
    addGameMenu(pages, settings);

    auto *levels = new LevelsMenu(window.page(), levelFolder, &window);
    addMenu(QT_TR_NOOP("&Levels"), levels);
    QAction *firstPack = levels->actions().constFirst();
    levels->insertAction(firstPack, add(levels, "browse", QT_TR_NOOP("&Browse…"), keys("Ctrl+L"),
                                        [&window] { window.showBrowser(); }));
    levels->insertSeparator(firstPack);
    levels->addSeparator();
    add(levels, "copyCode", QT_TR_NOOP("&Copy as Code"), keys(QKeySequence::Copy, "Ctrl+Shift+C"),
        [&window] { window.copyAsCode(); });
    add(levels, "pasteCode", QT_TR_NOOP("&Paste Code"), keys(QKeySequence::Paste, "Ctrl+Shift+V"),
        [&window] { window.pasteLevel(); });
    connect(levels, &LevelsMenu::chosen, &window.solo(), &SoloPlay::open);

    QMenu *editor = addMenu(QT_TR_NOOP("&Editor"));
    add(editor, "newLevel", QT_TR_NOOP("&New Level"), keys("Ctrl+Shift+N"),
        [&window] { emit window.newLevelWanted(); });
    add(editor, "editLevel", QT_TR_NOOP("&Edit This Level"), keys("Ctrl+E"),
        [&window] { emit window.editWanted(window.page().briefing().choice); });

    addSettingsMenu(settings);
    QMenu *help = addMenu(QT_TR_NOOP("&Help"));
    add(help, "howToPlay", QT_TR_NOOP("&How to Play"), keys(QKeySequence::HelpContents),
        [&window, &settings] {
            window.pause();
            Help::showHowToPlay(&window, settings.preferences());
        });
    add(help, "about", QT_TR_NOOP("&About Beansnake"), {}, [&window] {
        Help::showAbout(&window);
    })->setMenuRole(QAction::AboutRole);

    for (const QAction *title : window.menuBar()->actions()) {
        connect(title->menu(), &QMenu::aboutToShow, &window, &MainWindow::pause);
        for (QAction *action : title->menu()->actions())
            action->setAutoRepeat(false);
    }
    // These would end a match unasked, or act on the solo game behind it.
    connect(&pages, &GuestStack::currentChanged, this, [&window, levels] {
        for (const char *name : {"quickGame", "open", "scores", "replay", "editLevel"})
            window.findChild<QAction *>(name)->setEnabled(!window.isInMatch());
        for (QAction *action : levels->actions())
            action->setEnabled(!window.isInMatch() || action->objectName() == "copyCode");
    });
}

void MainMenus::addGameMenu(const GuestStack &pages, const Settings &settings)
{
    MainWindow &window = m_window;
    PlayWidget &page = window.page();
    QMenu *menu = addMenu(QT_TR_NOOP("&Game"));
    add(menu, "quickGame", QT_TR_NOOP("Quick &Game…"), keys(QKeySequence::New),
        [&window] { window.askForQuickGame(); });
    add(menu, "versus", QT_TR_NOOP("&Versus…"), keys("Ctrl+T"),
        [&window] { window.askForVersus(window.page().briefing().choice); });
    add(menu, "open", QT_TR_NOOP("&Open Level…"), keys(QKeySequence::Open),
        [&window] { window.askForLevel(); });
    menu->addSeparator();

    QAction *resume = add(menu, "resume", QT_TR_NOOP("Re&sume"), {},
                          [&window] { window.shownGame()->request(PlayRequest::Resume); });
    QAction *restart = add(menu, "restart", QT_TR_NOOP("&Restart"), keys("Ctrl+R"),
                           [&window] { window.solo().restart(); });
    QAction *undo = add(menu, "undo", QT_TR_NOOP("&Undo"), keys(QKeySequence::Undo),
                        [&page] { page.session().undo(); });
    QAction *hint =
        add(menu, "hint", QT_TR_NOOP("&Hint"), {}, [&page] { page.request(PlayRequest::Hint); });
    QAction *pilot = add(menu, "autopilot", QT_TR_NOOP("&Autopilot"), {},
                         [&page] { page.request(PlayRequest::Autopilot); });
    pilot->setCheckable(true);
    QAction *solution = add(menu, "showSolution", QT_TR_NOOP("Show So&lution"), {},
                            [&window] { window.showSolution(); });
    menu->addSeparator();
    add(menu, "scores", QT_TR_NOOP("H&igh Scores…"), keys("Ctrl+H"),
        [&window] { window.showScores(); });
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

    // They act on the game, so not while another page hides it.
    const auto enable = [=, &page, &window](bool isShown) {
        const PlaySession &session = page.session();
        resume->setEnabled(isShown ? session.model().phase() == GameModel::Phase::Paused
                                   : window.isInMatch());
        restart->setEnabled(isShown);
        undo->setEnabled(isShown && session.canUndo());
        hint->setEnabled(isShown && session.advisor().canAdvise());
        solution->setEnabled(hint->isEnabled());
        pilot->setEnabled(isShown && session.game().state() == GameState::Playing);
        pilot->setChecked(session.isPiloted());
    };
    const auto refresh = [enable, &page, &pages] { enable(pages.currentWidget() == &page); };
    connect(&pages, &GuestStack::currentChanged, this, refresh);
    connect(&page, &PlayWidget::stateChanged, this, refresh);
    refresh();
}

void MainMenus::addSettingsMenu(Settings &settings)
{
    QMenu *menu = addMenu(QT_TR_NOOP("&Settings"));
    add(menu, "settings", QT_TR_NOOP("&Settings…"), keys("Ctrl+,"), [this] {
        m_window.showSettings();
    })->setMenuRole(QAction::PreferencesRole);
    QAction *mute = add(menu, "mute", QT_TR_NOOP("&Mute"), keys("Ctrl+M"), [&settings] {
        Preferences preferences = settings.preferences();
        preferences.muted = !preferences.muted;
        settings.setPreferences(preferences);
    });
    mute->setCheckable(true);
    const auto showMuted = [mute, &settings] { mute->setChecked(settings.preferences().muted); };
    connect(&settings, &Settings::soundChanged, mute, showMuted);
    showMuted();
    addFullScreen(menu);
}

} // namespace beansnake

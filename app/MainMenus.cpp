#include "app/MainMenus.h"

#include "app/Help.h"
#include "app/MainWindow.h"
#include "app/levels/LevelsMenu.h"
#include "app/play/PlayWidget.h"
#include "app/play/SoloPlay.h"
#include "app/settings/Settings.h"
#include "editor/widgets/Forms.h"
#include "editor/widgets/GuestStack.h"
#include "editor/widgets/Retranslator.h"

#include <QApplication>
#include <QMenuBar>

namespace beansnake {

MainMenus::MainMenus(MainWindow &window, const GuestStack &pages, Settings &settings,
                     const QString &levelFolder)
    : QObject(&window)
    , m_window(window)
    , m_texts(new Retranslator(&window))
{
    addGameMenu(pages);

    auto *levels = new LevelsMenu(window.page(), levelFolder, &window);
    addMenu(QT_TR_NOOP("&Levels"), levels);
    QAction *firstPack = levels->actions().constFirst();
    levels->insertAction(firstPack, add(levels, "browse", QT_TR_NOOP("&Browse…"),
                                        Qt::CTRL | Qt::Key_L, [&window] { window.showBrowser(); }));
    levels->insertSeparator(firstPack);
    connect(levels, &LevelsMenu::chosen, &window.solo(), &SoloPlay::open);

    QMenu *editor = addMenu(QT_TR_NOOP("&Editor"));
    add(editor, "newLevel", QT_TR_NOOP("&New Level"), Qt::CTRL | Qt::SHIFT | Qt::Key_N,
        [&window] { emit window.newLevelWanted(); });
    add(editor, "editLevel", QT_TR_NOOP("&Edit This Level"), Qt::CTRL | Qt::Key_E,
        [&window] { emit window.editWanted(window.page().briefing().choice); });

    addSettingsMenu(settings);
    QMenu *help = addMenu(QT_TR_NOOP("&Help"));
    add(help, "howToPlay", QT_TR_NOOP("&How to Play"), QKeySequence::HelpContents,
        [&window] { Help::showHowToPlay(&window); });
    add(help, "about", QT_TR_NOOP("&About Beansnake"), {}, [&window] {
        Help::showAbout(&window);
    })->setMenuRole(QAction::AboutRole);
}

QMenu *MainMenus::addMenu(const char *title, QMenu *menu)
{
    menu = menu != nullptr ? menu : new QMenu(&m_window);
    m_window.menuBar()->addMenu(menu);
    connect(menu, &QMenu::aboutToShow, &m_window.page(), &PlayWidget::pause);
    m_texts->add([menu, title] { menu->setTitle(tr(title)); });
    return menu;
}

QAction *MainMenus::add(QMenu *menu, const char *name, const char *text, const QKeySequence &key,
                        std::function<void()> run)
{
    QAction *action = named(menu->addAction({}, key, this, std::move(run)), name);
    action->setAutoRepeat(false);
    m_texts->add([action, text] { action->setText(tr(text)); });
    return action;
}

void MainMenus::addGameMenu(const GuestStack &pages)
{
    MainWindow &window = m_window;
    PlayWidget &page = window.page();
    QMenu *menu = addMenu(QT_TR_NOOP("&Game"));
    add(menu, "quickGame", QT_TR_NOOP("Quick &Game…"), QKeySequence::New,
        [&window] { window.askForQuickGame(); });
    add(menu, "open", QT_TR_NOOP("&Open Level…"), QKeySequence::Open,
        [&window] { window.askForLevel(); });
    menu->addSeparator();
    // The page itself takes the single keys, by their place on the keyboard.
    QAction *resume =
        add(menu, "resume", QT_TR_NOOP("Re&sume\tP"), {}, [&page] { page.togglePause(); });
    QAction *restart = add(menu, "restart", QT_TR_NOOP("&Restart"), Qt::CTRL | Qt::Key_R,
                           [&window] { window.solo().restart(); });
    QAction *undo = add(menu, "undo", QT_TR_NOOP("&Undo"), QKeySequence::Undo,
                        [&page] { page.session().undo(); });
    QAction *hint = add(menu, "hint", QT_TR_NOOP("&Hint\tH"), {},
                        [&page] { page.session().advisor().askForHint(); });
    QAction *solution = add(menu, "showSolution", QT_TR_NOOP("Show So&lution"), {},
                            [&window] { window.showSolution(); });
    menu->addSeparator();
    add(menu, "scores", QT_TR_NOOP("H&igh Scores…"), Qt::CTRL | Qt::Key_H,
        [&window] { window.showScores(); });
    add(menu, "replay", QT_TR_NOOP("&Watch a Replay…"), {}, [&window] { window.askForReplay(); });
    menu->addSeparator();
    add(menu, "quit", QT_TR_NOOP("&Quit"), Qt::CTRL | Qt::Key_Q, QApplication::closeAllWindows)
        ->setMenuRole(QAction::QuitRole);

    // They act on the game, so not while another page hides it.
    const auto enable = [=, &page](bool isShown) {
        const PlaySession &session = page.session();
        resume->setEnabled(isShown && session.model().phase() == GameModel::Phase::Paused);
        restart->setEnabled(isShown);
        undo->setEnabled(isShown && session.canUndo());
        hint->setEnabled(isShown && session.advisor().canAdvise());
        solution->setEnabled(hint->isEnabled());
    };
    const auto refresh = [enable, &page, &pages] { enable(pages.currentWidget() == &page); };
    connect(&pages, &GuestStack::homeShown, this, enable);
    connect(&page, &PlayWidget::stateChanged, this, refresh);
    refresh();
}

void MainMenus::addSettingsMenu(Settings &settings)
{
    QMenu *menu = addMenu(QT_TR_NOOP("&Settings"));
    add(menu, "settings", QT_TR_NOOP("&Settings…"), Qt::CTRL | Qt::Key_Comma, [this] {
        m_window.showSettings();
    })->setMenuRole(QAction::PreferencesRole);
    QAction *mute = add(menu, "mute", QT_TR_NOOP("&Mute"), Qt::CTRL | Qt::Key_M, [&settings] {
        Preferences preferences = settings.preferences();
        preferences.muted = !preferences.muted;
        settings.setPreferences(preferences);
    });
    mute->setCheckable(true);
    const auto showMuted = [mute, &settings] { mute->setChecked(settings.preferences().muted); };
    connect(&settings, &Settings::soundChanged, mute, showMuted);
    showMuted();
}

} // namespace beansnake

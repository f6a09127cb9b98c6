#include "app/MainWindow.h"

#include "app/Help.h"
#include "app/audio/SoundPlayer.h"
#include "app/levels/LevelsMenu.h"
#include "app/levels/QuickGameDialog.h"
#include "app/play/GuestPage.h"
#include "app/play/PlayStyle.h"
#include "app/play/PlayWidget.h"
#include "app/play/SoloPlay.h"
#include "app/settings/SettingsDialog.h"
#include "editor/widgets/FileDrop.h"
#include "editor/widgets/Forms.h"
#include "editor/widgets/GuestStack.h"
#include "editor/widgets/Messages.h"
#include "editor/widgets/Retranslator.h"

#include <QApplication>
#include <QFileDialog>
#include <QMenuBar>
#include <QScreen>

namespace beansnake {

MainWindow::MainWindow(Settings &settings, SoundPlayer &sounds, const Theme &theme,
                       QString levelFolder, std::optional<std::uint64_t> seed)
    : m_settings(settings)
    , m_sounds(sounds)
    , m_theme(theme)
    , m_levelFolder(std::move(levelFolder))
    , m_texts(new Retranslator(this))
    , m_page(new PlayWidget(theme, this))
    , m_pages(new GuestStack(m_page))
    , m_solo(new SoloPlay(*m_page, settings, seed, this))
{
    setCentralWidget(m_pages);
    menuBar()->setStyleSheet(menuBarStyleSheet(theme));
    addGameMenu();
    addLevelsMenu();
    addEditorMenu();
    addSettingsMenu();
    addHelpMenu();
    m_texts->add([this] { showTitle(); });

    connect(m_page, &PlayWidget::sessionChanged, this, &MainWindow::showSession);
    connect(m_page, &PlayWidget::requested, this, [this](PlayRequest request) {
        if (request == PlayRequest::Quit)
            QApplication::closeAllWindows();
        else if (request == PlayRequest::ChooseLevel)
            popUpLevels();
        else if (request == PlayRequest::ShowSolution)
            showSolution();
    });
    connect(m_pages, &GuestStack::homeShown, this, [this](bool shown) {
        menuBar()->setEnabled(shown);
        m_page->setFocus();
    });
    connect(m_solo, &SoloPlay::refused, this, [this](const QString &source, const QString &reason) {
        m_page->pause();
        showWarning(this,
                    tr("“%1” cannot be played.")
                        .arg(isBuiltin(source) ? source : QFileInfo(source).fileName()),
                    reason);
    });
    connect(
        &settings, &Settings::saveFailed, this,
        [this](const QString &path) {
            showWarning(this,
                        tr("Your settings cannot be saved, so they will only last until you quit."),
                        QDir::toNativeSeparators(path));
        },
        Qt::QueuedConnection);
    connect(new FileDrop(this), &FileDrop::dropped, m_solo, &SoloPlay::open);

    // Restoring also fits the window to a screen smaller than the one that it was saved on.
    if (!restoreGeometry(settings.windowGeometry()))
        resize(QSize(1200, 760).boundedTo(screen()->availableSize() * 0.9));
    showSession();
}

MainWindow::~MainWindow()
{
    // Left to QWidget, the page would lose the focus, pause and add a card to a half-dead window.
    delete m_solo;
    delete m_pages;
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    m_settings.setWindowGeometry(saveGeometry());
    QMainWindow::closeEvent(event);
}

QMenu *MainWindow::addMenu()
{
    QMenu *menu = menuBar()->addMenu(QString());
    connect(menu, &QMenu::aboutToShow, m_page, &PlayWidget::pause);
    return menu;
}

void MainWindow::addGameMenu()
{
    QMenu *menu = addMenu();
    QAction *quick = named(
        menu->addAction({}, QKeySequence::New, this, &MainWindow::askForQuickGame), "quickGame");
    QAction *open =
        named(menu->addAction({}, QKeySequence::Open, this, &MainWindow::askForFile), "open");
    menu->addSeparator();
    QAction *pause = named(menu->addAction({}, m_page, &PlayWidget::togglePause), "pause");
    QAction *restart =
        named(menu->addAction({}, Qt::CTRL | Qt::Key_R, m_solo, &SoloPlay::restart), "restart");
    restart->setAutoRepeat(false);
    QAction *hint = menu->addAction({}, this, [this] { m_page->session().advisor().askForHint(); });
    QAction *solution = named(menu->addAction({}, this, &MainWindow::showSolution), "showSolution");
    menu->addSeparator();
    QAction *quit = menu->addAction({}, Qt::CTRL | Qt::Key_Q, this, &QApplication::closeAllWindows);
    quit->setMenuRole(QAction::QuitRole);
    // Opening the menu has paused the game, so all that is left to offer is to go on.
    connect(menu, &QMenu::aboutToShow, this, [this, pause, hint, solution] {
        hint->setEnabled(m_page->session().advisor().canAdvise());
        solution->setEnabled(hint->isEnabled());
        pause->setVisible(m_page->session().model().phase() == GameModel::Phase::Paused);
    });
    m_texts->add([=] {
        menu->setTitle(tr("&Game"));
        quick->setText(tr("Quick &Game…"));
        open->setText(tr("&Open Level…"));
        pause->setText(tr("Re&sume") + "\tP");
        restart->setText(tr("&Restart"));
        hint->setText(tr("&Hint") + "\tH");
        solution->setText(tr("Show So&lution"));
        quit->setText(tr("&Quit"));
    });
}

void MainWindow::addLevelsMenu()
{
    auto *menu = new LevelsMenu(*m_page, m_levelFolder, this);
    menuBar()->addMenu(menu);
    connect(menu, &QMenu::aboutToShow, m_page, &PlayWidget::pause);
    connect(menu, &LevelsMenu::chosen, m_solo, &SoloPlay::open);
    m_texts->add([menu] { menu->setTitle(tr("&Levels")); });
    m_levelsMenu = menu;
}

void MainWindow::addEditorMenu()
{
    QMenu *menu = addMenu();
    QAction *fresh = named(
        menu->addAction({}, Qt::CTRL | Qt::SHIFT | Qt::Key_N, this, &MainWindow::newLevelWanted),
        "newLevel");
    QAction *edit = named(menu->addAction({}, Qt::CTRL | Qt::Key_E, this,
                                          [this] { emit editWanted(m_page->briefing().choice); }),
                          "editLevel");
    m_texts->add([=] {
        menu->setTitle(tr("&Editor"));
        fresh->setText(tr("&New Level"));
        edit->setText(tr("&Edit This Level"));
    });
}

void MainWindow::addSettingsMenu()
{
    QMenu *menu = addMenu();
    QAction *settings = named(
        menu->addAction({}, Qt::CTRL | Qt::Key_Comma, this, &MainWindow::showSettings), "settings");
    settings->setMenuRole(QAction::PreferencesRole);
    QAction *mute = named(menu->addAction({}, Qt::CTRL | Qt::Key_M, this,
                                          [this] {
                                              Preferences preferences = m_settings.preferences();
                                              preferences.muted = !preferences.muted;
                                              m_settings.setPreferences(preferences);
                                          }),
                          "mute");
    mute->setCheckable(true);
    const auto showMuted = [this, mute] { mute->setChecked(m_settings.preferences().muted); };
    connect(&m_settings, &Settings::soundChanged, mute, showMuted);
    showMuted();
    m_texts->add([=] {
        menu->setTitle(tr("&Settings"));
        settings->setText(tr("&Settings…"));
        mute->setText(tr("&Mute"));
    });
}

void MainWindow::addHelpMenu()
{
    QMenu *menu = addMenu();
    QAction *keys = menu->addAction({}, QKeySequence::HelpContents, this,
                                    [this] { Help::showHowToPlay(this); });
    QAction *about = menu->addAction({}, this, [this] { Help::showAbout(this); });
    about->setMenuRole(QAction::AboutRole);
    m_texts->add([=] {
        menu->setTitle(tr("&Help"));
        keys->setText(tr("&How to Play"));
        about->setText(tr("&About Beansnake"));
    });
}

void MainWindow::showSession()
{
    m_sounds.listenTo(m_page->session().model());
    m_pages->closeGuest();
    m_page->setFocus();
    showTitle();
}

void MainWindow::showTitle()
{
    setWindowTitle(asWindowTitle(tr("%1 — Beansnake").arg(m_page->briefing().choice.title())));
}

void MainWindow::askForQuickGame()
{
    m_page->pause();
    auto *dialog = new QuickGameDialog(m_settings.quickGame(), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        m_settings.setQuickGame(dialog->chosen());
        m_solo->startQuickGame(dialog->chosen());
    });
    dialog->open();
}

void MainWindow::askForFile()
{
    m_page->pause();
    const QString last = m_settings.lastLevel();
    const QString folder = QFileInfo(last).isRelative() ? m_levelFolder : QFileInfo(last).path();
    auto *dialog =
        new QFileDialog(this, tr("Open Level"), folder, tr("Levels (*.json);;All files (*)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, m_solo, &SoloPlay::open);
    dialog->open();
}

void MainWindow::showSettings()
{
    m_page->pause();
    auto *dialog = new SettingsDialog(m_settings, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &SettingsDialog::sampleWanted, this, [this] { m_sounds.play(Sound::Eat); });
    dialog->open();
}

void MainWindow::showSolution()
{
    PlaySession &session = m_page->session();
    if (session.model().phase() != GameModel::Phase::Ready
        && session.model().phase() != GameModel::Phase::Finished)
        session.advisor().markUsed();
    Briefing briefing = m_page->briefing();
    briefing.purpose = Briefing::Purpose::Watch;
    briefing.choice.level = session.game().level();
    briefing.choice.level.solution = session.advisor().solution();
    PlayWidget *guest = newGuestPage(briefing, m_theme, m_sounds);
    connect(guest, &PlayWidget::left, m_pages, &GuestStack::closeGuest);
    m_pages->showGuest(guest);
}

void MainWindow::popUpLevels()
{
    const auto *button = m_page->findChild<QWidget *>("choose");
    m_levelsMenu->setMinimumWidth(button->width());
    m_levelsMenu->popup(button->mapToGlobal(QPoint()));
    const QPoint above(0, -m_levelsMenu->height());
    m_levelsMenu->move(button->mapToGlobal(above));
}

} // namespace beansnake

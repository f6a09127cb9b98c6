#include "app/shell/MainWindow.h"

#include "app/audio/SoundPlayer.h"
#include "app/pages/browser/LevelBrowser.h"
#include "app/pages/common/PlayStyle.h"
#include "app/pages/common/ScoresDialog.h"
#include "app/pages/replay/MatchReplayPage.h"
#include "app/pages/solo/GuestPage.h"
#include "app/pages/solo/PlayWidget.h"
#include "app/pages/solo/QuickGameDialog.h"
#include "app/pages/solo/Scorekeeper.h"
#include "app/pages/solo/SoloPlay.h"
#include "app/pages/versus/MatchPages.h"
#include "app/pages/versus/VersusDialog.h"
#include "app/settings/SettingsDialog.h"
#include "app/shell/MainMenus.h"
#include "app/store/PlayerData.h"
#include "core/check/RuleText.h"
#include "core/formats/code/ShareCode.h"
#include "core/ui/FileDrop.h"
#include "core/ui/GuestStack.h"
#include "core/ui/Messages.h"
#include "core/ui/Retranslator.h"
#include "core/ui/Sharing.h"

#include <QApplication>
#include <QFileDialog>
#include <QMenuBar>
#include <QRandomGenerator>
#include <QScreen>

namespace beansnake {

MainWindow::MainWindow(Settings &settings, PlayerData &player, SoundPlayer &sounds,
                       std::optional<std::uint64_t> seed)
    : m_settings(settings)
    , m_data(player)
    , m_sounds(sounds)
    , m_seed(seed)
    , m_page(new PlayWidget(settings))
    , m_pages(new GuestStack(m_page, this))
    , m_drop(new FileDrop(this))
    , m_solo(new SoloPlay(*m_page, settings, player.folder, seed, this))
    , m_scorekeeper(new Scorekeeper(*m_page, player, this))
{
    setCentralWidget(m_pages);
    settings.appearance().follow(
        this, [this](const Theme &theme) { menuBar()->setStyleSheet(menuBarStyleSheet(theme)); });
    new MainMenus(*this, *m_pages, settings, player.levelFolder());
    (new Retranslator(this))->add([this] { showTitle(); });

    connect(m_page, &PlayWidget::sessionChanged, this, &MainWindow::showSession);
    connect(m_pages, &GuestStack::currentChanged, this, &MainWindow::showTitle);
    connect(m_page, &PlayWidget::requested, this, &MainWindow::handle);
    connect(m_pages, &GuestStack::homeShown, this, [this] { m_page->setFocus(); });
    connect(m_solo, &SoloPlay::replayOpened, this,
            [this](const Replay &replay, const QString &source) {
                watch(LevelChoice::ofReplay(replay, source), replay);
            });

    connect(m_solo, &SoloPlay::levelChosen, m_pages, &GuestStack::closeGuest);
    connect(m_solo, &SoloPlay::matchOpened, this, &MainWindow::watchMatch);

    reportRefusals();
    connect(m_drop, &FileDrop::dropped, m_solo, &SoloPlay::open);
    connect(m_drop, &FileDrop::textDropped, m_solo, &SoloPlay::openText);

    // Restoring also fits the window to a screen smaller than the one that it was saved on.
    if (!restoreGeometry(settings.windowGeometry()))
        resize(QSize(1200, 760).boundedTo(screen()->availableSize() * 0.9));
    showSession();
}

MainWindow::~MainWindow()
{
    // Left to QWidget, the page would lose the focus, pause and add a card to a half-dead window.
    m_pages->blockSignals(true);
    delete m_scorekeeper;
    delete m_solo;
    delete m_pages;
}

BoardPage *MainWindow::shownGame() const
{
    // A match has pages of its own.
    const auto *inner = qobject_cast<GuestStack *>(m_pages->currentWidget());
    return qobject_cast<BoardPage *>((inner != nullptr ? inner : m_pages)->currentWidget());
}

bool MainWindow::isInMatch() const
{
    return qobject_cast<MatchPages *>(m_pages->currentWidget()) != nullptr;
}

void MainWindow::pause()
{
    if (BoardPage *game = shownGame())
        game->pause();
}

void MainWindow::askForQuickGame()
{
    pause();
    auto *dialog = new QuickGameDialog(m_settings.quickGame(), this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        m_settings.setQuickGame(dialog->chosen());
        m_solo->startQuickGame(dialog->chosen());
    });
    showDialog(dialog);
}

void MainWindow::askForVersus(const LevelChoice &offered)
{
    pause();
    auto *dialog = new VersusDialog(m_settings, offered, this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        m_settings.setVersusSetup(dialog->setup());
        m_arena = dialog->arena().level;
        playMatch(dialog->match());
    });
    showDialog(dialog);
}

void MainWindow::askForLevel()
{
    const QFileInfo last(m_settings.lastLevel());
    askForFile(tr("Open Level"), last.isRelative() ? m_data.levelFolder() : last.path(),
               Sharing::levelFilter());
}

void MainWindow::askForReplay()
{
    askForFile(tr("Watch a Replay"), m_data.scores.replayFolder(),
               tr("Replays (*.replay.json);;All files (*)"));
}

void MainWindow::copyAsCode()
{
    const auto *browser = qobject_cast<LevelBrowser *>(m_pages->currentWidget());
    const auto *solo = qobject_cast<PlayWidget *>(shownGame());
    const LevelChoice &choice = (solo != nullptr ? solo : m_page)->briefing().choice;
    if (browser != nullptr && browser->chosen() != nullptr && browser->chosen()->hasMap())
        Sharing::copyAsCode(this, browser->chosen()->choice.level);
    else if (solo == nullptr && shownGame() != nullptr)
        Sharing::copyAsCode(this, m_arena);
    else // a quick game's beans are only in the level as played
        Sharing::copyAsCode(this,
                            choice.quickGame ? m_page->session().game().level() : choice.level);
}

void MainWindow::pasteLevel()
{
    m_drop->paste();
}

void MainWindow::showBrowser()
{
    auto *browser =
        new LevelBrowser(m_data, m_settings.appearance(), m_page->briefing().choice.source);
    connect(browser, &LevelBrowser::left, m_pages, &GuestStack::closeGuest);
    connect(browser, &LevelBrowser::playWanted, m_solo, &SoloPlay::open);
    connect(browser, &LevelBrowser::editWanted, this, &MainWindow::editWanted);
    connect(browser, &LevelBrowser::versusWanted, this, &MainWindow::askForVersus);
    connect(browser, &LevelBrowser::newLevelWanted, this, &MainWindow::newLevelWanted);
    connect(browser, &LevelBrowser::scoresWanted, this, &MainWindow::showTable);
    m_pages->showGuest(browser);
}

void MainWindow::showScores()
{
    // Other rules have another table, so they are part of its name.
    const Briefing &briefing = m_page->briefing();
    const Level &level = m_page->session().game().level();
    QStringList title{briefing.choice.title()};
    if (briefing.changed.contains(Rule::Goal))
        title.append(RuleText::goal(level.goal));
    if (briefing.changed.contains(Rule::Edges))
        title.append(RuleText::edges(level.edges));
    if (briefing.changed.contains(Rule::SpeedUp))
        title.append(tr("Speed-up: %1").arg(RuleText::speedUp(level.speedUp)));
    showTable(m_scorekeeper->tableKey(), title.join(" · "));
}

void MainWindow::showSolution()
{
    PlaySession &session = m_page->session();
    if (session.isUnderWay())
        session.markAssisted();
    LevelChoice choice = m_page->briefing().choice;
    choice.level = session.game().level();
    choice.level.solution = session.advisor().solution();
    watch(choice, std::nullopt);
}

void MainWindow::showSettings()
{
    pause();
    showSettingsDialog(m_settings, m_sounds, this);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    m_solo->keepGame();
    m_settings.setWindowGeometry(saveGeometry());
    QMainWindow::closeEvent(event);
}

void MainWindow::handle(PlayRequest request)
{
    if (request == PlayRequest::Quit)
        QApplication::closeAllWindows();
    else if (request == PlayRequest::ChooseLevel)
        showBrowser();
    else if (request == PlayRequest::ShowSolution)
        showSolution();
    else if (request == PlayRequest::ShowScores)
        showScores();
    else if (request == PlayRequest::WatchReplay)
        watch(m_page->briefing().choice, m_page->session().replay());
}

void MainWindow::showSession()
{
    m_sounds.listenTo(m_page->session().model());
    if (m_pages->currentWidget() == m_page)
        m_page->setFocus();
    showTitle();
}

void MainWindow::showTitle()
{
    const auto *solo = qobject_cast<PlayWidget *>(shownGame());
    const QString subject = solo != nullptr          ? solo->briefing().choice.title()
                            : shownGame() != nullptr ? tr("Versus")
                                                     : tr("Levels");
    setWindowTitle(asWindowTitle(tr("%1 — Beansnake").arg(subject)));
}

void MainWindow::askForFile(const QString &title, const QString &folder, const QString &filter)
{
    pause();
    auto *dialog = new QFileDialog(this, title, folder, filter);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, m_solo, &SoloPlay::open);
    showDialog(dialog);
}

void MainWindow::showTable(const QString &key, const QString &title)
{
    pause();
    auto *dialog = new ScoresDialog(m_data.scores, key, title, this);
    connect(dialog, &ScoresDialog::watchWanted, m_solo, &SoloPlay::open);
    showDialog(dialog);
}

void MainWindow::watch(LevelChoice choice, std::optional<Replay> replay)
{
    PlayWidget *guest = newGuestPage({.choice = std::move(choice),
                                      .purpose = Briefing::Purpose::Watch,
                                      .replay = std::move(replay)},
                                     m_settings, m_sounds);
    connect(guest, &PlayWidget::left, m_pages, &GuestStack::closeGuest);
    m_pages->showGuest(guest);
}

void MainWindow::playMatch(const Match &match)
{
    auto *pages = new MatchPages(m_settings, m_sounds, m_data.scores, match,
                                 m_seed.value_or(QRandomGenerator::global()->generate64()));
    connect(pages, &MatchPages::left, m_pages, &GuestStack::closeGuest);
    m_pages->showGuest(pages);
}

void MainWindow::watchMatch(const Match &match)
{
    m_arena = match.level;
    auto *page = new MatchReplayPage(m_settings, m_sounds, match);
    connect(page, &MatchReplayPage::left, m_pages, &GuestStack::closeGuest);
    m_pages->showGuest(page);
}

void MainWindow::reportRefusals()
{
    connect(m_solo, &SoloPlay::textRefused, this,
            [this](const FileError &error) { Sharing::refusePasted(this, error); });
    connect(m_solo, &SoloPlay::refused, this, [this](const QString &source, const QString &reason) {
        const QString name = isBuiltin(source) ? source : QFileInfo(source).fileName();
        pause();
        showWarning(this,
                    source.isEmpty() || isShareCode(source)
                        ? tr("The text cannot be played as a level.")
                        : tr("“%1” cannot be played.").arg(name),
                    reason);
    });
}

} // namespace beansnake

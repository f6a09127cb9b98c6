#include "app/shell/MainWindow.h"

#include "app/pages/browser/LevelBrowser.h"
#include "app/pages/daily/DailyPage.h"
#include "app/pages/home/ClassicPage.h"
#include "app/pages/home/HomePage.h"
#include "app/pages/kit/PageLook.h"
#include "app/pages/records/RecordsPage.h"
#include "app/pages/settings/SettingsDialog.h"
#include "app/pages/solo/QuickGameDialog.h"
#include "app/pages/solo/SoloPage.h"
#include "app/pages/solo/SoloReplayPage.h"
#include "app/pages/versus/MatchPage.h"
#include "app/pages/versus/VersusPage.h"
#include "app/shell/Exchange.h"
#include "app/shell/IdlePointer.h"
#include "app/shell/MainMenus.h"
#include "app/shell/PageStack.h"
#include "app/shell/UnfinishedMenu.h"
#include "app/store/PlayerData.h"
#include "app/store/StarTotal.h"
#include "core/check/LevelCheck.h"
#include "core/sharing/FileDrop.h"
#include "core/sharing/Sharing.h"
#include "core/ui/Messages.h"
#include "core/ui/Retranslator.h"
#include "core/ui/WindowPlace.h"

#include <QCloseEvent>
#include <QFileDialog>
#include <QMenuBar>
#include <QScreen>

#include <functional>

namespace beansnake {

namespace {

/// QMenuBar consults its style sheet at every event of its window, which includes every frame.
class MenuBar final : public QMenuBar
{
    bool eventFilter(QObject *watched, QEvent *event) override
    {
        return event->type() != QEvent::UpdateRequest && QMenuBar::eventFilter(watched, event);
    }
};

} // namespace

MainWindow::MainWindow(SoloPlay &solo, Settings &settings, PlayerData &player, SoundPlayer &sounds,
                       Start start)
    : m_solo(solo)
    , m_settings(settings)
    , m_data(player)
    , m_sounds(sounds)
    , m_evening(std::make_shared<Evening>())
    , m_pages(new PageStack)
    , m_drop(new FileDrop(this))
    , m_exchange(new Exchange(*this, *m_pages, solo, settings, player, sounds))
{
    setMenuBar(new MenuBar);
    setCentralWidget(m_pages);
    m_pages->setFirst([this] { return newSoloPage(); });
    if (start == Start::AtHome)
        m_pages->push(newHomePage());
    else
        m_pages->returnToFirst();
    settings.appearance().follow(
        this, [this](const Theme &theme) { menuBar()->setStyleSheet(menuBarStyleSheet(theme)); });
    auto *unfinished = new UnfinishedMenu(player.games, this);
    connect(unfinished, &UnfinishedMenu::chosen, this, [this](const KeptGames::Found &found) {
        if (returnToSolo())
            m_solo.resume(found);
    });
    new MainMenus(*this, *m_pages, settings, player.levelFolder(), unfinished);

    const auto showTitle = [pages = m_pages] {
        pages->window()->setWindowTitle(
            asWindowTitle(tr("%1 — Beansnake").arg(pages->top().title())));
    };
    (new Retranslator(this))->add(showTitle);
    connect(m_pages, &PageStack::changed, m_pages, showTitle);
    connect(m_pages, &PageStack::scoresWanted, this, &MainWindow::showRecords);
    connect(m_pages, &PageStack::homeWanted, this, &MainWindow::showHome);
    connect(m_drop, &FileDrop::dropped, m_exchange, &Exchange::receive);
    connect(m_pages, &PageStack::shareWanted, m_exchange, &Exchange::share);
    connect(m_pages, &PageStack::challengeWanted, m_exchange, &Exchange::copyChallenge);

    // Restoring also fits the window to a screen smaller than the one that it was saved on.
    if (!restorePlace(*this, settings.windowGeometry()))
        resize(QSize(1200, 760).boundedTo(screen()->availableSize() * 0.9));
}

Page &MainWindow::page() const
{
    return m_pages->top();
}

bool MainWindow::returnToSolo()
{
    m_exchange->cancel();
    return m_pages->returnToFirst();
}

bool MainWindow::returnToHub()
{
    m_exchange->cancel();
    return m_pages->returnToHub();
}

void MainWindow::open(const LevelSource &source)
{
    m_exchange->open(source);
}

Page *MainWindow::newSoloPage()
{
    auto *soloPage = new SoloPage(m_solo, m_settings, m_sounds);
    connect(soloPage, &SoloPage::levelsWanted, this, [this] {
        if (m_solo.briefing().choice.recipe())
            showDaily();
        else if (!m_exchange->showCompanyOf(m_solo.briefing().choice))
            showBrowser();
    });
    connect(soloPage, &SoloPage::keepWanted, m_exchange, &Exchange::keep);
    connect(soloPage, &SoloPage::classicChoicesWanted, this, &MainWindow::showClassicChoices);
    return soloPage;
}

void MainWindow::showHome()
{
    if (returnToHub() && !page().isHub()) {
        m_solo.reopenLatest();
        m_pages->push(newHomePage());
    }
}

Page *MainWindow::newHomePage()
{
    auto *home = new HomePage(m_solo, m_settings, m_data);
    connect(home, &HomePage::continueWanted, this, [this] {
        m_solo.goOn();
        returnToSolo();
    });
    connect(home, &HomePage::classicWanted, this, [this] { playClassic(); });
    connect(home, &HomePage::classicChoicesWanted, this, &MainWindow::showClassicChoices);
    connect(home, &HomePage::levelsWanted, this, &MainWindow::showBrowser);
    connect(home, &HomePage::dailyWanted, this, &MainWindow::showDaily);
    connect(home, &HomePage::versusWanted, this, [this] { showVersus({}); });
    connect(home, &HomePage::editorWanted, this, [this] { emit newLevelWanted(); });
    connect(home, &HomePage::settingsWanted, this, &MainWindow::showSettings);
    return home;
}

void MainWindow::playClassic(bool hasNewSpeed)
{
    if (returnToSolo())
        m_solo.playClassic(hasNewSpeed);
}

void MainWindow::showClassicChoices()
{
    if (!returnToHub())
        return;
    auto *choices = new ClassicPage(m_settings, m_data);
    connect(choices, &ClassicPage::playWanted, this, &MainWindow::playClassic);
    connect(choices, &ClassicPage::customWanted, this, &MainWindow::askForQuickGame);
    m_pages->push(choices);
}

void MainWindow::askForQuickGame(const QuickGame &offered)
{
    page().pause();
    auto *dialog = new QuickGameDialog(m_settings.appearance(), offered, this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        m_settings.setQuickGame(dialog->chosen());
        const LevelChoice choice = LevelChoice::quick(dialog->chosen());
        if (const QList<Problem> errors = findErrors(choice.level); !errors.isEmpty())
            m_exchange->refuse(errors, choice.title());
        else if (returnToSolo())
            m_solo.play(choice);
    });
    showDialog(dialog);
}

void MainWindow::showVersus(const LevelChoice &offered)
{
    if (!returnToHub())
        return;
    auto *setup = new VersusPage(m_settings, offered, m_data.scores.playerName());
    connect(setup, &VersusPage::playWanted, this, [this, setup] {
        const auto play =
            std::make_shared<MatchPlay>(setup->match(m_solo.nextSeed()), m_solo.nextSeed());
        connect(play.get(), &MatchPlay::ended, this,
                [this](const Match &ended) { m_data.scores.addMatch(ended); });
        m_pages->push(new MatchPage(m_settings, m_sounds, setup->level(), play, m_evening));
    });
    m_pages->push(setup);
}

void MainWindow::askForLevel()
{
    const QString last = m_settings.lastLevel().path();
    askForFile(tr("Open Level"), last.isEmpty() ? m_data.levelFolder() : QFileInfo(last).path(),
               Sharing::levelFilter(), &Exchange::receive);
}

void MainWindow::askForReplay()
{
    askForFile(tr("Watch a Replay"), m_data.scores.replayFolder(),
               tr("Replays (*.replay.json);;All files (*)"), &Exchange::open);
}

void MainWindow::copyLevel(const LevelChoice &choice)
{
    m_exchange->sharing().copyLevel(choice.level, choice.title());
}

void MainWindow::pasteLevel()
{
    m_drop->paste();
}

void MainWindow::showDaily()
{
    if (!returnToHub())
        return;
    auto *daily = new DailyPage(m_settings.appearance(), m_data);
    connect(daily, &DailyPage::playWanted, this, [this](const LevelChoice &choice) {
        if (returnToSolo())
            m_solo.play(choice);
    });
    connect(daily, &DailyPage::editWanted, this, &MainWindow::editWanted);
    m_pages->push(daily);
}

void MainWindow::showBrowser()
{
    if (!returnToHub())
        return;
    auto *browser =
        new LevelBrowser(m_data, m_settings.appearance(), m_solo.briefing().choice.source);
    connect(browser, &LevelBrowser::playWanted, this, &MainWindow::open);
    connect(browser, &LevelBrowser::editWanted, this, &MainWindow::editWanted);
    connect(browser, &LevelBrowser::versusWanted, this, &MainWindow::showVersus);
    connect(browser, &LevelBrowser::newLevelWanted, this, &MainWindow::newLevelWanted);
    m_pages->push(browser);
}

void MainWindow::showOwnLevels()
{
    showBrowser();
    if (auto *browser = qobject_cast<LevelBrowser *>(&page()))
        browser->showOwnLevels();
}

void MainWindow::showSettings()
{
    page().pause();
    showSettingsDialog(m_settings, m_sounds, totalStars(m_data.progress), this);
}

void MainWindow::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::WindowStateChange) {
        menuBar()->setVisible(!isFullScreen());
        delete findChild<IdlePointer *>({}, Qt::FindDirectChildrenOnly);
        if (isFullScreen())
            new IdlePointer(*this);
    }
    QMainWindow::changeEvent(event);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    // Before anything pauses it, or a failure would be told twice.
    const std::optional<FileError> error = m_solo.keepNow();
    event->setAccepted((!error
                        || confirm(this, tr("Your game cannot be kept for next time."),
                                   describe(*error), tr("&Close Anyway")))
                       && returnToSolo());
    if (event->isAccepted())
        m_settings.setWindowGeometry(savePlace(*this));
}

void MainWindow::askForFile(const QString &title, const QString &folder, const QString &filter,
                            void (Exchange::*take)(const LevelSource &))
{
    page().pause();
    auto *dialog = new QFileDialog(this, title, folder, filter);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, [this, take](const QString &path) {
        std::invoke(take, m_exchange, LevelSource::file(path));
    });
    showDialog(dialog);
}

void MainWindow::showRecords(const QString &key, const QString &title, bool countsMoves)
{
    if (qobject_cast<RecordsPage *>(&page()) != nullptr)
        return;
    page().pause();
    const std::optional<Course> course =
        key.isEmpty() ? Course{m_settings.classicSetup()} : Course::fromKey(key);
    auto *records = new RecordsPage(
        m_settings.appearance(), m_data,
        course ? RecordEntry::of(*course)
               : RecordEntry{{}, key, countsMoves ? Ranking::FewestMoves : Ranking::Points, title});
    connect(records, &RecordsPage::watchWanted, this, [this](const Run &run) {
        auto *replay = new SoloReplayPage(m_settings, m_sounds,
                                          LevelChoice::ofReplay(run.replay(), {}), run.playback);
        replay->offerAsChallenge();
        m_pages->push(replay);
    });
    connect(records, &RecordsPage::playWanted, this, [this](const Course &chosen) {
        if (chosen.day.isValid()) {
            if (returnToSolo())
                m_solo.play(LevelChoice::dailyRun(chosen.day));
            return;
        }
        Mix mix = chosen.mix;
        mix.speed = mix.isSprint() ? mix.speed : m_settings.classicSetup().speed;
        m_settings.setClassicSetup(mix);
        playClassic();
    });
    connect(records, &RecordsPage::resultsReplaced, this, [=, this] {
        m_solo.restartIfWaiting();
        if (!returnToHub())
            emit records->left();
        showRecords(key, title, countsMoves);
    });
    m_pages->push(records);
}

} // namespace beansnake

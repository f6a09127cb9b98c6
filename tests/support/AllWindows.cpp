#include "tests/support/AllWindows.h"

#include "app/pages/daily/DailyPage.h"
#include "app/pages/play/ReplayPage.h"
#include "app/pages/solo/JourneyPage.h"
#include "core/formats/PackFolders.h"
#include "core/formats/code/ShareCode.h"
#include "tests/support/GameWindow.h"
#include "tests/support/TestLevels.h"

#include <QApplication>
#include <QDialog>
#include <QLabel>
#include <QPushButton>
#include <QTabBar>
#include <QTabWidget>
#include <QTest>

namespace beansnake {

void visitEveryScreen(Editor &program, const std::function<void(const QString &, QWidget &)> &visit)
{
    const auto see = [&](const QString &name, QWidget &window) {
        settle();
        visit(name, window);
    };
    const auto seeDialog = [&](QWidget &window, const char *action) {
        const Answers answers{[&](QDialog &dialog) {
            auto *tabs = dialog.findChild<QTabBar *>();
            for (int page = 0; page < (tabs != nullptr ? tabs->count() : 1); ++page) {
                if (tabs != nullptr)
                    tabs->setCurrentIndex(page);
                see(QString("%1 dialog %2").arg(action).arg(page), dialog);
            }
            dialog.reject();
        }};
        window.findChild<QAction *>(action)->trigger();
        if (!QTest::qWaitFor([&] { return answers.isDone(); }))
            qFatal("There is no dialog for %s", action);
    };

    program.click({2, 2});
    const QLabel *verdict = program.window->findChild<QLabel *>("verdict");
    const QPushButton *watch = program.window->findChild<QPushButton *>("watch");
    if (!QTest::qWaitFor([&] { return watch->isVisible(); }, 60'000))
        qFatal("The verdict stays at %s", qPrintable(verdict->text()));
    see("editor", *program.window);
    program.window->findChild<QTabWidget *>("sideTabs")->setCurrentIndex(1);
    see("editor's texts", *program.window);
    for (const char *action : {"new", "pick", "resize", "scatter", "generate", "text", "help"})
        seeDialog(*program.window, action);
    program.document().history().setClean();

    MainWindow &game = program.windows.game();
    game.resize(1000, 640);
    game.show();
    see("ready", game);
    for (const char *action : {"quickGame", "settings", "howToPlay", "about"})
        seeDialog(game, action);
    SoloSession &session = *program.windows.solo().session();
    session.steer(Direction::Up);
    game.page().pause();
    see("paused", game);
    game.page().perform(PageAction::Menu);
    see("menu", game);
    session.model().resume();
    while (session.game().state() == GameState::Playing)
        session.model().tick();
    see("result", game);
    game.page().perform(PageAction::WatchReplay);
    visibleChild<ReplayPage>(game)->session().seek(1);
    see("replay", game);
    game.page().perform(PageAction::Share);
    seeDialog(game, "shareGif");
    delete game.findChild<QMenu *>("shareMenu");
    game.showHome();
    const QList<LevelPack> &worlds = adventureWorlds();
    emit game.page().opened(new JourneyPage(program.settings.appearance(), program.data.progress,
                                            *loadChoice(worlds.last().levels.last()),
                                            builtinPacks().last()));
    see("end of a world", game);
    game.showHome();
    see("home", game);
    game.showClassicChoices();
    see("classic", game);
    const Mix sprint = *Mix::fromKey("0 3 25 4 warp dark");
    for (const qint64 timeMs : {61'000, 58'500})
        program.data.records.addTime({sprint}, {}, timeMs);
    program.settings.setClassicSetup(sprint);
    game.playClassic();
    see("sprint", game);
    game.showRecords();
    see("records", game);
    game.showDaily();
    // A Monday's, which is quick to make.
    visibleChild<DailyPage>(game)->choose(Recipe::daily({2026, 12, 21}));
    see("daily", game);
    game.showBrowser();
    see("browser", game);
    const Pack pack = makePack("Rain", {"One", "Two"});
    const PackFolders folders(program.data.levelFolder());
    const QString folder = *folders.create(pack);
    if (folders.fill(folder, pack))
        qFatal("The pack was not written");
    game.open(folders.at(folder).levels.first());
    settle();
    game.showBrowser();
    see("own pack", game);
    const Replay run{.level = pack.levels[0], .moves = movesOf("R"), .player = "Dee"};
    game.open(LevelSource::text(*shareCodeOf(run) + u' ' + *shareCodeOf(pack)));
    settle();
    see("challenge", game);
    visibleChild<QPushButton>(game, "start")->click();
    see("race", game);
    program.windows.solo().session()->steer(Direction::Right);
    see("result of a race", game);
    game.open(LevelSource::text(*shareCodeOf(pack)));
    settle();
    see("received pack", game);

    VersusSetup setup{.players = {KeySet::Arrows, KeySet::NumberPad, Skill::Normal, Skill::Easy},
                      .rounds = 1};
    for (int seat = 0; const char *name : {"Ada", "Bartholomew the Third", "Cy", "Dee"})
        setup.players[seat++].name = name;
    program.settings.setVersusSetup(setup);
    game.showVersus({makeLevel(">.....< ....... ....... >.....<", R"("name": "Yard", "speed": 1)"),
                     LevelSource::text({})});
    see("versus", game);
    visibleChild<QPushButton>(game, "play")->click();
    see("match", game);
    GameModel &round = visibleChild<BoardPage>(game)->model();
    for (round.start(); round.phase() == Phase::Running;)
        round.tick();
    see("end of a round", game);
    game.page().perform(PageAction::ShowPodium);
    see("podium", game);
    game.page().perform(PageAction::Leave);
}

} // namespace beansnake

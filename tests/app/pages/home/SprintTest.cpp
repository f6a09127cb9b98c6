#include "app/pages/daily/DailyPage.h"
#include "app/pages/play/ReplayPage.h"
#include "app/store/Clearing.h"
#include "app/store/LevelKeys.h"
#include "core/level/Twist.h"
#include "core/pilot/Autopilot.h"
#include "tests/support/Editor.h"
#include "tests/support/GameWindow.h"
#include "tests/support/Suite.h"
#include "tests/support/TestLevels.h"

#include <QApplication>
#include <QClipboard>
#include <QPushButton>
#include <QTreeWidget>

using namespace beansnake;

namespace {

const Mix shortSprint{.size = 0, .goal = 25};

void begin(GameWindow &app, const Mix &mix)
{
    app.settings.setClassicSetup(mix);
    app.window->playClassic();
    settle();
}

/// As a player would, who first goes round a square that many times.
void eat(const GameWindow &app, int beans = 25, int laps = 0)
{
    const auto play = [&](const Moves &moves) {
        for (const Direction move : moves) {
            const int before = app.game().moves();
            app.session().steer(move);
            if (app.game().moves() == before)
                app.tick();
        }
    };
    play(movesOf(QString("RULD").repeated(laps)));
    for (Autopilot pilot;
         app.game().state() == GameState::Playing && app.game().player().eaten < beans;)
        play(pilot.plan(app.game()));
}

QStringList listed(const GameWindow &app, const char *list, int column = 0)
{
    const auto *tree = visibleChild<QTreeWidget>(*app.window, list);
    QStringList texts;
    for (int row = 0; row < tree->topLevelItemCount(); ++row)
        texts.append(tree->topLevelItem(row)->text(column));
    return texts;
}

} // namespace

class SprintTest : public QObject
{
    Q_OBJECT

private slots:
    void thePageChoosesTheGoalAndTheBeansOrASurprise()
    {
        GameWindow app;
        app.window->showClassicChoices();
        for (const char *name : {"goal50", "beans3", "warp", "play"})
            app.click(name);
        QCOMPARE(app.label("title"), "Sprint to 50");
        QCOMPARE(app.game().beans().cells().size(), 6);
        QCOMPARE(Settings(app.folder.filePath("settings.ini")).classicSetup().key(),
                 "1 3 50 4 warp");

        app.window->showClassicChoices();
        app.click("surprise");
        QCOMPARE(&app.window->page(), &app.soloPage());
        QVERIFY(Mix::of(app.game().level())->key() != "1 3 50 4 warp"
                && app.game().beanGoal() == 50);
    }

    void theFirstBeanLiesStraightAheadUnlessASeedIsGiven()
    {
        GameWindow app;
        SoloPlay unseeded(app.settings, app.data, {});
        unseeded.playClassic(false);
        QCOMPARE(unseeded.session()->game().beans().cells(), QList<Cell>({{12, 7}}));
        begin(app, {});
        RandomBeans beans(1);
        QCOMPARE(app.game().beans().cells(), Game(Mix().level(), beans).beans().cells());
    }

    void aSprintKeepsItsSpeedAndStartsAgainOnOneKey()
    {
        GameWindow app;
        begin(app, shortSprint);
        GameWindow::press({Key_Right, Key_1, Key_1});
        QCOMPARE(app.game().speed(), 4);
        GameWindow::press({Key_R});
        QCOMPARE(app.model().phase(), Phase::Ready);
        GameWindow::press({Key_Up});
        app.tick(9);
        QCOMPARE(app.label("leadCaption"), "of 25 beans");
        GameWindow::press({Key_R});
        QCOMPARE(app.model().phase(), Phase::Ready);
        QCOMPARE(app.solo->briefing().attempt, 3);

        // A kept one does not go on at another speed.
        GameWindow::press({Key_Right, Key_P});
        app.settings.setClassicSetup({.size = 0, .speed = 7, .goal = 25});
        app.window->playClassic(true);
        settle();
        QVERIFY(app.game().moves() == 0 && app.game().speed() == 7);
        begin(app, shortSprint);
        QTRY_VERIFY(app.game().moves() == 1 && app.game().speed() == 4);
    }

    void theBestRunIsTheGhostAndTheTimeToBeat()
    {
        GameWindow app;
        begin(app, shortSprint);
        eat(app, 25, 10);
        QCOMPARE(app.label("cardTitle"), "New record!");
        const Replay first = app.session().replay();
        const qint64 firstMs = app.game().timeMs();

        app.reopen();
        begin(app, shortSprint);
        QVERIFY(app.session().ghost());
        eat(app, 3);
        QCOMPARE(app.label("rivalCaption"), "Ahead");
        QCOMPARE(app.session().ghost()->game().timeMs(), app.game().timeMs());
        QCOMPARE(app.session().replay().spawns.first(2), first.spawns.first(2));
        eat(app);
        QVERIFY(app.game().timeMs() < firstMs);
        QVERIFY(app.label("cardText").contains("quicker than your best"));
        const qint64 bestMs = app.game().timeMs();

        app.trigger("restart");
        QCOMPARE(app.solo->briefing().best->end.timeMs(), bestMs);
        eat(app, 1, 30);
        QCOMPARE(app.label("rivalCaption"), "Behind");
        eat(app);
        QCOMPARE(app.label("cardTitle"), "Finished!");

        app.settings.setShowsGhost(false);
        app.trigger("restart");
        QVERIFY(!app.session().ghost() && app.solo->briefing().best);
        app.session().markAssisted();
        eat(app);
        const Record record = app.data.records.of({shortSprint});
        QCOMPARE(record.times.size(), 3);
        QCOMPARE(std::tuple(record.attempts, record.beans, record.longest), std::tuple(3, 75, 28));
    }

    void aFriendsSprintIsRacedByTimeWithItsBeans()
    {
        GameWindow sender;
        begin(sender, shortSprint);
        eat(sender, 25, 10);
        sender.data.scores.setPlayerName("Dee");
        sender.soloPage().perform(PageAction::CopyChallenge);
        settle();

        GameWindow app;
        app.paste(QGuiApplication::clipboard()->text());
        app.click("start");
        QCOMPARE(app.label("title"), "Sprint to 25");
        QVERIFY(app.session().ghost());
        eat(app);
        QCOMPARE(app.label("cardTitle"), "You beat Dee!");
    }

    void theDailyRunIsTheSameForEveryoneAndHasALineToShare()
    {
        const QDate day(2026, 12, 21);
        GameWindow app;
        app.settings.setPreferences({.rules = {.goal = Goal::EatAll, .speed = 9}});
        SoloPlay other(app.settings, app.data, {});
        other.play(LevelChoice::dailyRun(day));
        app.window->showDaily();
        visibleChild<DailyPage>(*app.window)->choose(Recipe::daily(day));
        app.click("run");
        QCOMPARE(app.game().level(), Mix::ofDay(day).level());
        QCOMPARE(app.game().beans().cells(), other.session()->game().beans().cells());

        eat(app, 3);
        const Game left = app.game();
        app.reopen();
        app.solo->reopenLast();
        QTRY_COMPARE(app.game().player().cells(), left.player().cells());
        QCOMPARE(app.label("title"), "Daily Run");
        app.model().resume();
        app.tick(GameModel::countdownTicks - 1);
        eat(app, 50);
        app.data.scores.setPlayerName("Dee");
        app.soloPage().perform(PageAction::CopyChallenge);
        settle();
        const QString line = QGuiApplication::clipboard()->text().section(u'\n', 0, 0);
        QVERIFY2(line.contains("2026-12-21") && line.contains("25 beans in ")
                     && line.endsWith("1 attempt"),
                 qPrintable(line));
        QCOMPARE(app.data.records.of(Course::ofDay(day)).times.size(), 1);
        QVERIFY(app.data.records.of({Mix::ofDay(day)}).times.isEmpty());
    }

    void afterAFlipTheSnakeWaitsAndForgetsItsTurns()
    {
        GameWindow app;
        app.open("....... >..o... .......", R"("goal": "classic", "twists": ["flip"])");
        GameWindow::press({Key_Right});
        app.tick(2);
        QCOMPARE(app.game().player().heading(), Direction::Left);
        QVERIFY(app.model().tickIntervalMs() > 3 * moveIntervalMs(4));
        QCOMPARE(app.game().timeMs(), 3 * moveIntervalMs(4));

        app.open("..o.... >...... .......",
                 R"("goal": "classic", "twists": ["flip"], "length": 2)");
        GameWindow::press({Key_Right});
        app.tick();
        GameWindow::press({Key_Up, Key_Right, Key_Down});
        app.tick(2);
        QCOMPARE(app.movesSoFar(), "RRUL");
        QCOMPARE(app.model().tickIntervalMs(), moveIntervalMs(4));
    }

    void aGameWithAllTwistsIsUndoneAndKept()
    {
        GameWindow app;
        begin(app, {usualTwists([](const TwistRow &) { return true; }), true, 1, stepByStep, 3});
        eat(app, 4);
        const Game earlier = app.game();
        eat(app, 8);
        while (app.game().moves() > earlier.moves())
            app.session().undo();
        app.reopen();
        app.solo->reopenLast();
        QTRY_COMPARE(app.game().player().cells(), earlier.player().cells());
        for (const Cell bean : earlier.beans().cells())
            QCOMPARE(app.game().beanOrder().at(bean).twin, earlier.beanOrder().at(bean).twin);
    }

    void recordsListEveryTableAndClearingCanBeTakenBack()
    {
        GameWindow app;
        // As release 0.2 left it: a score, and no record.
        const Level level = Mix{.wraps = true, .size = 2}.level();
        const Replay old{level, movesOf("R"), {{7, 10}, {0, 0}}};
        app.data.scores.addGame(*playReplay(old), old, scoreKey(level, level));
        app.open(">.o ... ...", R"("name": "Lane", "speed": 0, "solution": "RR")");
        GameWindow::press({Key_Right, Key_Right});
        const Level lane = app.game().level();
        begin(app, shortSprint);
        eat(app);
        app.trigger("scores");
        settle();
        const QStringList entries{"Sprints", "Sprint to 25\n12 × 10 · Speed: 4",
                                  "Classic", "Classic\n24 × 20 · Wrap",
                                  "Levels",  "Lane"};
        QCOMPARE(listed(app, "entries"), entries);
        QCOMPARE(app.label("beans"), "26");
        app.click("watch");
        QVERIFY(visibleChild<ReplayPage>(*app.window));
        emit app.window->page().left();

        const auto clear = [&] {
            const Answers answers{Answers::button("Clear")};
            app.click("clear");
        };
        clear();
        app.data.folder.finishWriting();
        QCOMPARE(listed(app, "entries"), entries.first(2));
        QVERIFY(app.data.progress.stars(progressKey(lane), 2) == 0 && !app.data.bestRuns.has(lane));

        begin(app, shortSprint);
        QVERIFY(!app.session().ghost());
        eat(app, 25, 5);
        app.trigger("scores");
        clear();
        app.click("bringBack");
        QCOMPARE(listed(app, "entries"), entries);
        QCOMPARE(listed(app, "table").size(), 2);
        app.data.folder.finishWriting();
        PlayerData stored(app.data.folder.pathOf({}));
        QVERIFY(!hasClearedResults(stored) && stored.bestRuns.has(lane));
        QCOMPARE(stored.progress.stars(progressKey(lane), 2), mostStars);
        QCOMPARE(stored.records.of({shortSprint}).beans, 50);
    }

    void replaysOfClearedScoresAreKept()
    {
        GameWindow app;
        const Replay replay{makeLevel(">o. ... ..."), movesOf("R")};
        const QString name = app.data.scores.addGame(*playReplay(replay), replay, "key").replay;
        clearResults(app.data);
        QTRY_VERIFY(QDateTime::currentDateTimeUtc().toString("yyyyMMdd-HHmmsszzz") > name);
        for (int count = 0; count <= Scores::recentReplays; ++count)
            app.data.scores.addGame(*playReplay(replay), replay, {});
        app.data.folder.finishWriting();
        QVERIFY(QDir(app.data.scores.replayFolder()).exists(name));
    }

    void theEditorSwitchesTwists()
    {
        Editor editor(">.... ..... .....");
        editor.window->findChild<QAction *>("flip")->trigger();
        editor.window->findChild<QAction *>("dark")->trigger();
        QCOMPARE(twistTitles(editor.document().level().twists), QStringList({"Flip", "Dark"}));
        editor.document().history().undo();
        QCOMPARE(editor.window->findChild<QPushButton *>("twists")->text(), "Flip");
        QTRY_VERIFY_WITH_TIMEOUT(
            editor.window->findChild<QLabel *>("reason")->text().contains("without its twists"),
            60'000);
        editor.document().history().setClean();
    }
};

BEANSNAKE_SUITE(QApplication, SprintTest)
#include "SprintTest.moc"

#include "app/session/ReplaySession.h"
#include "app/store/LevelKeys.h"
#include "core/formats/LevelFile.h"
#include "tests/support/Editor.h"
#include "tests/support/GameWindow.h"
#include "tests/support/Suite.h"
#include "tests/support/TestLevels.h"

#include <QApplication>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QSlider>
#include <QTreeWidget>

using namespace beansnake;

namespace {

constexpr auto shortLane = ">...o ..... .....";
constexpr auto solvedInSteps = R"("speed": 0, "solution": "RRRR")";

QList<Score> scoresOf(const GameWindow &app)
{
    return app.data.scores.table(scoreKey(app.game().level(), app.solo->briefing().choice.level));
}

QStringList replayFiles(GameWindow &app)
{
    app.data.folder.finishWriting();
    return QDir(app.data.scores.replayFolder()).entryList(QDir::Files);
}

} // namespace

class ResultsTest : public QObject
{
    Q_OBJECT

private slots:
    void aWinGivesStarsAScoreAndAReplayAndAsksTheNameOnce()
    {
        GameWindow app;
        app.open(shortLane, solvedInSteps);
        GameWindow::press({Key_Down, Key_Right, Key_Right, Key_Right, Key_Right, Key_Up});
        QCOMPARE(app.label("stars"), "★★☆");
        QVERIFY(app.label("cardText").contains("Win in 4 moves for another star."));
        QCOMPARE(replayFiles(app).size(), 1);
        letTimePass(app.model());
        GameWindow::press({Key_Space, Key_Right, Key_Right, Key_Right, Key_Right});
        QCOMPARE(app.label("stars"), "★★★");

        auto *name = visibleChild<QLineEdit>(*app.window, "playerName");
        name->setFocus();
        QTest::keyClicks(name, "<b>&x</b> %1\r");
        QCOMPARE(app.model().phase(), Phase::Finished);
        letTimePass(app.model());
        GameWindow::press({Key_Space, Key_Right, Key_Right, Key_Right, Key_Right});
        QVERIFY(!visibleChild<QLineEdit>(*app.window, "playerName"));
        QCOMPARE(app.label("best"), "Fewest 4");

        app.trigger("scores");
        const auto *table = visibleChild<QTreeWidget>(*app.window, "table");
        QCOMPARE(table->topLevelItemCount(), 3);
        QCOMPARE(table->topLevelItem(2)->text(1), "<b>&x</b> %1");
    }

    void aKeyKeepsItsMeaningBesideTheNameFieldAndOnlyAConfirmedNameIsSaved()
    {
        GameWindow app;
        app.open(shortLane, solvedInSteps);
        GameWindow::press({Key_Right, Key_Right, Key_Right, Key_Right});
        letTimePass(app.model());
        GameWindow::press({Key_V});
        QVERIFY(visibleChild<QSlider>(*app.window, "position"));
        GameWindow::press({Key_Escape});
        QCOMPARE(&app.window->page(), &app.soloPage());

        GameWindow::press({Key_Tab, Key_V, Key_Escape});
        QCOMPARE(visibleChild<QLineEdit>(*app.window, "playerName")->text(), "v");
        QCOMPARE(app.data.scores.playerName(), "");
        GameWindow::press({Key_Tab, Key_End, Key_I, Key_Return});
        QCOMPARE(app.data.scores.playerName(), "vi");
    }

    void otherEdgesRuleStarsOutAndSaySoBeforehand()
    {
        GameWindow app;
        app.settings.setPreferences({.rules = {.edges = Edges::Wrap}});
        app.open(shortLane, solvedInSteps);
        QVERIFY(app.label("cardText").contains("earns no stars"));
        GameWindow::press({Key_Right, Key_Right, Key_Right, Key_Right});
        QCOMPARE(app.data.progress.stars(progressKey(makeLevel(shortLane)), 4), 0);
        QCOMPARE(scoresOf(app).size(), 1);
    }

    void undoTakesBackMovesAndCrashesButCostsTheScore()
    {
        GameWindow app;
        app.open(shortLane, R"("speed": 0, "goal": "classic", "target": 1)");
        GameWindow::press({Key_Right, Key_Down, Key_U, Key_Up, Key_Backspace});
        QCOMPARE(app.game().player().cells(), QList<Cell>({{1, 0}, {0, 0}}));
        GameWindow::press({Key_Z}, Qt::ControlModifier);
        GameWindow::press({Key_U, Key_Right, Key_Right, Key_Right, Key_Right});
        QCOMPARE(app.movesSoFar(), "RRRR");
        QCOMPARE(app.label("stars"), "★");
        QVERIFY(scoresOf(app).isEmpty());
    }

    void aTimedCrashRewindsThreeSecondsAndItsReplayStaysTrue()
    {
        GameWindow app;
        const QString row(30, u'.');
        app.open(">" + row.mid(1) + ' ' + row + ' ' + row, R"("speed": 1, "beansAtOnce": 30)");
        GameWindow::press({Key_Right, Key_U});
        app.tick(29);
        QCOMPARE(app.game().state(), GameState::Crashed);
        GameWindow::press({Key_U, Key_Down});
        QCOMPARE(app.model().phase(), Phase::Countdown);
        QCOMPARE(app.game().moves(), 30 - 12);
        app.tick(GameModel::countdownTicks + 2);
        const auto again = playReplay(app.session().replay());
        QVERIFY(again && again->state() == GameState::Crashed);
        QCOMPARE(again->player().cells(), app.game().player().cells());
        QCOMPARE(again->beans().cells(), app.game().beans().cells());
    }

    void seekingEqualsPlayingUpToThere()
    {
        SoloSession session(
            makeLevel(">.... ..... .....",
                      R"("edges": "wrap", "beansAtOnce": 4, "growth": 0, "speedUp": 5)"),
            1);
        QList<Game> positions{session.game()};
        Random random(1);
        session.model().start();
        for (int step = 0; step < 60; ++step) {
            positions.append(session.game());
            session.model().setSpeed(1 + random.below(10));
            session.steer(randomSafeMove(session.game(), random));
            session.model().tick();
        }
        ReplaySession watching(session.recording());
        for (int round = 0; round < 100; ++round) {
            const int steps = random.below(positions.size() - 1);
            watching.seek(steps);
            watching.model().resume();
            const Game &expected = positions[steps + 1];
            QCOMPARE(watching.game().player().cells(), expected.player().cells());
            QCOMPARE(watching.game().beans().cells(), expected.beans().cells());
            QCOMPARE(watching.game().timeMs(), expected.timeMs());
        }
    }

    void aReplayOutlivesItsLevelAndWatchingAddsNoScore()
    {
        GameWindow app;
        app.open(shortLane, solvedInSteps);
        GameWindow::press({Key_Right, Key_Right, Key_Right, Key_Right});
        QVERIFY(QFile::remove(app.folder.filePath("level.json")));
        QCOMPARE(replayFiles(app).size(), 1);

        app.trigger("scores");
        QTest::keyClick(visibleChild<QTreeWidget>(*app.window, "table"), Key_Return);
        QTRY_VERIFY(visibleChild<QSlider>(*app.window, "position"));
        app.activate();
        auto *position = visibleChild<QSlider>(*app.window, "position");
        for (int round = 0; round < 3; ++round) {
            QTest::mouseClick(position, Qt::LeftButton, {}, {position->width() / 4, 3});
            GameWindow::press({Key_Right, Key_Right, Key_Left});
            QCOMPARE(app.display(), 2);
            GameWindow::press({Key_1, Key_Space});
            QTRY_COMPARE(app.label("beans"), "1 / 1");
        }
        QCOMPARE(visibleChild<QPushButton>(*app.window, "pace")->text(), "8×");

        const Answers answers{Answers::file(app.folder.filePath("copy v1.2"))};
        visibleChild<QPushButton>(*app.window, "saveCopy")->click();
        QCOMPARE(fileContents(app.folder.filePath("copy v1.2.replay.json")),
                 fileContents(app.data.scores.replayFolder() + '/' + replayFiles(app).first()));
        QCOMPARE(replayFiles(app).size(), 1);
        QCOMPARE(scoresOf(app).size(), 1);
    }

    void aGameLeftInTheMiddleIsOfferedPausedUntilItEnds()
    {
        GameWindow app;
        app.open(">........ ......... .........", R"("beansAtOnce": 9)");
        GameWindow::press({Key_Right, Key_Down});
        app.tick();
        GameWindow::press({Key_1});
        const Game left = app.game();
        for (int run = 0; run < 2; ++run) {
            app.reopen();
            app.solo->reopenLast();
            QTRY_COMPARE(app.label("cardTitle"), "Your game is as you left it");
            QCOMPARE(app.game().player().cells(), left.player().cells());
            QCOMPARE(app.game().beans().cells(), left.beans().cells());
            QCOMPARE(app.game().speed(), 5);
        }
        QVERIFY(!app.session().isAssisted());
        GameWindow::press({Key_P});
        app.tick(GameModel::countdownTicks + 1);
        QCOMPARE(app.movesSoFar(), "RDDD");
        app.reopen();
        QVERIFY(QDir(app.data.folder.pathOf("games")).isEmpty());
    }

    void aDamagedFileIsNamedToThePlayer_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("scores") << "scores.json";
        QTest::newRow("kept game") << "saved-game.json";
    }

    void aDamagedFileIsNamedToThePlayer()
    {
        QFETCH(QString, name);
        GameWindow app;
        QDir().mkpath(app.data.folder.pathOf({}));
        const QString path = createFile(app.data.folder.pathOf(name), "{");
        app.data.scores.setPlayerName("Ada");
        app.solo->reopenLast();
        QTRY_VERIFY(visibleChild<QMessageBox>(*app.window));
        QCOMPARE(app.window->findChildren<QMessageBox *>().size(), 1);
        const QString text = visibleChild<QMessageBox>(*app.window)->text();
        QVERIFY2(text.contains("damaged") && text.endsWith(QDir::toNativeSeparators(path)),
                 qPrintable(text));
    }
};

BEANSNAKE_SUITE(QApplication, ResultsTest)

#include "ResultsTest.moc"

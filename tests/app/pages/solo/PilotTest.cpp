#include "app/session/Results.h"
#include "tests/support/GameWindow.h"
#include "tests/support/Suite.h"
#include "tests/support/TestLevels.h"

#include <QApplication>

using namespace beansnake;

namespace {

constexpr auto smallField = "...... .>.... ...... ...... ...... ......";
constexpr int patienceMs = 60'000;

} // namespace

class PilotTest : public QObject
{
    Q_OBJECT

private slots:
    void itTakesOverAGameAndFillsTheBoardForNoScore()
    {
        GameWindow app;
        app.open(smallField);
        GameWindow::press({Key_Down, Key_T});
        const SoloSession &session = app.session();
        QCOMPARE(app.label("cardTitle"), "The autopilot is playing");
        QTRY_VERIFY(!session.plannedMoves().isEmpty());
        GameWindow::press({Key_F, Key_F, Key_F, Key_F});
        QCOMPARE(session.pilotPace(), 256);
        QTRY_COMPARE_WITH_TIMEOUT(app.model().phase(), Phase::Finished, patienceMs);
        QCOMPARE(app.game().player().length(), 36);
        QCOMPARE(playReplay(session.replay())->state(), GameState::Won);
        QCOMPARE(app.data.scores.best(scoreKeyOf(session, app.solo->briefing())), 0);
    }

    void aTickNeverWaitsForThePlan()
    {
        GameWindow app;
        app.open(smallField);
        GameWindow::press({Key_T});
        // The plan comes through the event loop, which has not run.
        app.tick(5);
        QCOMPARE(app.game().steps(), 0);
        QTRY_VERIFY(app.game().steps() > 0);
    }

    void steeringTakesTheSnakeBackAfterACountdown()
    {
        GameWindow app;
        app.open(smallField);
        GameWindow::press({Key_T, Key_F});
        QTRY_VERIFY(app.game().steps() > 2);
        GameWindow::press({Key_Left});
        QVERIFY(!app.session().isPiloted());
        QCOMPARE(app.model().phase(), Phase::Countdown);
        app.tick(GameModel::countdownTicks);
        QCOMPARE(app.model().tickIntervalMs(), 140);
    }

    void itFollowsTheSolverAlsoStepByStep()
    {
        GameWindow app;
        app.open(">..o. ..... o...o", R"("speed": 0)");
        GameWindow::press({Key_T, Key_1, Key_F, Key_F});
        QCOMPARE(app.game().speed(), stepByStep);
        QTRY_COMPARE_WITH_TIMEOUT(app.game().state(), GameState::Won, patienceMs);
        QCOMPARE(app.game().moves(), 9);
    }

    void undoTakesAStepByStepGameBack()
    {
        GameWindow app;
        app.open(smallField, R"("speed": 0)");
        GameWindow::press({Key_Right, Key_Right, Key_T, Key_U});
        QVERIFY(!app.session().isPiloted());
        QCOMPARE(app.movesSoFar(), "R");
    }

    void itHandsBackAGameThatCannotEnd()
    {
        GameWindow app;
        app.open(smallField, R"("growth": 0)");
        GameWindow::press({Key_T, Key_F, Key_F, Key_F, Key_F});
        QTRY_COMPARE_WITH_TIMEOUT(app.model().phase(), Phase::Paused, patienceMs);
        QCOMPARE(app.label("cardTitle"), "The autopilot sees no way to win from here");
    }
};

BEANSNAKE_SUITE(QApplication, PilotTest)
#include "PilotTest.moc"

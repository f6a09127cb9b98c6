#include "app/board/BoardView.h"
#include "core/check/LevelCheck.h"
#include "tests/support/GameWindow.h"
#include "tests/support/Suite.h"
#include "tests/support/TestLevels.h"

#include <QApplication>

using namespace beansnake;

namespace {

constexpr auto garden = ">..o. ..... o...o";

Advisor &advisorOf(const GameWindow &app)
{
    return app.session().advisor();
}

} // namespace

class AdviceTest : public QObject
{
    Q_OBJECT

private slots:
    void parIsTheStoredSolutionOrElseIsWorkedOut()
    {
        GameWindow app;
        app.open(garden, R"("solution": "RRRRDDLLLL")");
        QCOMPARE(app.label("par"), "10");
        app.open(garden, R"("solution": "RR")");
        QTRY_COMPARE(app.label("par"), "9");
        GameWindow::press({Key_R});
        QCOMPARE(app.label("par"), "9");
        app.open(garden, R"("goal": "classic")");
        GameWindow::press({Key_Right, Key_H});
        QCOMPARE(app.label("par"), "");
        QCOMPARE(app.model().phase(), Phase::Running);
    }

    void aHintPausesAndLeadsToAWinFromHere()
    {
        GameWindow app;
        app.open(garden);
        GameWindow::press({Key_Right, Key_H, Key_H});
        QCOMPARE(app.model().phase(), Phase::Paused);
        QTRY_COMPARE(advisorOf(app).hint(), Advisor::Hint::Found);
        QCOMPARE(app.label("cardTitle"), "You can win in 9 more moves");
        const Moves moves = advisorOf(app).hintedMoves();
        QVERIFY(winsOnLastMove(app.game(), moves));

        GameWindow::press({Key_P});
        app.tick(GameModel::countdownTicks - 1);
        for (qsizetype index = 0; index < moves.size(); ++index) {
            QCOMPARE(advisorOf(app).hintedMoves(), moves.mid(index));
            app.session().steer(moves[index]);
            app.tick();
        }
        QCOMPARE(app.label("cardText"), "With help: one star, and no high score.");
    }

    void leavingTheHintDropsItAndAHopelessGameIsToldSo()
    {
        GameWindow app;
        app.open(">..o. ..#.# o.#.#", R"("speed": 0)");
        GameWindow::press({Key_H, Key_H});
        QTRY_COMPARE(moveLetters(advisorOf(app).hintedMoves()).left(1), "D");
        GameWindow::press({Key_Right});
        QVERIFY(advisorOf(app).hintedMoves().isEmpty());
        GameWindow::press({Key_Right, Key_H});
        QTRY_COMPARE(app.label("cardTitle"), "This game can no longer be won");
        QCOMPARE(app.model().phase(), Phase::Running);
    }

    void goingOnDropsAHintThatIsNotReady()
    {
        GameWindow app;
        app.open(garden);
        GameWindow::press({Key_Right, Key_H, Key_H, Key_P, Key_P});
        settle();
        QCOMPARE(advisorOf(app).hint(), Advisor::Hint::None);
    }

    void theSolutionIsPlayedThroughBesideThePausedGame()
    {
        GameWindow app;
        app.open(garden, R"("speed": 0)");
        GameWindow::press({Key_Right});
        app.trigger("showSolution");
        QTRY_COMPARE_WITH_TIMEOUT(app.label("beans"), "3 / 3", 30'000);
        QCOMPARE(app.label("moves"), "9");
        GameWindow::press({Key_Escape});
        QVERIFY(app.soloPage().hasFocus());
        QCOMPARE(app.movesSoFar(), "R");
        QVERIFY(app.session().isAssisted());
    }

    void aLevelWithoutASolutionSaysSo()
    {
        GameWindow app;
        app.open("o#>.#o ...... ##..##");
        app.trigger("showSolution");
        QTRY_COMPARE(app.label("cardTitle"), "No solution was found");
    }
};

BEANSNAKE_SUITE(QApplication, AdviceTest)
#include "AdviceTest.moc"

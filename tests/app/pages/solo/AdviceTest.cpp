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

    void hintsPauseAndLeadToAWinFromHere()
    {
        GameWindow app;
        app.open(garden);
        GameWindow::press({Key_Right});
        while (app.game().state() == GameState::Playing) {
            while (advisorOf(app).hint() != Advisor::Hint::Way)
                app.askForHint();
            QCOMPARE(app.model().phase(), Phase::Paused);
            QVERIFY(app.label("cardText")
                        .startsWith(
                            QString("You can win in %1 more move").arg(10 - app.game().moves())));
            const Moves moves = advisorOf(app).hintedMoves();
            QVERIFY(moves.size() <= 6);

            GameWindow::press({Key_P});
            app.tick(GameModel::countdownTicks - 1);
            for (qsizetype index = 0; index < moves.size(); ++index) {
                QCOMPARE(advisorOf(app).hintedMoves(), moves.mid(index));
                app.session().steer(moves[index]);
                app.tick();
            }
        }
        QCOMPARE(app.label("cardText"), "With help: one star, and no high score.");
    }

    void onlyTheLastTwoStepsCountAsHelp()
    {
        GameWindow app;
        app.open(">+.e# ...## ....# ###Eo",
                 R"("speed": 0, "length": 1, "hint": "<b>Shove</b> %1")");
        app.askForHint();
        QCOMPARE(app.label("cardTitle"), "<b>Shove</b> %1");
        // After a move the free one comes again, so that nobody pays by accident.
        GameWindow::press({Key_Down, Key_Right, Key_Down, Key_Left, Key_Up, Key_Up});
        app.askForHint();
        QVERIFY(advisorOf(app).hint() == Advisor::Hint::Nudge && !app.session().isAssisted());

        app.askForHint();
        QVERIFY(app.session().isAssisted());
        QCOMPARE(app.label("cardTitle"), "Push the box onto the plate");
        QCOMPARE(advisorOf(app).hintedCells(), QList<Cell>({{1, 0}, {3, 0}}));
        GameWindow::press({Key_Right});
        QCOMPARE(advisorOf(app).hintedCells(), QList<Cell>({{2, 0}, {3, 0}}));
        app.askForHint();
        QCOMPARE(app.label("cardTitle"), "Go right next");
        GameWindow::press({Key_Down});
        QVERIFY(advisorOf(app).hintedMoves().isEmpty());
    }

    void aHintDoesNotOutlastACrash()
    {
        GameWindow app;
        app.open(garden);
        app.askForHint();
        app.askForHint();
        GameWindow::press({Key_Up});
        QCOMPARE(app.label("cardTitle"), "Crashed!");
    }

    void aLevelWithoutAHintIsGivenOne_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("words");
        QTest::newRow("box") << ">+.e# ...## ....# ###Eo"
                             << "A box has to move";
        QTest::newRow("portal") << ">1#1o ##### #####"
                                << "without a portal";
        QTest::newRow("order") << "#o#... .>.... .....o"
                               << "One bean has to wait";
        QTest::newRow("nothing") << garden << "Think backwards";
    }

    void aLevelWithoutAHintIsGivenOne()
    {
        QFETCH(QString, rows);
        QFETCH(QString, words);
        GameWindow app;
        app.open(rows, R"("speed": 0, "length": 1)");
        app.askForHint();
        QVERIFY2(app.label("cardTitle").contains(words), qPrintable(app.label("cardTitle")));
    }

    void aLostGameGoesBackToWhereItWasLostForFree()
    {
        GameWindow app;
        app.open(">..o. ..#.# o.#.#", R"("speed": 0)");
        GameWindow::press({Key_Right, Key_Right, Key_Right});
        app.askForHint();
        QCOMPARE(app.label("cardTitle"), "It was lost 2 moves ago");
        GameWindow::press({Key_Return});
        QCOMPARE(app.movesSoFar(), "R");

        // Also when it is stuck.
        GameWindow::press({Key_Right, Key_Right, Key_Right});
        QTRY_COMPARE(app.label("cardTitle"), "Stuck!");
        letTimePass(app.model());
        app.askForHint();
        QCOMPARE(app.label("cardTitle"), "It was lost 3 moves ago");
        app.askForHint();
        QVERIFY(app.movesSoFar() == "R" && !app.session().isAssisted());
    }

    void goingOnDropsAHintThatIsNotReady()
    {
        GameWindow app;
        app.open(garden);
        GameWindow::press({Key_Right, Key_H, Key_P, Key_P});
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
        QCOMPARE(app.display(), 9);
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

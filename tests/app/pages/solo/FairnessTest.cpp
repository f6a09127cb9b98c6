#include "tests/support/GameWindow.h"
#include "tests/support/Suite.h"
#include "tests/support/TestLevels.h"

#include <QApplication>
#include <QSignalSpy>

using namespace beansnake;

namespace {

constexpr auto lane = ">...o ..... .....";
constexpr auto puzzle = R"("speed": 0, "solution": "RRRR")";

} // namespace

class FairnessTest : public QObject
{
    Q_OBJECT

private slots:
    void inAPuzzleABlockedMoveIsABumpAndUndoIsFree()
    {
        GameWindow app;
        app.open(lane, puzzle);
        const QSignalSpy bumps(&app.model(), &GameModel::bumped);
        GameWindow::press({Key_Up, Key_Right, Key_Up, Key_Down, Key_U, Key_U, Key_U});
        QCOMPARE(bumps.size(), 2);
        QCOMPARE(app.game().moves(), 0);
        GameWindow::press({Key_Right, Key_Right, Key_Right, Key_Right});
        QCOMPARE(app.label("stars"), "★★★");
        QCOMPARE(app.label("leadNote"), "on par");
        QVERIFY(app.solo->standing().place == 1
                && playReplay(app.session().replay())->state() == GameState::Won);
    }

    void beingStuckEndsTheAttemptAndUndoLeadsOut()
    {
        GameWindow app;
        app.open(">o..o #.### #####", puzzle);
        GameWindow::press({Key_Right, Key_Down});
        QTRY_COMPARE(app.label("cardTitle"), "Stuck!");
        QCOMPARE(app.solo->standing().place, 0);
        letTimePass(app.model());
        GameWindow::press({Key_Return, Key_Right, Key_Right, Key_Right});
        QCOMPARE(app.movesSoFar(), "RRRR");
        QCOMPARE(app.label("stars"), "★★★");
    }

    void aGentleSnakeWaitsAndEarnsStarsButNoScoreAlsoAfterARestart()
    {
        GameWindow app;
        app.settings.setPreferences({.isGentle = true});
        app.open(">.... ..... ....o", R"("solution": "RRRRDD")");
        GameWindow::press({Key_Right});
        app.tick(8);
        QVERIFY(app.model().waitsForKey() && app.session().canUndo());
        QCOMPARE(app.movesSoFar(), "RRRR");
        QCOMPARE(app.label("cardTitle"), "Bump! Steer to go on.");
        app.settings.setPreferences({});
        app.reopen();
        app.solo->reopenLast();
        QTRY_COMPARE(app.movesSoFar(), "RRRR");
        GameWindow::press({Key_P});
        app.tick(GameModel::countdownTicks);
        GameWindow::press({Key_Down});
        QVERIFY(app.model().isTicking());
        app.tick();
        QCOMPARE(app.label("stars"), "★★★");
        QCOMPARE(app.solo->standing().bestScore, 0);
    }

    void theFirstHintNamesItsPriceExceptWhereHintsAreTaught()
    {
        GameWindow app;
        app.open(lane, puzzle);
        app.askForHint();
        QVERIFY(app.label("cardText").contains("one star") && !app.session().isAssisted());
        app.askForHint();
        QVERIFY(app.session().isAssisted());

        app.window->open(LevelSource::builtin("first-steps/ask-the-way"));
        app.askForHint();
        QVERIFY(!app.label("cardText").contains("one star"));
        app.askForHint();
        QCOMPARE(app.session().advisor().hint(), Advisor::Hint::Deed);
        QVERIFY(!app.session().isAssisted());
    }

    void theKeyAgainstTheHeadingDoesNotStartTheGame()
    {
        GameWindow app;
        app.open(lane);
        const QSignalSpy refusals(&app.session(), &Session::refused);
        GameWindow::press({Key_Left});
        QCOMPARE(app.model().phase(), Phase::Ready);
        QCOMPARE(refusals.size(), 1);
    }

    void aNameMayBeginWithAnyLetter_data()
    {
        QTest::addColumn<QString>("name");
        for (const char *name : {"victor", "rui", "uma", "pat"})
            QTest::newRow(name) << name;
    }

    void aNameMayBeginWithAnyLetter()
    {
        QFETCH(QString, name);
        GameWindow app;
        app.open(lane, puzzle);
        GameWindow::press({Key_Right, Key_Right, Key_Right, Key_Right});
        letTimePass(app.model());
        GameWindow::press({Key_Tab});
        for (const char letter : name.toLatin1() + '\r')
            QTest::keyClick(QApplication::focusWidget(), letter);
        QCOMPARE(app.data.scores.playerName(), name);
        QVERIFY(app.soloPage().hasFocus() && app.model().phase() == Phase::Finished);
    }

    void anEarlyCrashIsNoBestScore()
    {
        GameWindow app;
        app.open(">o... ..... ....o");
        GameWindow::press({Key_Right});
        app.tick(5);
        QCOMPARE(app.label("cardText"), "You ran into the edge of the board.");
        QVERIFY(app.game().player().score() > 0 && app.solo->standing().bestScore == 0);
    }

    void theReadyScreenSaysItsLessonOnce()
    {
        const GameWindow app;
        const QString lesson = app.label("cardText");
        QCOMPARE(app.label("description"), "");
        GameWindow::press({Key_Right});
        QCOMPARE(app.label("description"), lesson);
    }
};

BEANSNAKE_SUITE(QApplication, FairnessTest)
#include "FairnessTest.moc"

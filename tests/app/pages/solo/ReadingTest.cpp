#include "app/board/ForecastLayer.h"
#include "app/pages/solo/JourneyPage.h"
#include "app/store/LevelKeys.h"
#include "core/solver/analysis/Losses.h"
#include "tests/support/GameWindow.h"
#include "tests/support/Suite.h"
#include "tests/support/TestLevels.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPushButton>

using namespace beansnake;

namespace {

constexpr auto waitsForKeys = R"("speed": 0)";

QString signsAfter(const Level &level, const QString &moves)
{
    using Kind = ForecastLayer::Sign::Kind;
    constexpr std::array names{"length", "not", "waits", "goes", "ahead", "crash"};
    QStringList signs;
    for (const ForecastLayer::Sign &sign :
         ForecastLayer::signsOf(gameAfter(level, movesOf(moves)))) {
        const bool counts = sign.kind == Kind::Length || sign.kind == Kind::TailWaits;
        signs.append(QString("%1 %2 at %3,%4")
                         .arg(names[static_cast<int>(sign.kind)],
                              counts ? QString::number(sign.number) : moveLetters({sign.direction}))
                         .arg(sign.cell.x())
                         .arg(sign.cell.y()));
    }
    return signs.join("; ");
}

void winByItsSolution(GameWindow &app, const LevelSource &source)
{
    app.window->open(source);
    settle();
    for (const Moves moves = app.game().level().solution;
         app.game().state() == GameState::Playing;) {
        const int made = app.game().moves();
        app.session().steer(moves[made]);
        if (app.game().moves() == made)
            app.tick();
    }
}

} // namespace

class ReadingTest : public QObject
{
    Q_OBJECT

private slots:
    void theBoardTellsTheLengthAndWhatTheTailDoes()
    {
        const Level level = makeLevel(".>.o. ..... ....o", R"("speed": 0, "growth": 3)");
        QCOMPARE(signsAfter(level, ""), "length 3 at 1,0; not L at 0,0");
        QCOMPARE(signsAfter(level, "D"), "waits 1 at 1,0");
        QCOMPARE(signsAfter(level, "DR"), "goes D at 1,0");
        QCOMPARE(signsAfter(level, "RR"), "waits 3 at 1,0");
    }

    void aTimedGameShowsWhatFollowsAPortalOrAPush()
    {
        QCOMPARE(signsAfter(makeLevel(">..1# ##### 1..#o"), "R"),
                 "ahead R at 1,2; ahead R at 2,2; crash R at 2,2");
        QCOMPARE(signsAfter(makeLevel(">.+.# ..... ....o"), "R"), "crash R at 2,0");
        QCOMPARE(signsAfter(makeLevel(">...# .+... ....o"), "R"), "");
    }

    void aBumpNamesEachObstacleOnce()
    {
        GameWindow app;
        app.open("####. >.A.. ...a. ....o", waitsForKeys);
        QCOMPARE(app.label("cardTag"), "Puzzle");
        GameWindow::press({Key_Right, Key_Right});
        QCOMPARE(app.label("cardTitle"), "The door was locked.");
        GameWindow::press({Key_Up});
        QCOMPARE(app.label("cardTitle"), "A wall is in the way.");
        GameWindow::press({Key_Left});
        QCOMPARE(app.label("cardTitle"), "A snake cannot turn back.");
        GameWindow::press({Key_Right});
        QCOMPARE(app.label("cardTitle"), "");
    }

    void redoGoesOverWhatWasUndoneUntilAnotherMoveIsMade()
    {
        GameWindow app;
        app.open(">.RD. ..... ....o", waitsForKeys);
        GameWindow::press({Key_Right, Key_Right, Key_Left, Key_U, Key_U, Key_U});
        QCOMPARE(app.movesSoFar(), "");
        GameWindow::press({Key_U, Key_U, Key_U, Key_U}, Qt::ShiftModifier);
        QCOMPARE(app.movesSoFar(), "RRRDL");
        GameWindow::press({Key_U, Key_Down});
        QVERIFY(!app.soloPage().can(PageAction::Redo));
    }

    void aHeldUndoRepeatsEvenlyAndStopsAtTheStart()
    {
        GameWindow app;
        app.open(">....... ........ .......o", waitsForKeys);
        GameWindow::press({Key_Down, Key_R, Key_Right, Key_Right, Key_Right, Key_Right});
        letTimePass(app.model());
        GameWindow::press({Key_U});
        QString left;
        for (int repeat = 0; repeat < 14; ++repeat) {
            letTimePass(app.model(), 40);
            QKeyEvent event(QEvent::KeyPress, Key_U, {}, "u", true);
            QCoreApplication::sendEvent(&app.soloPage(), &event);
            left += QString::number(app.game().moves());
        }
        QCOMPARE(left, "33222111000000");

        GameWindow::press({Key_Right, Key_Right, Key_Right});
        auto *button = visibleChild<QPushButton>(*app.window, "undo");
        QTest::mousePress(button, Qt::LeftButton);
        QTRY_VERIFY(!button->isDown());
        QTest::mouseRelease(button, Qt::LeftButton);
        QCOMPARE(app.movesSoFar(), "");
    }

    void aPuzzleCountsMovesAlsoInScoresThatWereStoredAsPoints()
    {
        GameWindow app;
        // The longer win eats its first beans sooner, and so scores more.
        app.open("..o..>.ooo .......... ..........", R"("speed": 0, "length": 1, "growth": 0)");
        const QString key = scoreKey(app.game().level(), app.game().level());
        const auto win = [&](const char *moves) {
            app.trigger("restart");
            for (const Direction move : movesOf(moves))
                app.session().steer(move);
            QCOMPARE(app.game().state(), GameState::Won);
        };
        for (int time = 0; time < Scores::tableSize; ++time)
            win("RRRRDLLLLLLLU");
        win("DLLLURRRRRRR");
        QCOMPARE(app.display(), 12);
        QCOMPARE(app.label("best"), "Fewest 12");
        QVERIFY(app.label("cardText").contains("Your fewest moves yet!"));
        QVERIFY(app.data.scores.table(key).first().score > app.game().player().score());
        QCOMPARE(app.data.scores.table(key, {}, Ranking::FewestMoves).first().moves(), 12);
    }

    void theWinThatEarnsALookSaysSo()
    {
        GameWindow app;
        for (const LevelSource &source : builtinPacks().first().levels.first(4))
            app.data.progress.addWin(progressKey(loadLevel(source)->level), 1, 1);
        for (const bool isNew : {true, false}) {
            winByItsSolution(app, adventureWorlds().first().levels.last());
            QCOMPARE(app.label("cardText").contains("A new look"), isNew);
        }
    }

    void aWorldEndsWithItsStarsAndTheAdventureWithAnEnding()
    {
        GameWindow app;
        const QList<LevelPack> &worlds = adventureWorlds();
        winByItsSolution(app, worlds.first().levels.last());
        app.soloPage().perform(PageAction::NextLevel);
        QCOMPARE(app.label("journeyTitle"), "The end of “Garden”");
        QCOMPARE(app.label("journeyStars"), "3 / 30");
        GameWindow::press({Key_Return});
        QVERIFY(app.soloPage().isVisible()
                && app.solo->briefing().choice.source == worlds[1].levels.first());

        winByItsSolution(app, worlds[worlds.size() - 2].levels.last());
        app.soloPage().perform(PageAction::NextLevel);
        QCOMPARE(app.label("journeyTitle"), "The end of the Adventure");
        QVERIFY(app.label("journeyStars").startsWith("6 / "));
    }
};

BEANSNAKE_SUITE(QApplication, ReadingTest)
#include "ReadingTest.moc"

#include "app/board/BoardView.h"
#include "app/store/SavedGame.h"
#include "core/formats/code/ShareCode.h"
#include "tests/support/GameWindow.h"
#include "tests/support/Suite.h"
#include "tests/support/TestLevels.h"

#include <QApplication>
#include <QClipboard>
#include <QScreen>

using namespace beansnake;

namespace {

constexpr auto raceRows = ">..o .... ....";

} // namespace

class RaceTest : public QObject
{
    Q_OBJECT

private slots:
    void aChallengeTravelsAndTheResultSaysByHowMuch()
    {
        {
            GameWindow sender;
            sender.data.scores.setPlayerName("Dee");
            sender.open(raceRows, R"("speed": 0, "solution": "RRR", "description": "Go east")");
            GameWindow::press({Key_Down, Key_Right, Key_Right, Key_Right, Key_Up});
            sender.trigger("challenge");
            settle();
        }
        const QString code = QGuiApplication::clipboard()->text();
        QVERIFY(std::get<Replay>(*parseFirst(code.toUtf8())).level.solution.isEmpty());

        GameWindow app;
        app.settings.overridePreferences({.rules = {.speed = 5}, .language = "en"});
        app.paste(code);
        QCOMPARE(app.label("packHeadline"), "A challenge from Dee");
        QTRY_COMPARE(app.label("details"), "Go east");
        app.click("watch");
        app.click("race");
        QCOMPARE(app.label("rival"), "5 moves");
        GameWindow::press({Key_Right, Key_Down, Key_Backspace});
        QCOMPARE(app.session().ghost()->game().player().head(), Cell(0, 1));

        app.reopen();
        app.solo->reopenLast();
        QTRY_COMPARE(app.label("rival"), "5 moves");
        GameWindow::press({Key_P, Key_Right, Key_Right});
        QCOMPARE(app.label("cardTitle"), "You beat Dee!");
        QCOMPARE(app.label("cardText"), "You are 2 moves ahead.");
    }

    void aStoredRaceGoesOn()
    {
        const Read<SavedGame> game =
            parseSavedGame(fileContents(SOURCE_DIR "/tests/data/v2/saved-race.json"));
        QVERIFY(game && game->race && !game->race->isOwnBest);
        QCOMPARE(game->race->run.replay().player, "Dee");
        QCOMPARE(game->race->run.end.moves(), 4);
    }

    void theBestRunStaysAndHelpSetsNone()
    {
        GameWindow app;
        app.open(raceRows, R"("speed": 0)");
        const auto win = [&](std::initializer_list<Qt::Key> keys) {
            app.solo->restart();
            GameWindow::press(keys);
        };
        app.session().markAssisted();
        GameWindow::press({Key_Right, Key_Right, Key_Right});
        QVERIFY(!app.soloPage().can(PageAction::Race)
                && !app.soloPage().can(PageAction::CopyChallenge));
        win({Key_Down, Key_Right, Key_Right, Key_Right, Key_Up});
        win({Key_Down, Key_Down, Key_Right, Key_Right, Key_Right, Key_Up, Key_Up});
        app.trigger("race");
        QTRY_COMPARE(app.label("rival"), "5 moves");
        win({Key_Right, Key_Right, Key_Right});
        QCOMPARE(app.label("cardTitle"), "You beat your best!");
        app.trigger("race");
        QTRY_COMPARE(app.label("rival"), "3 moves");
    }

    void theBestToBeatIsTheLatestOne()
    {
        GameWindow app;
        app.open(raceRows, R"("speed": 0)");
        GameWindow::press({Key_Down, Key_Down, Key_Right, Key_Right, Key_Right, Key_Up, Key_Up});
        app.trigger("race");
        QTRY_COMPARE(app.label("rival"), "7 moves");
        GameWindow::press({Key_Down, Key_Right, Key_Right, Key_Right, Key_Up});
        app.trigger("restart");
        QCOMPARE(app.label("rival"), "5 moves");
        GameWindow::press({Key_Down, Key_Down, Key_Right, Key_Right, Key_Right, Key_Up, Key_Up});
        QCOMPARE(app.label("cardTitle"), "Your best run stands");

        // A race is left, and the best falls outside it.
        app.trigger("restart");
        GameWindow::press({Key_Down});
        app.open(raceRows, R"("speed": 0)");
        settle();
        GameWindow::press({Key_Right, Key_Right, Key_Right});
        app.window->showHome();
        QTRY_COMPARE(app.movesSoFar(), "D");
        QCOMPARE(app.solo->briefing().race->run.end.moves(), 3);
    }

    void aClassicChallengeShowsTheScoreAndGivesItsBeans()
    {
        const GameWindow app;
        const Replay run{.level = makeLevel(">... .... ...."),
                         .moves = movesOf("RU"),
                         .spawns = {{1, 0}, {3, 2}},
                         .player = "Dee"};
        app.paste(*shareCodeOf(run));
        app.click("start");
        QCOMPARE(app.label("rival"), QString("%1 points").arg(playReplay(run)->player().score()));
        QVERIFY(app.session().ghost() && app.game().hasBean({1, 0}));
        GameWindow::press({Key_Up});
        QCOMPARE(app.label("cardTitle"), "Dee wins");
    }

    void theGhostIsSeenAndLeavesNoTrace()
    {
        GameWindow app;
        app.settings.overridePreferences({.language = "en", .reducesMotion = true});
        const Level level =
            makeLevel(">......o ........ ........ ........", R"("speed": 0, "length": 2)");
        app.paste(*shareCodeOf(Replay{level, movesOf("DDDRRRRRRRUUU")}));
        app.click("start");
        auto *board = visibleChild<BoardView>(*app.window);
        const auto colour = [&] {
            settle();
            // As it is on the screen, and not painted afresh.
            return app.window->screen()
                ->grabWindow(app.window->winId())
                .toImage()
                .pixel(
                    board->mapTo(app.window.get(), cellRect(*board, level.map, {0, 3}).center()));
        };
        const QRgb floor = colour();
        GameWindow::press({Key_Right, Key_Right, Key_Right});
        QVERIFY(colour() != floor);
        GameWindow::press({Key_Right, Key_Right, Key_Right});
        QCOMPARE(colour(), floor);
    }
};

BEANSNAKE_SUITE(QApplication, RaceTest)
#include "RaceTest.moc"

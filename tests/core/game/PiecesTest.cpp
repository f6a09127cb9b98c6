#include "core/check/PieceText.h"
#include "core/check/RuleSettings.h"
#include "core/formats/code/ShareCode.h"
#include "core/formats/json/LevelJson.h"
#include "core/pilot/Autopilot.h"
#include "tests/support/Suite.h"
#include "tests/support/TestLevels.h"

#include <QtTest>

using namespace beansnake;

class PiecesTest : public QObject
{
    Q_OBJECT

private slots:
    void steps_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("outcome");
        QTest::addColumn<Cell>("head");
        const auto row = [](const char *name, const QString &rows, const QString &moves,
                            const QString &outcome, Cell head, const QString &keys = {}) {
            QTest::newRow(name) << rows << keys << moves << outcome << head;
        };
        const QString below = " ...... .....o";

        row("a locked door", ">A..a." + below, "R", "door", {0, 0});
        row("a key opens every door of its letter", ">aAA.." + below, "RRRR", "playing", {4, 0});
        row("and no other", ">aB..b" + below, "RR", "door", {1, 0});
        row("keys need not be taken", ">o.a.. ...... ......", "R", "won", {1, 0});
        row("the edge, among pieces", ">A..a." + below, "U", "edge", {0, 0});
        row("a shut gate", ">E...e" + below, "R", "gate", {0, 0});
        row("the tail holds the plate as it leaves", ">e..E." + below, "RRRR", "playing", {4, 0});
        row("one cell further it is too late", ">e...E" + below, "RRRRR", "gate", {4, 0});
        row("another letter's plate", ">fE..." + below, "RR", "gate", {1, 0});
        row("a gate under the snake holds no other", ">eEE.." + below, "RRR", "gate", {2, 0},
            R"("length": 1)");
        row("a gate stays open for the head that follows the tail", ">e.... .E.... .....o",
            "RDRDLU", "playing", {1, 1}, R"("length": 4)");
        row("the snake is hit before the gate", ">e.... .E.... .....o", "RDRDLU", "self", {1, 2},
            R"("length": 6)");
        row("a box holds a plate", ">+e... ...E.. .....o", "RDRR", "playing", {3, 1},
            R"("length": 1)");
        row("a box at the edge", "...>+." + below, "RR", "box", {4, 0});
        row("a box wraps", "....>+" + below, "R", "playing", {5, 0}, R"("edges": "wrap")");
        for (const char *obstacle : {"#", "+", "o", "a", "R", "@", "A", "E"})
            row(QByteArray("a box before ") + obstacle, QString(">+%1...").arg(obstacle) + below,
                "R", "box", {0, 0});
        row("a box before an open door", ">a+A.." + below, "RRR", "playing", {3, 0});
        row("a box before an open gate", ">e+E.." + below, "RRR", "playing", {3, 0});
        row("a box before a taken key", ">a.... .+.... ...... .....o", "RRDDLU", "playing", {1, 1});
        row("a box before the tail", ">..... .+.... ...... .....o", "RRDDLU", "box", {1, 2},
            R"("length": 5)");
        row("a box goes through a portal", ">+1... ...... ..1#.o", "R", "box", {0, 0});
        row("an arrow overrules the request", ">D...." + below, "RR", "playing", {1, 1});
        row("an arrow from the front", ">L...." + below, "R", "arrow", {0, 0});
        row("an arrow into a wall", ">R#..." + below, "RD", "wall", {1, 0});
        row("a burrow is floor while beans are left", ">@.o.. ...... ......", "RRR", "playing",
            {3, 0});
        row("and then wins", ">o@... ...... ......", "RR", "won", {2, 0});
        row("it needs no bean", ">.@... ...... ......", "RR", "won", {2, 0});
    }

    void steps()
    {
        QFETCH(QString, rows);
        QFETCH(QString, keys);
        QFETCH(QString, moves);
        const Game game = played(makeLevel(rows, keys), moves);
        const Snake &snake = game.player();
        constexpr std::array causes{"", "edge", "wall", "self", "rival"};
        QTEST(snake.isAlive() ? keyword(game.state())
              : snake.crashCause == Obstacle::Piece
                  ? PieceText::keyword(game.pieceAt(snake.crashCell))
                  : causes[static_cast<int>(snake.crashCause)],
              "outcome");
        QTEST(snake.head(), "head");
    }

    void aKeyGivesNoGrowthAndNoPoints()
    {
        const Game game = played(makeLevel(">a... ..... ....o", R"("length": 1)"), "RR");
        QCOMPARE(game.player().length(), 1);
        QCOMPARE(game.player().score(), 0);
        QVERIFY(game.pieces().keys().isEmpty());
    }

    void aStepListsEveryCellThatChanged()
    {
        const auto lookOf = [](const Game &game, Cell cell) {
            return std::pair(game.hasBox(cell), game.isActive(cell));
        };
        Random random(1);
        int changes = 0;
        for (int round = 0; round < 500; ++round) {
            Level level = randomLevel(random, {7, 6});
            addPieces(level, 12, random);
            NoBeans beans;
            for (Game game(level, beans);
                 game.state() == GameState::Playing && game.moves() < 40;) {
                const Game before = game;
                const Step step = game.step(randomSafeMove(game, random), beans);
                for (const Cell cell : level.map.cells()) {
                    const bool hasChanged = lookOf(before, cell) != lookOf(game, cell);
                    changes += hasChanged ? 1 : 0;
                    QVERIFY2(!hasChanged || step.changed.contains(cell),
                             levelToJson(level).toUtf8());
                }
            }
        }
        QVERIFY(changes > 1'000);
    }

    void aLevelIsWrittenInTheLowestVersionThatHoldsIt()
    {
        Random random(1);
        for (int round = 0; round < 200; ++round) {
            Level level = randomLevel(random, {20, 20});
            addPieces(level, round % 20, random);
            const QByteArray version = hasPieces(level.map) ? "2" : "1";
            const QByteArray json = levelToJson(level).toUtf8();
            const QByteArray code = shareCodeOf(level)->toLatin1();
            QVERIFY(json.contains("\"version\": " + version)
                    && code.startsWith("beansnake" + version));
            QCOMPARE(parseLevel(json)->level, level);
            QCOMPARE(parseLevel(code)->level, level);
        }
        QCOMPARE(makeLevel(">→↓ .←↑ ..@", R"("version": 1)"), makeLevel(">RD .LU ..@"));
    }

    void storedVersion2FilesOpenWhole()
    {
        const Level level = makeLevel(tourRows, R"("speed": 0, "name": "Tour")");
        const QString folder = SOURCE_DIR "/tests/data/v2/";
        QCOMPARE(fileContents(folder + "level.json"), levelToJson(level).toUtf8());
        QCOMPARE(loadLevel(folder + "level.code.txt")->level, level);
        const auto replay =
            std::get<Replay>(*loadLevelOrReplay(LevelSource::named(folder + "game.replay.json")));
        QCOMPARE(playReplay(replay)->state(), GameState::Won);
    }

    void theSchemaTakesEveryTile()
    {
        const QJsonDocument schema =
            QJsonDocument::fromJson(fileContents(SOURCE_DIR "/resources/level.schema.json"));
        const QRegularExpression row(schema["properties"]["map"]["items"]["pattern"].toString());
        QVERIFY(row.match(mapCharacters()).hasMatch() && !row.match("..d").hasMatch());
    }

    void noSettingScattersBeansOnAMapWithABurrow()
    {
        const Level level = makeLevel(">.... ..... ....@");
        const auto scatter = [](Level &bare, int /*count*/) { bare.map.set({1, 1}, Tile::Bean); };
        QCOMPARE(applySettings(level, {.goal = Goal::EatAll}, scatter).level, level);
    }

    void theAutopilotWinsAmongPieces()
    {
        Game game = played(makeLevel(tourRows), "RR");
        NoBeans beans;
        for (const Direction move : Autopilot().plan(game))
            game.step(move, beans);
        QCOMPARE(game.state(), GameState::Won);
    }
};

BEANSNAKE_SUITE(QCoreApplication, PiecesTest)
#include "PiecesTest.moc"

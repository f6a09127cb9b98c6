#include "core/media/WebRules.h"

#include "tests/support/Processes.h"
#include "tests/support/Suite.h"
#include "tests/support/TestLevels.h"

#include <QStandardPaths>
#include <QTemporaryDir>

using namespace beansnake;

namespace {

/// As tests/web/follow.mjs prints it.
Json webStateOf(const Game &game)
{
    const Map &map = game.level().map;
    const auto numberOf = [&map](Cell cell) { return cell.y() * map.width() + cell.x(); };
    const auto where = [&](auto holds) {
        QList<Cell> cells;
        for (const Cell cell : map.cells()) {
            if (holds(cell))
                cells.append(cell);
        }
        return Json::list(cells, numberOf);
    };
    QList<Cell> body = game.player().cells();
    std::ranges::reverse(body);
    return Json::list(QList<Json>{
        keyword(game.state()), game.moves(), game.timeMs(), game.speed(),
        static_cast<int>(game.player().heading()),
        game.state() == GameState::Playing && game.isStuck(), Json::list(body, numberOf),
        where([&](Cell cell) { return game.hasBean(cell); }),
        where([&](Cell cell) { return game.hasKey(cell); }),
        where([&](Cell cell) { return game.hasBox(cell); }),
        where([&](Cell cell) { return isShut(game.arena(), game, cell); })});
}

} // namespace

class WebRulesTest : public QObject
{
    Q_OBJECT

private slots:
    void theScriptPlaysEveryStepAsTheGameDoes()
    {
        const QString node = QStandardPaths::findExecutable("node");
        if (node.isEmpty())
            QSKIP("needs Node.js");
        constexpr int gameCount = 3'000;
        Random random(29);
        QList<Json> games;
        QStringList expected;
        QSet<Tile> tiles;
        QSet<GameEvent::Kind> events;
        QSet<TileKind> piecesHit;
        while (games.size() < gameCount) {
            Level level = randomLevel(random, {7, 6});
            addPieces(level, random.below(12), random);
            const int shift = random.below(maxPortalPairs - 1);
            for (const Cell cell : level.map.cellsWhere(isPortal))
                level.map.set(cell, portalTile(portalNumber(level.map.at(cell)) + shift));
            if (lacksBeans(level.map))
                continue;
            tiles += QSet(level.map.values().begin(), level.map.values().end());

            NoBeans none;
            Game game(level, none);
            Moves moves;
            QList<Json> trace;
            while (game.state() == GameState::Playing && moves.size() < 40) {
                moves.append(random.below(12) == 0 ? allDirections[random.below(4)]
                                                   : randomSafeMove(game, random));
                for (const GameEvent &event : game.step(moves.last(), none).events)
                    events.insert(event.kind);
                trace.append(webStateOf(game));
            }
            if (game.player().crashCause == Obstacle::Piece)
                piecesHit.insert(game.pieceAt(game.player().crashCell));
            games.append(
                Json::object({{"rules", webRulesOf(level)}, {"moves", moveLetters(moves)}}));
            expected.append(Json::list(trace).text());
        }
        QCOMPARE(tiles.size(), std::ssize(tileTable));
        QCOMPARE(piecesHit, QSet({TileKind::Arrow, TileKind::Door, TileKind::Gate, TileKind::Box}));
        using enum GameEvent::Kind;
        QVERIFY(events.contains({Ate, TookKey, PushedBox, PassedPortal, Won, DoorOpened, GateOpened,
                                 GateShut, BurrowOpened}));

        const QTemporaryDir folder;
        const Finished script =
            runToEnd(node,
                     {SOURCE_DIR "/tests/web/follow.mjs",
                      createFile(folder.filePath("games.json"), Json::list(games).toUtf8())},
                     bareEnvironment(folder.path()));
        QVERIFY2(script.status == 0, script.errors);
        const QStringList found = QString(script.output).trimmed().split(u'\n');
        for (int index = 0; index < gameCount; ++index)
            QVERIFY2(found.value(index) == expected[index],
                     qPrintable(games[index].text() + u'\n' + found.value(index) + u'\n'
                                + expected[index]));
    }
};

BEANSNAKE_SUITE(QCoreApplication, WebRulesTest)
#include "WebRulesTest.moc"

#include "core/formats/text/MapText.h"
#include "core/pilot/Autopilot.h"
#include "core/solver/round/Round.h"
#include "core/solver/round/RoundRepair.h"
#include "core/solver/search/SolveOptions.h"
#include "tests/support/WalledMaps.h"

#include <QElapsedTimer>

#include <cstdio>

using namespace beansnake;

namespace {

struct Kind
{
    const char *name;
    QSize size;
    Range walls;
    Edges edges;
    int maps;
    /// How many of those with a round the autopilot plays, and how many of the others are mended.
    int games;
};

double msSince(const QElapsedTimer &timer)
{
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// The moves of a win, or 0.
int autopilotMoves(const Level &level, int seed)
{
    RandomBeans beans(seed);
    Game game(level, beans);
    Autopilot pilot;
    for (Moves plan; game.state() == GameState::Playing && !(plan = pilot.plan(game)).isEmpty();) {
        for (const Direction move : plan)
            game.step(move, beans);
    }
    return game.state() == GameState::Won ? game.moves() : 0;
}

int blindMoves(Level level, const RoundAnswer &round, int seed)
{
    level.map.set(level.map.cellsWhere(isStart).first(), Tile::Floor);
    level.map.set(round.cells.first(), startTile(round.moves.first()));
    RandomBeans beans(seed);
    Game game(level, beans);
    while (game.state() == GameState::Playing)
        game.step(round.moves[game.moves() % round.moves.size()], beans);
    return game.moves();
}

void measure(const Kind &kind, Random &random)
{
    QMap<QString, int> verdicts;
    double slowestMs = 0;
    double slowestRepairMs = 0;
    int games = 0;
    int wins = 0;
    double share = 0;
    double worstShare = 0;
    int repairs = 0;
    int mended = 0;
    int changes = 0;
    for (int index = 0; index < kind.maps; ++index) {
        const Level level = strewnLevel(
            kind.size, kind.walls.min + random.below(kind.walls.max - kind.walls.min + 1), random,
            kind.edges == Edges::Solid, kind.edges);
        QElapsedTimer timer;
        timer.start();
        Budget budget(defaultBudget, {});
        const RoundAnswer answer = findRound(level, budget);
        slowestMs = std::max(slowestMs, msSince(timer));
        ++verdicts[verdictKeyword(answer)];
        if (answer.code == RoundAnswer::Code::BudgetSpent && qEnvironmentVariableIsSet("VERBOSE"))
            std::puts(qPrintable(mapRows(level.map).join(u'\n')));

        // A snake that starts in a dead end may be lost before its first move.
        const Arena arena(level.map, level.edges);
        if (answer.hasRound() && games < kind.games && arena.isOpen(arena.starts().first())) {
            const double own =
                double(autopilotMoves(level, ++games)) / blindMoves(level, answer, index);
            wins += own > 0 ? 1 : 0;
            share += own;
            worstShare = std::max(worstShare, own);
        } else if (!answer.hasRound() && repairs < kind.games / 4 + 1) {
            timer.start();
            Budget another(defaultBudget, {});
            const auto cells = findWallChanges(level, another);
            slowestRepairMs = std::max(slowestRepairMs, msSince(timer));
            ++repairs;
            mended += cells ? 1 : 0;
            changes += static_cast<int>(cells.value_or(QList<Cell>()).size());
        }
    }
    std::printf(
        "%-22s %d rounds, %d none, %d unknown, slowest %.1f ms; won %d of %d in %.2f of the blind moves (worst %.2f); mended %d of %d by %.1f changes, slowest %.0f ms\n",
        kind.name, verdicts["round"], verdicts["no-round"], verdicts["unknown"], slowestMs, wins,
        games, share / std::max(1, wins), worstShare, mended, repairs,
        double(changes) / std::max(1, mended), slowestRepairMs);
    std::fflush(stdout);
}

} // namespace

int main(int argc, char *argv[])
{
    Random random(QStringList(argv + 1, argv + argc).value(0, "1").toInt());
    for (const Kind &kind :
         {Kind{"10x9, 14 to 18 walls", {10, 9}, {14, 18}, Edges::Solid, 20'000, 100},
          {"10x9, up to 13", {10, 9}, {1, 13}, Edges::Solid, 5'000, 100},
          {"10x9, wrapping", {10, 9}, {4, 22}, Edges::Wrap, 2'000, 50},
          {"20x15, 10 to 30", {20, 15}, {10, 30}, Edges::Solid, 1'000, 10},
          {"40x25, 10 to 80", {40, 25}, {10, 80}, Edges::Solid, 300, 4},
          {"39x25, wrapping", {39, 25}, {10, 80}, Edges::Wrap, 50, 2}})
        measure(kind, random);
    return 0;
}

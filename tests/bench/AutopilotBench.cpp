// How well and how fast the autopilot plays.
//
//   AutopilotBench [GAMES [SEED [PART]]]
//
// PART is 30x30, empty, builtin, takeover or 256x256; all of them by default. GAMES is for 30x30,
// and the other parts play a fraction of it. Game i of each row has the seed SEED + i.

#include "core/formats/BuiltinLevels.h"
#include "core/formats/LevelFile.h"
#include "core/level/Mix.h"
#include "core/pilot/Autopilot.h"
#include "tests/support/TestLevels.h"

#include <QElapsedTimer>

#include <cmath>
#include <cstdio>
#include <ctime>

using namespace beansnake;

namespace {

struct Row
{
    QString name;
    Level level;
    /// How many random moves are tried before the autopilot takes over.
    int strayMoves = 0;
};

double cpuSeconds()
{
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

class GameTally
{
public:
    void play(const Row &row, int seed)
    {
        const double start = cpuSeconds();
        RandomBeans beans(seed);
        Game game(row.level, beans);
        stray(game, row.strayMoves, beans, seed);
        Autopilot pilot;
        while (game.state() == GameState::Playing) {
            const Moves plan = timedPlan(pilot, game);
            if (plan.isEmpty())
                break;
            for (const Direction move : plan)
                game.step(move, beans);
        }
        const double filled = 100.0 * game.player().length() / game.arena().openCount();
        ++m_games;
        m_wins += game.state() == GameState::Won ? 1 : 0;
        m_moves += game.moves();
        m_squaredMoves += std::pow(game.moves(), 2);
        m_filled += filled;
        m_beans += game.player().eaten;
        m_leastFilled = std::min(m_leastFilled, filled);
        m_seconds += cpuSeconds() - start;
        m_worstSeconds = std::max(m_worstSeconds, cpuSeconds() - start);
    }

    void print(const QString &name) const
    {
        const double mean = m_moves / m_games;
        const double variance = std::max(0.0, m_squaredMoves / m_games - mean * mean);
        std::printf(
            "%-28s %4d/%-4d %8.0f %6.0f %6.1f%% %6.1f%% %6.3f s %6.3f s %5.0f ms %5.0f ms %6.0f\n",
            qPrintable(name), m_wins, m_games, mean, std::sqrt(variance / std::max(1, m_games - 1)),
            m_filled / m_games, m_leastFilled, m_seconds / m_games, m_worstSeconds, m_worstPlanMs,
            m_worstDeafMs, m_beans / m_games);
        std::fflush(stdout);
    }

private:
    /// Makes only moves after which a random walk goes on for a while.
    static void stray(Game &game, int moves, BeanSource &beans, int seed)
    {
        Random random(seed);
        for (int count = 0; count < moves; ++count) {
            const Direction move = randomSafeMove(game, random);
            Game ahead = game;
            NoBeans none;
            ahead.step(move, none);
            for (int step = 0; step < lookahead && ahead.state() == GameState::Playing; ++step)
                ahead.step(randomSafeMove(ahead, random), none);
            if (ahead.state() == GameState::Playing)
                game.step(move, beans);
        }
    }

    Moves timedPlan(Autopilot &pilot, const Game &game)
    {
        QElapsedTimer timer;
        timer.start();
        double lastPollMs = 0;
        const auto poll = [&] {
            const double nowMs = static_cast<double>(timer.nsecsElapsed()) / 1e6;
            m_worstDeafMs = std::max(m_worstDeafMs, nowMs - std::exchange(lastPollMs, nowMs));
            return false;
        };
        const Moves plan = pilot.plan(game, poll);
        poll();
        m_worstPlanMs = std::max(m_worstPlanMs, lastPollMs);
        return plan;
    }

    static constexpr int lookahead = 40;

    int m_games = 0;
    int m_wins = 0;
    double m_moves = 0;
    double m_squaredMoves = 0;
    double m_filled = 0;
    double m_beans = 0;
    double m_leastFilled = 100;
    double m_seconds = 0;
    double m_worstSeconds = 0;
    double m_worstPlanMs = 0;
    double m_worstDeafMs = 0;
};

/// The start is in the middle.
Level emptyBoard(int width, int height, Rules rules = {.length = 1})
{
    rules.map = Map({width, height}, Tile::Floor);
    rules.map.set({width / 2, height / 2}, Tile::StartRight);
    return {rules};
}

QList<Row> otherEmptyBoards()
{
    return {
        {"3x3", emptyBoard(3, 3)},
        {"10x10", emptyBoard(10, 10)},
        {"20x15", emptyBoard(20, 15)},
        {"21x21", emptyBoard(21, 21)},
        {"20x20 wrap", emptyBoard(20, 20, {.edges = Edges::Wrap, .length = 1})},
        {"21x21 wrap", emptyBoard(21, 21, {.edges = Edges::Wrap, .length = 1})},
        {"21x21, 10 beans", emptyBoard(21, 21, {.length = 1, .beansAtOnce = 10})},
        {"21x21, length 200", emptyBoard(21, 21, {.length = 200})},
        {"20x20, growth 5", emptyBoard(20, 20, {.length = 1, .growth = 5})},
        {"21x21, growth 5", emptyBoard(21, 21, {.length = 1, .growth = 5})},
    };
}

QList<Row> builtinLevels()
{
    QList<Row> rows;
    for (const LevelPack &pack : builtinPacks()) {
        for (const LevelSource &source : pack.levels) {
            const QString &id = source.value;
            Level level = loadLevel(source)->level;
            level.target = 0;
            if (level.goal == Goal::Classic)
                rows.append({id, level});
        }
    }
    return rows;
}

QList<Row> takeovers()
{
    return {
        {"20x20, length 20, taken over", emptyBoard(20, 20, {.length = 20}), 500},
        {"15x15, length 40, taken over", emptyBoard(15, 15, {.length = 40}), 500},
        {"12x12, length 60, taken over", emptyBoard(12, 12, {.length = 60}), 500},
    };
}

QList<Row> twists()
{
    QList<Row> rows;
    for (const char *names : {"warp", "flip", "runaway", "dark", "warp flip runaway dark"})
        rows.append({names, Mix::fromKey(Mix().key() + u' ' + names)->level()});
    return rows;
}

QList<Row> largestBoards()
{
    const Level empty = emptyBoard(256, 256, {.length = 10'000, .growth = 100, .target = 300});
    Level walled = empty;
    Random random(1);
    for (const Cell cell : walled.map.cellsOf(Tile::Floor))
        walled.map.set(cell, random.below(100) == 0 ? Tile::Wall : Tile::Floor);
    walled.target = 30;
    return {{"256x256, 300 beans", empty}, {"256x256 walled, 30 beans", walled}};
}

} // namespace

int main(int argc, char *argv[])
{
    const QStringList arguments(argv + 1, argv + argc);
    const int games = arguments.value(0, "1000").toInt();
    const int seed = arguments.value(1, "1000000").toInt();
    const auto run = [&](const QString &part, int fraction, const QList<Row> &rows) {
        if (!part.startsWith(arguments.value(2)))
            return;
        for (const Row &row : rows) {
            GameTally tally;
            for (int game = 0; game < std::max(1, games / fraction); ++game)
                tally.play(row, seed + game);
            tally.print(row.name);
        }
    };

    std::puts(
        "board                          wins       moves  error  filled   least CPU/game    worst  one plan to cancel  beans");
    run("30x30", 1, {{"30x30", emptyBoard(30, 30)}});
    run("empty", 10, otherEmptyBoards());
    run("builtin", 50, builtinLevels());
    run("takeover", 10, takeovers());
    run("twists", 20, twists());
    run("256x256", 1'000, largestBoards());
    std::printf("peak memory %.0f MiB\n", memoryMiB("VmHWM"));
    return 0;
}

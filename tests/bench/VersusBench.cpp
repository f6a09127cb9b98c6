// How the rivals do against each other on the built-in arenas, and how long they think.
//
//   VersusBench [ROUNDS [SEED]]   ROUNDS for each pair of skills, and more for the player order

#include "tests/bench/Percentile.h"
#include "tests/support/RivalRounds.h"

#include <cmath>
#include <cstdio>
#include <ctime>
#include <numeric>

using namespace beansnake;

namespace {

constexpr std::array rivalSkills{Skill::Easy, Skill::Normal, Skill::Hard};

const char *nameOf(Skill skill)
{
    return playerKeywords[placeOf(skill)];
}

/// The stronger one is the first and the second player by turns.
void printDuels(Skill stronger, Skill weaker, int rounds, Random &seeds)
{
    const QList<Level> arenas = versusArenas();
    QList<int> played(arenas.size());
    QList<int> won(arenas.size());
    QList<int> lengths;
    int draws = 0;
    for (int round = 0; round < rounds; ++round) {
        const qsizetype arena = round % arenas.size();
        const int place = played[arena]++ % 2;
        QList<Skill> skills{weaker, weaker};
        skills[place] = stronger;
        const Game game = RivalRound(arenas[arena], skills, seeds.next()).play();
        won[arena] += game.winner() == place ? 1 : 0;
        draws += game.winner() ? 0 : 1;
        lengths.append(game.moves());
    }
    const int wins = std::reduce(won.cbegin(), won.cend());
    std::printf("%s beats %s in %d of %d rounds (%.1f%%), %d drawn; median %d moves, longest %d\n",
                nameOf(stronger), nameOf(weaker), wins, rounds, 100.0 * wins / rounds, draws,
                percentile(lengths, 50), percentile(lengths, 100));
    for (qsizetype arena = 0; arena < arenas.size(); ++arena)
        std::printf("  %-14s %d of %d\n", qPrintable(arenas[arena].name), won[arena],
                    played[arena]);
}

/// The starts are not passed on, so that a better one would show as well.
void printOrder(Skill skill, int snakeCount, int rounds, Random &seeds)
{
    const QList<Level> arenas = versusArenas();
    QList<int> wins(snakeCount);
    for (int round = 0; round < rounds; ++round) {
        RivalRound rivals(arenas[round % arenas.size()], QList<Skill>(snakeCount, skill),
                          seeds.next());
        if (const std::optional<int> winner = rivals.play().winner())
            ++wins[*winner];
    }
    const int decided = std::reduce(wins.cbegin(), wins.cend());
    const double share = 1.0 / snakeCount;
    std::printf("%d %-6s in %4d rounds, wins by player order:", snakeCount, nameOf(skill), rounds);
    for (const int count : std::as_const(wins))
        std::printf(" %d", count);
    std::printf(" (fair: %.0f +/- %.0f, two standard deviations)\n", decided * share,
                2 * std::sqrt(decided * share * (1 - share)));
}

void printEasyAlone(int games, Random &seeds)
{
    std::printf("easy alone, %d games an arena:\n", games);
    for (const Level &arena : versusArenas()) {
        QList<int> lengths;
        int wins = 0;
        for (int count = 0; count < games; ++count) {
            const Game game = RivalRound(arena, {Skill::Easy}, seeds.next()).play();
            lengths.append(game.moves());
            wins += game.state() == GameState::Won ? 1 : 0;
        }
        std::printf("  %-14s median %d moves", qPrintable(arena.name), percentile(lengths, 50));
        if (arena.goal == Goal::EatAll)
            std::printf(", ended by eating every bean in %d", wins);
        std::printf("\n");
    }
}

Level largestLevel()
{
    Level level{{.map = Map({sideRange.max, sideRange.max}, Tile::Floor), .length = 200}};
    for (const Cell start : {Cell(100, 100), Cell(120, 100), Cell(100, 120), Cell(120, 120)})
        level.map.set(start, Tile::StartRight);
    return level;
}

/// In processor time, so that other programs on the machine do not count.
void printTimes(const char *where, const QList<Level> &levels, Skill skill, Random &seeds)
{
    QList<double> microseconds;
    for (const Level &level : levels) {
        RivalRound round(level, QList<Skill>(maxSnakes, skill), seeds.next());
        while (!round.isOver() && round.game().moves() < 1'000) {
            Moves moves;
            for (const Snake &snake : round.game().snakes()) {
                const std::clock_t before = std::clock();
                moves.append(round.ask(snake));
                if (snake.isAlive())
                    microseconds.append(static_cast<double>(std::clock() - before) * 1e6
                                        / CLOCKS_PER_SEC);
            }
            round.step(moves);
        }
    }
    std::printf("%-6s on %s, microseconds a move: median %.0f, 99%% %.0f, worst %.0f\n",
                nameOf(skill), where, percentile(microseconds, 50), percentile(microseconds, 99),
                percentile(microseconds, 100));
}

} // namespace

int main(int argc, char **argv)
{
    const int rounds = argc > 1 ? QByteArray(argv[1]).toInt() : 200;
    if (rounds < 1) {
        std::fprintf(stderr, "Usage: VersusBench [ROUNDS [SEED]]\n");
        return 2;
    }
    Random seeds(argc > 2 ? QByteArray(argv[2]).toULongLong() : 2026);

    printDuels(Skill::Hard, Skill::Normal, rounds, seeds);
    printDuels(Skill::Normal, Skill::Easy, rounds, seeds);
    printEasyAlone(rounds, seeds);
    printOrder(Skill::Easy, 2, 10 * rounds, seeds);
    printOrder(Skill::Easy, maxSnakes, 10 * rounds, seeds);
    printOrder(Skill::Normal, 2, 3 * rounds, seeds);
    printOrder(Skill::Hard, 2, rounds, seeds);
    for (const Skill skill : rivalSkills) {
        printTimes("the arenas", versusArenas(), skill, seeds);
        printTimes("256x256", {largestLevel()}, skill, seeds);
    }
    return 0;
}

// How the rivals do against each other on the built-in arenas, and how long they think.
//
//   VersusBench [ROUNDS [SEED [PART]]]
//
// ROUNDS is for each pair of skills. PART is one of skills, feast, showdown, party, master, tron,
// baseline and times; without it, all are run.

#include "tests/bench/Percentile.h"
#include "tests/bench/TronBaseline.h"
#include "tests/support/RivalRounds.h"

#include <cmath>
#include <cstdio>
#include <ctime>
#include <numeric>

using namespace beansnake;

namespace {

constexpr std::array rivalSkills{Skill::Easy, Skill::Normal, Skill::Hard, Skill::Master};

const char *nameOf(Skill skill)
{
    return controlKeywords[std::ranges::find(allControls, Control(skill)) - allControls.begin()];
}

/// The stronger one is the first and the second player by turns.
void printDuels(Skill stronger, Skill weaker, int rounds, Random &seeds,
                const QList<Level> &arenas = versusArenas(), Mode mode = Mode::Survival)
{
    QList<int> played(arenas.size());
    QList<int> won(arenas.size());
    QList<int> lengths;
    int draws = 0;
    std::array<double, 2> eaten{};
    for (int round = 0; round < rounds; ++round) {
        const qsizetype arena = round % arenas.size();
        const int place = played[arena]++ % 2;
        QList<Skill> skills{weaker, weaker};
        skills[place] = stronger;
        const Game game =
            RivalRound(arenas[arena], skills, seeds.next(), 0, {mode, rowOf(mode).isParty}).play();
        eaten[0] += game.snakes()[place].eaten;
        eaten[1] += game.snakes()[1 - place].eaten;
        won[arena] += game.winner() == place ? 1 : 0;
        draws += game.winner() ? 0 : 1;
        lengths.append(game.moves());
    }
    const int wins = std::reduce(won.cbegin(), won.cend());
    std::printf(
        "%s: %s beats %s in %d of %d rounds (%.1f%%), %d drawn; median %d moves, longest %d; %.1f to %.1f beans\n",
        rowOf(mode).keyword, nameOf(stronger), nameOf(weaker), wins, rounds, 100.0 * wins / rounds,
        draws, percentile(lengths, 50), percentile(lengths, 100), eaten[0] / rounds,
        eaten[1] / rounds);
    for (qsizetype arena = 0; arena < arenas.size(); ++arena)
        std::printf("  %-14s %d of %d\n", qPrintable(arenas[arena].name), won[arena],
                    played[arena]);
}

/// Four normal rivals, who keep their starts.
void printMode(MatchRules rules, int rounds, Random &seeds)
{
    std::printf("%s, pickups %s, %d rounds an arena\n", rowOf(rules.mode).keyword,
                rules.hasPickups ? "on" : "off", rounds);
    for (const Level &arena : classicArenas()) {
        QList<int> seconds;
        std::array<int, maxSnakes> wins{};
        double draws = 0;
        double eatersWins = 0;
        double out = 0;
        double takedowns = 0;
        for (int round = 0; round < rounds; ++round) {
            const Game game =
                RivalRound(arena, QList<Skill>(maxSnakes, Skill::Normal), seeds.next(), 0, rules)
                    .play();
            seconds.append(static_cast<int>(game.timeMs() / 1000));
            const int most = std::ranges::max(game.snakes(), {}, &Snake::eaten).eaten;
            for (const Snake &snake : game.snakes()) {
                const int won = game.winner() == snake.index ? 1 : 0;
                wins[snake.index] += won;
                eatersWins += snake.eaten == most ? won : 0;
                out += 1.0 * snake.outSteps / game.steps() / maxSnakes;
                takedowns += snake.takedowns;
            }
            draws += game.winner() ? 0 : 1;
        }
        std::printf(
            "  %-14s median %d s, longest %d s, drawn %.0f%%, best eater wins %.0f%%, out %.1f%%, %.1f cut off, wins by start %d %d %d %d\n",
            qPrintable(arena.name), percentile(seconds, 50), percentile(seconds, 100),
            100 * draws / rounds, 100 * eatersWins / rounds, 100 * out / rounds, takedowns / rounds,
            wins[0], wins[1], wins[2], wins[3]);
    }
}

/// A stand-in for a child: it means to go as a normal rival would, but half its keys come too late.
void printClumsyAgainstEasy(Mode mode, int rounds, Random &seeds)
{
    const QList<Level> arenas = classicArenas();
    int won = 0;
    for (int count = 0; count < rounds; ++count) {
        RivalRound round(arenas[count % arenas.size()], {Skill::Normal, Skill::Easy}, seeds.next(),
                         count, {mode, true});
        while (!round.isOver()) {
            const Snake &clumsy = round.game().player();
            round.step({seeds.below(2) == 0 ? round.ask(clumsy) : clumsy.heading(),
                        round.ask(round.game().snakes().last())});
        }
        won += round.game().winner() == 0 ? 1 : 0;
    }
    std::printf("%s: a clumsy player beats easy in %d of %d rounds\n", rowOf(mode).keyword, won,
                rounds);
}

QList<Level> tronArenas()
{
    QList<Level> arenas = classicArenas();
    std::ranges::transform(arenas, arenas.begin(), withStillTails);
    return arenas;
}

void printAgainstBaseline(Skill skill, int rounds, Random &seeds)
{
    constexpr double baselineMs = 10;
    const QList<Level> arenas = tronArenas();
    int won = 0;
    int drawn = 0;
    std::array<QList<double>, 2> spentMs;
    for (int count = 0; count < rounds; ++count) {
        const int place = static_cast<int>(count / arenas.size() % 2);
        RivalRound round(arenas[count % arenas.size()], {skill, skill}, seeds.next());
        TronBaseline baseline(baselineMs);
        while (!round.isOver()) {
            Moves moves;
            for (const Snake &snake : round.game().snakes()) {
                const std::clock_t before = std::clock();
                moves.append(snake.index == place ? round.ask(snake)
                                                  : baseline.nextMove(round.game(), snake));
                spentMs[snake.index == place ? 0 : 1].append(
                    static_cast<double>(std::clock() - before) * 1e3 / CLOCKS_PER_SEC);
            }
            round.step(moves);
        }
        won += round.game().winner() == place ? 1 : 0;
        drawn += round.game().winner() ? 0 : 1;
    }
    std::printf(
        "%s against the baseline: won %d, drew %d, lost %d; median %.1f and %.1f ms a move\n",
        nameOf(skill), won, drawn, rounds - won - drawn, percentile(spentMs[0], 50),
        percentile(spentMs[1], 50));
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
        while (!round.isOver() && round.game().moves() < (skill == Skill::Master ? 100 : 1'000)) {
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
        std::fprintf(stderr, "Usage: VersusBench [ROUNDS [SEED [PART]]]\n");
        return 2;
    }
    Random seeds(argc > 2 ? QByteArray(argv[2]).toULongLong() : 2026);

    const auto wants = [&](const char *part) { return argc < 4 || qstrcmp(argv[3], part) == 0; };
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    if (wants("skills")) {
        printDuels(Skill::Hard, Skill::Normal, rounds, seeds);
        printDuels(Skill::Normal, Skill::Easy, rounds, seeds);
        printEasyAlone(rounds, seeds);
        printOrder(Skill::Easy, 2, 10 * rounds, seeds);
        printOrder(Skill::Easy, maxSnakes, 10 * rounds, seeds);
        printOrder(Skill::Normal, 2, 3 * rounds, seeds);
        printOrder(Skill::Hard, 2, rounds, seeds);
    }
    for (const Mode mode : {Mode::Feast, Mode::Showdown}) {
        if (wants(rowOf(mode).keyword)) {
            printClumsyAgainstEasy(mode, rounds, seeds);
            printMode({mode, true}, rounds, seeds);
            printMode({mode, false}, rounds, seeds);
        }
        for (std::size_t skill = 1; skill < rivalSkills.size() && wants("party"); ++skill)
            printDuels(rivalSkills[skill], rivalSkills[skill - 1], rounds, seeds, classicArenas(),
                       mode);
    }
    if (wants("master"))
        printDuels(Skill::Master, Skill::Hard, rounds, seeds);
    if (wants("tron"))
        printDuels(Skill::Master, Skill::Hard, rounds, seeds, tronArenas());
    if (wants("baseline")) {
        printAgainstBaseline(Skill::Master, rounds, seeds);
        printAgainstBaseline(Skill::Hard, rounds, seeds);
    }
    for (std::size_t skill = 0; skill < rivalSkills.size() && wants("times"); ++skill) {
        printTimes("the arenas", versusArenas(), rivalSkills[skill], seeds);
        printTimes("256x256", {largestLevel()}, rivalSkills[skill], seeds);
    }
    return 0;
}

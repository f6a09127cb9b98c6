// How well and how fast the solver decides levels.
//
//   SolverBench [COUNT [SEED [KIND]]]   that many generated levels of each kind, then the largest
//   maps SolverBench FILE [KIND]             one JSON object a line, with "class", "level" and
//   maybe "best"

#include "core/formats/LevelFile.h"
#include "core/level/Scatter.h"
#include "core/solver/Solver.h"
#include "tests/bench/DrawnKinds.h"
#include "tests/bench/LevelKinds.h"
#include "tests/support/TestLevels.h"

#include <QElapsedTimer>
#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMap>

#include <cstdio>

using namespace beansnake;

namespace {

struct Tally
{
    std::array<int, 4> verdicts{};
    int quickWins = 0;
    /// Summed over the wins, in percent.
    double overBound = 0;
    double overBest = 0;
    double worstSeconds = 0;
    double worstDeafMs = 0;

    void add(const Level &level, int bestKnown)
    {
        QElapsedTimer timer;
        timer.start();
        const auto nowMs = [&] { return static_cast<double>(timer.nsecsElapsed()) / 1e6; };
        double lastPollMs = 0;
        const auto poll = [&](qint64 /*states*/) {
            worstDeafMs = std::max(worstDeafMs, nowMs() - std::exchange(lastPollMs, nowMs()));
            return false;
        };
        std::optional<double> firstWinMs;
        const Solution solution = solve(level, {.shouldStop = poll, .onWin = [&](const Solution &) {
                                                    firstWinMs = firstWinMs.value_or(nowMs());
                                                }});
        poll(0);

        ++verdicts[static_cast<int>(solution.verdict)];
        worstSeconds = std::max(worstSeconds, nowMs() / 1e3);
        quickWins += firstWinMs && *firstWinMs <= 100 ? 1 : 0;
        const auto moves = static_cast<double>(solution.moves.size());
        if (solution.isWin()) {
            overBound += 100 * (moves / solution.lowerBound - 1);
            overBest += bestKnown > 0 ? 100 * (moves / bestKnown - 1) : 0;
        }
        if (qEnvironmentVariableIsSet("VERBOSE")) {
            std::printf("%s %.0f/%d best %d, %.0f ms, first %.0f ms, %lld states\n",
                        qPrintable(keyword(solution.verdict)), moves, solution.lowerBound,
                        bestKnown, nowMs(), firstWinMs.value_or(-1), solution.states);
        }
    }

    void print(const QString &kind) const
    {
        const int wins = std::max(1, verdicts[0] + verdicts[1]);
        std::printf("%-12s %7d %8d %10d %7d %10d %9.2f%% %8.2f%% %7.2f s %6.0f ms\n",
                    qPrintable(kind), verdicts[0], verdicts[1], verdicts[2], verdicts[3], quickWins,
                    overBound / wins, overBest / wins, worstSeconds, worstDeafMs);
        std::fflush(stdout);
    }
};

void runFile(const QString &path, const QString &onlyKind)
{
    QMap<QString, Tally> tallies;
    for (const QByteArray &line : fileContents(path).trimmed().split('\n')) {
        const QJsonObject entry = QJsonDocument::fromJson(line).object();
        if (entry["class"].toString().startsWith(onlyKind))
            tallies[entry["class"].toString()].add(
                parseLevel(QJsonDocument(entry["level"].toObject()).toJson())->level,
                entry["best"].toInt());
    }
    for (const auto &[kind, tally] : tallies.asKeyValueRange())
        tally.print(kind);
}

void runGenerated(int count, int seed, const QString &onlyKind)
{
    for (const QString kind : drawnKinds) {
        Random random(seed);
        Tally tally;
        for (int index = 0; index < count && kind.startsWith(onlyKind); ++index)
            tally.add(drawLevel(kind, random), 0);
        if (kind.startsWith(onlyKind))
            tally.print(kind);
    }
    for (const QString kind : levelKinds) {
        if (!kind.startsWith(onlyKind))
            continue;
        Random random(seed);
        Tally tally;
        for (int index = 0; index < (kind == "tiny"                            ? 20 * count
                                     : kind == "large" || kind == "big-pieces" ? (count + 3) / 4
                                                                               : count);
             ++index)
            tally.add(generateLevel(kind, random), 0);
        tally.print(kind);
    }
    if (!QString("256x256").startsWith(onlyKind))
        return;
    Random random(seed);
    Tally tally;
    Random pieceRandom(seed);
    Tally withPieces;
    for (const int wallPercent : {0, 3}) {
        for (const int beans : {20, 240, 1'000, 10'000, 65'535}) {
            Level level{{.map = Map({256, 256}, Tile::Floor), .goal = Goal::EatAll}};
            for (const Cell cell : level.map.cells())
                level.map.set(cell, random.below(100) < wallPercent ? Tile::Wall : Tile::Floor);
            level.map.set({100, 100}, Tile::StartRight);
            scatterBeans(level, beans, random);
            tally.add(level, 0);
            addPieces(level, 200, pieceRandom);
            withPieces.add(level, 0);
        }
    }
    tally.print("256x256");
    withPieces.print("256+pieces");
}

} // namespace

int main(int argc, char *argv[])
{
    const QStringList arguments(argv + 1, argv + argc);
    std::puts(
        "kind         optimal winnable unwinnable unknown win<100ms over bound over best   slowest  to cancel");
    if (QFile::exists(arguments.value(0)))
        runFile(arguments[0], arguments.value(1));
    else
        runGenerated(arguments.value(0, "40").toInt(), arguments.value(1, "1").toInt(),
                     arguments.value(2));
    std::printf("peak memory %.0f MiB\n", memoryMiB("VmHWM"));
    return 0;
}

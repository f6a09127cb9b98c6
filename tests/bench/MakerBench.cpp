#include "core/art/board/LevelPicture.h"
#include "core/solver/analysis/Careless.h"
#include "core/solver/analysis/Difficulty.h"
#include "core/solver/analysis/Needs.h"
#include "core/solver/maker/PuzzleMaker.h"
#include "tests/bench/Percentile.h"

#include <QGuiApplication>

#include <cstdio>
#include <ctime>

using namespace beansnake;

namespace {

/// How many kinds of door, gate, box and portal it has, or nothing unless all are proved needed.
std::optional<qsizetype> countNeededKinds(const Level &level, Budget &budget)
{
    QList<Need> parts = partsOf(level, false);
    const auto kindAt = [&](const Need &part) { return kindOf(level.map.at(part.cells.first())); };
    parts.removeIf([&](const Need &part) {
        return kindAt(part) == TileKind::Key || kindAt(part) == TileKind::Plate;
    });
    QSet<int> kinds;
    for (const Need &part : findNeeds(level, level.solution, parts, budget)) {
        if (!part.isProved)
            return std::nullopt;
        kinds.insert(static_cast<int>(kindAt(part)));
    }
    return kinds.size();
}

} // namespace

/// Takes the number of seeds for each difficulty, and a folder for pictures.
int main(int argc, char **argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    const int seeds = QGuiApplication::arguments().value(1, "20").toInt();
    const QString pictures = QGuiApplication::arguments().value(2);
    QMap<QString, int> tricks;
    std::puts("difficulty | median ms | slowest ms | mean par | careless wins, mean % | need all "
              "pieces | and two kinds | rated as asked");
    for (int difficulty = difficultyRange.min; difficulty <= difficultyRange.max; ++difficulty) {
        QList<double> times;
        double moves = 0;
        double careless = 0;
        int needAll = 0;
        int needTwoKinds = 0;
        int asAsked = 0;
        for (int seed = 0; seed < seeds; ++seed) {
            const std::clock_t start = std::clock();
            const Level level = *makePuzzle({static_cast<std::uint64_t>(seed), difficulty});
            times.append(1'000 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
            Budget budget(200'000'000, {});
            moves += static_cast<double>(level.solution.size());
            careless += countCarelessWins(level, 100, 100, budget);
            const std::optional<qsizetype> kinds = countNeededKinds(level, budget);
            needAll += kinds ? 1 : 0;
            needTwoKinds += kinds.value_or(0) >= 2 ? 1 : 0;
            const Solution best = solveWithin(level, {}, budget);
            asAsked += estimateDifficulty(level, best, budget).grade == difficulty ? 1 : 0;
            tricks[level.description] += difficulty >= 3 ? 1 : 0;
            if (!pictures.isEmpty())
                levelPicture(level, Theme::of(ThemeId::Garden), 24, Qt::white)
                    .save(pictures + u'/' + level.name.mid(1) + ".png");
        }
        std::printf("%d | %.0f | %.0f | %.0f | %.1f | %d | %d | %d\n", difficulty,
                    percentile(times, 50), std::ranges::max(times), moves / seeds, careless / seeds,
                    needAll, needTwoKinds, asAsked);
    }
    std::puts("trick | puzzles from difficulty 3");
    for (auto trick = tricks.cbegin(); trick != tricks.cend(); ++trick)
        std::printf("%s | %d\n", qPrintable(trick.key()), trick.value());
    return 0;
}

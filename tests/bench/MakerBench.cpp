#include "core/art/board/LevelPicture.h"
#include "core/solver/analysis/Careless.h"
#include "core/solver/analysis/Difficulty.h"
#include "core/solver/maker/Patience.h"
#include "core/solver/maker/PuzzleMaker.h"
#include "tests/bench/Percentile.h"

#include <QElapsedTimer>
#include <QGuiApplication>

#include <cstdio>

using namespace beansnake;

/// Takes the number of seeds for each difficulty, and a folder for pictures.
int main(int argc, char **argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    const int seeds = QGuiApplication::arguments().value(1, "120").toInt();
    const QString pictures = QGuiApplication::arguments().value(2);
    std::puts(
        "difficulty | median ms | slowest ms | mean par | careless wins, mean % | worst % | mean patience");
    for (int difficulty = difficultyRange.min; difficulty <= difficultyRange.max; ++difficulty) {
        QList<double> times;
        double moves = 0;
        double careless = 0;
        int worst = 0;
        double estimates = 0;
        for (int seed = 0; seed < seeds; ++seed) {
            QElapsedTimer timer;
            timer.start();
            const Level level = *makePuzzle({static_cast<std::uint64_t>(seed), difficulty});
            times.append(static_cast<double>(timer.elapsed()));
            Budget budget(200'000'000, {});
            const int wins = countCarelessWins(level, 400, 400, budget) / 4;
            moves += static_cast<double>(level.solution.size());
            careless += wins;
            worst = std::max(worst, wins);
            estimates += gradeByPatience(level, budget);
            if (!pictures.isEmpty())
                levelPicture(level, Theme::of(ThemeId::Garden), 24, Qt::white)
                    .save(pictures + u'/' + level.name.mid(1) + ".png");
        }
        std::printf("%d | %.0f | %.0f | %.0f | %.1f | %d | %.1f\n", difficulty,
                    percentile(times, 50), std::ranges::max(times), moves / seeds, careless / seeds,
                    worst, estimates / seeds);
    }
    return 0;
}

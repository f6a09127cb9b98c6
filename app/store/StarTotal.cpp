#include "app/store/StarTotal.h"

#include "app/store/LevelKeys.h"
#include "app/store/Progress.h"
#include "core/formats/BuiltinLevels.h"
#include "core/formats/LevelFile.h"

namespace beansnake {

namespace {

QList<std::pair<QString, int>> readKeysAndPars()
{
    QList<std::pair<QString, int>> levels;
    for (const LevelPack &pack : builtinPacks()) {
        for (const LevelSource &source : pack.levels) {
            const Level level = loadLevel(source)->level;
            if (level.goal == Goal::EatAll || level.target > 0)
                levels.append({progressKey(level), static_cast<int>(level.solution.size())});
        }
    }
    return levels;
}

} // namespace

int totalStars(const Progress &progress)
{
    static const QList<std::pair<QString, int>> levels = readKeysAndPars();
    int total = 0;
    for (const auto &[key, par] : levels)
        total += progress.stars(key, par);
    return total;
}

} // namespace beansnake

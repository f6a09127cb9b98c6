#include "core/pilot/fill/Situation.h"

namespace beansnake {

Situation Situation::of(const Game &game, const FloorGraph &floor)
{
    const Snake &snake = game.player();
    Situation situation{
        .behind = floor.neighbour(floor.nodeAt(snake.head()), opposite(snake.heading())),
        .growthOwed = snake.growthOwed,
        .growth = game.level().growth,
        .nextBeanWins = game.beanGoal() == snake.eaten + 1,
        .fillingWins = game.level().goal == Goal::Classic,
    };
    situation.body.reserve(snake.length());
    for (qsizetype index = snake.body.firstIndex(); index <= snake.body.lastIndex(); ++index)
        situation.body.push_back(floor.nodeAt(snake.body.at(index).cell));
    for (const Cell bean : game.beans().cells())
        situation.beans.push_back(floor.nodeAt(bean));
    std::ranges::sort(situation.beans);
    return situation;
}

Nodes Situation::upToBean(Nodes path) const
{
    const auto bean = std::ranges::find_if(path, [this](int node) { return hasBean(node); });
    if (bean != path.end())
        path.erase(bean + 1, path.end());
    return path;
}

Situation Situation::after(const Nodes &path) const
{
    Situation next = *this;
    if (path.empty())
        return next;
    next.body.insert(next.body.end(), path.begin(), path.end());
    next.behind = next.body[next.body.size() - 2];

    const int moves = static_cast<int>(path.size());
    const int fed = fullLength() + (std::erase(next.beans, path.back()) > 0 ? growth : 0);
    const int grown = lengthAfter(lengthAfter(length(), fullLength(), moves - 1), fed);
    next.growthOwed = fed - grown;
    next.body.erase(next.body.begin(), next.body.end() - grown);
    return next;
}

} // namespace beansnake

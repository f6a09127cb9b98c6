#include "core/check/Turns.h"

#include "core/game/Pace.h"

namespace beansnake {

namespace {

/// The beans, and the burrows if that is all of them, that are out of reach with turns that many
/// moves apart.
QList<Cell> goalsOutOfReach(const Arena &arena, int gap)
{
    struct Head
    {
        Cell cell;
        Direction heading = Direction::Up;
        /// The moves until it may turn again.
        int rest = 0;
    };

    const Map &map = arena.map();
    const Cell start = arena.starts().first();
    // For each heading, the least rest with which a cell has been entered.
    std::vector leastRest(allDirections.size(), Grid<int>(map.size(), gap));
    for (QList<Head> heads{{start, *startHeading(map.at(start))}}; !heads.isEmpty();) {
        const Head head = heads.takeFirst();
        for (const Direction move : allDirections) {
            const bool turns = needsAKey(arena, head.cell, head.heading, move);
            const Passage way = arena.passage(head.cell, move);
            if (arena.headingAfter(head.cell, head.heading, move) != move
                || (turns && head.rest > 0) || way.obstacle != Obstacle::None)
                continue;
            const int rest = turns ? gap - 1 : std::max(0, head.rest - 1);
            if (Grid<int> &least = leastRest[static_cast<int>(move)]; rest < least.at(way.to)) {
                least.set(way.to, rest);
                heads.append({way.to, move, rest});
            }
        }
    }
    const auto isReached = [&](Cell cell) {
        return std::ranges::any_of(leastRest,
                                   [&](const Grid<int> &least) { return least.at(cell) < gap; });
    };
    QList<Cell> goals = map.cellsOf(Tile::Bean);
    goals.removeIf(isReached);
    const QList<Cell> burrows = map.cellsOf(tileOf(TileKind::Burrow));
    return std::ranges::any_of(burrows, isReached) ? goals : goals + burrows;
}

} // namespace

int moveMsAfter(const Level &level, int eaten)
{
    const int rise = level.speedUp > 0 && level.speed != stepByStep ? eaten / level.speedUp : 0;
    return moveIntervalMs(std::min(level.speed + rise, timedSpeedRange.max));
}

std::optional<Hurry> findHurry(const Level &level, const Arena &arena, int underMs)
{
    const int moveMs = moveIntervalMs(level.speed);
    if (level.goal != Goal::EatAll || level.speed == stepByStep || moveMs >= underMs
        || arena.starts().isEmpty() || !goalsOutOfReach(arena, 1).isEmpty())
        return std::nullopt;
    for (int gap = 1; gap * moveMs < underMs; ++gap) {
        if (const QList<Cell> goals = goalsOutOfReach(arena, gap + 1); !goals.isEmpty())
            return Hurry{gap * moveMs, goals};
    }
    return std::nullopt;
}

} // namespace beansnake

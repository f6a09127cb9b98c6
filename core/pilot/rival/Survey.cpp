#include "core/pilot/rival/Survey.h"

#include "core/game/Growth.h"

#include <limits>

namespace beansnake {

namespace {

void addCell(Territory &territory, bool hasBean, int distance)
{
    ++territory.room;
    if (!hasBean)
        return;
    ++territory.beans;
    if (!territory.nearestBean)
        territory.nearestBean = distance;
}

} // namespace

bool isClearBy(const Game &game, Cell cell, int moves)
{
    const std::optional<int> segment = game.segmentAt(cell);
    if (!segment)
        return true;
    const Snake &owner = game.snakeAt(cell);
    return movesUntilFree(static_cast<int>(owner.body.lastIndex()) - *segment, owner.fullLength())
           <= moves;
}

QRect lastingArea(const Game &game, qint64 aheadMs)
{
    const QRect later = game.openArea(aheadMs);
    return later.isEmpty() ? game.openArea() : later;
}

int distanceTo(QRect area, Cell cell)
{
    return std::max({0, area.left() - cell.x(), cell.x() - area.right()})
           + std::max({0, area.top() - cell.y(), cell.y() - area.bottom()});
}

Survey::Race Survey::race(const Game &game, Cell mine, const FewCells &theirs, int sight)
{
    return flood(game, mine, theirs, sight, [](const Race &) { return false; });
}

Territory Survey::explore(const Game &game, Cell mine, const FewCells &theirs, int sight,
                          int roomWanted)
{
    const auto isSettled = [roomWanted](const Race &race) {
        return race.mine.isEnclosed || (race.mine.nearestBean && race.mine.room >= roomWanted);
    };
    return flood(game, mine, theirs, sight, isSettled).mine;
}

template <typename Test>
Survey::Race Survey::flood(const Game &game, Cell mine, const FewCells &theirs, int sight,
                           Test isSettled)
{
    prepare(game.level().map.size(), sight);
    claim(mine, Mine);
    for (const Cell cell : theirs)
        claim(cell, Theirs);

    Race result;
    int seen = 0;
    for (int distance = 1;; ++distance) {
        unsigned advancing = 0;
        for (const Cell cell : m_front) {
            const std::uint8_t sides = m_claims.at(cell).sides;
            if (sides == Both)
                continue;
            advancing |= sides;
            addCell(sides == Mine ? result.mine : result.theirs,
                    game.hasBean(cell) || game.hasPickup(cell), distance);
        }
        seen += static_cast<int>(m_front.size());
        result.mine.isEnclosed = (advancing & Mine) == 0;
        result.theirs.isEnclosed = (advancing & Theirs) == 0;
        if (advancing == 0 || seen >= sight || isSettled(result))
            return result;
        spread(game, distance + 1);
    }
}

void Survey::prepare(QSize boardSize, int sight)
{
    // Each wave but the last claims a cell, which bounds the numbers that a flood uses up.
    const bool wavesRunOut = m_wave > std::numeric_limits<std::uint32_t>::max() - sight - 2;
    if (m_claims.size() != boardSize || wavesRunOut) {
        m_claims = Grid<Claim>(boardSize, {});
        m_wave = 0;
    }
    m_firstWave = ++m_wave;
    m_front.clear();
}

void Survey::claim(Cell cell, std::uint8_t sides)
{
    const Claim earlier = m_claims.at(cell);
    if (earlier.wave < m_firstWave) {
        m_claims.set(cell, {m_wave, sides});
        m_front.push_back(cell);
    } else if (earlier.wave == m_wave) {
        const auto all = static_cast<std::uint8_t>(earlier.sides | sides);
        m_claims.set(cell, {m_wave, m_winsTies && all == Both ? std::uint8_t{Mine} : all});
    }
}

void Survey::spread(const Game &game, int distance)
{
    ++m_wave;
    m_lastFront.swap(m_front);
    m_front.clear();
    const Map &map = game.arena().map();
    // Room that is about to close is no room, but for the way out of it.
    const QRect open = game.openArea();
    const QRect lasting = lastingArea(game, closingWarningMs);
    for (const Cell cell : m_lastFront) {
        const std::uint8_t sides = m_claims.at(cell).sides;
        for (const Direction direction : allDirections) {
            // Most steps lead to plain floor, which is quicker to see than to ask the arena.
            Cell next = cell + offset(direction);
            if (!map.contains(next) || !isFloor(map.at(next))) {
                const Passage way = game.arena().passage(cell, direction);
                if (way.obstacle != Obstacle::None)
                    continue;
                next = way.to;
            }
            if ((lasting.contains(next)
                 || (open.contains(next) && distanceTo(lasting, next) < distanceTo(lasting, cell)))
                && isClearBy(game, next, distance))
                claim(next, sides);
        }
    }
}

} // namespace beansnake

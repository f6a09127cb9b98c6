#pragma once

#include "core/game/Game.h"

#include <ctime>

namespace beansnake {

/// A plain program of the kind that won the Tron contest of 2010, for the master to be measured
/// against: alpha-beta with iterative deepening, the cells and edges that each side reaches first,
/// only the best chain of chambers, and filling with a chessboard bound once the two are cut off.
/// It goes by the clock, plays duels in which no tail moves, and shares no code with the master.
class TronBaseline
{
public:
    explicit TronBaseline(double msPerMove)
        : m_ticks(static_cast<std::clock_t>(msPerMove * CLOCKS_PER_SEC / 1000))
    {
    }

    Direction nextMove(const Game &game, const Snake &snake)
    {
        read(game, snake);
        m_deadline = std::clock() + m_ticks;
        m_isLate = false;
        m_first.fill(0);
        distancesFrom(m_heads[0], m_distances[0]);
        const bool isAlone = std::ranges::none_of(
            m_next[m_heads[1]], [this](int cell) { return m_distances[0][cell] != far; });
        int chosen = static_cast<int>(snake.heading());
        for (int depth = 1; depth < deepest / 2; ++depth) {
            const int value = isAlone ? fill(depth, 0) : search(2 * depth, 0, -won - 1, won + 1);
            if (m_isLate || (value == -won && depth > 1))
                break;
            chosen = m_first[0];
            if (value == won)
                break;
        }
        return allDirections[chosen];
    }

private:
    static constexpr int far = 1'000'000;
    static constexpr int won = 100'000'000;
    static constexpr int deepest = 200;

    struct Space
    {
        std::array<int, 2> colours{};
        int edges = 0;
        /// The worth of the best chain of chambers beyond.
        int beyond = 0;
    };

    void read(const Game &game, const Snake &snake)
    {
        const Map &map = game.level().map;
        const auto index = [&](Cell cell) { return cell.y() * map.width() + cell.x(); };
        // One cell more stands for every wall.
        const int wall = map.width() * map.height();
        m_width = map.width();
        m_next.assign(wall + 1, {wall, wall, wall, wall});
        m_isTaken.assign(wall + 1, 1);
        for (const Cell cell : map.cellsWhere(isFloor)) {
            m_isTaken[index(cell)] = game.hasSegment(cell) ? 1 : 0;
            for (int way = 0; way < 4; ++way) {
                const Passage passage = game.arena().passage(cell, allDirections[way]);
                m_next[index(cell)][way] =
                    passage.obstacle == Obstacle::None ? index(passage.to) : wall;
            }
        }
        m_heads = {index(snake.head()), index(game.snakes()[1 - snake.index].head())};
    }

    void distancesFrom(int head, std::vector<int> &distances)
    {
        distances.assign(m_next.size(), far);
        distances[head] = 0;
        m_queue.assign(1, head);
        for (std::size_t at = 0; at < m_queue.size(); ++at) {
            for (const int to : m_next[m_queue[at]]) {
                if (m_isTaken[to] == 0 && distances[to] == far) {
                    distances[to] = distances[m_queue[at]] + 1;
                    m_queue.push_back(to);
                }
            }
        }
    }

    int colourOf(int cell) const { return (cell % m_width + cell / m_width) % 2; }

    Space walk(int cell, int side, int &lowest)
    {
        Space space;
        lowest = m_order[cell] = ++m_visits;
        ++space.colours[colourOf(cell)];
        for (const int to : m_next[cell]) {
            space.edges += m_isTaken[to] == 0 ? 1 : 0;
            if (m_order[to] != 0) {
                lowest = std::min(lowest, m_order[to]);
            } else if (m_distances[side][to] < m_distances[1 - side][to]) {
                int reached = 0;
                Space part = walk(to, side, reached);
                lowest = std::min(lowest, reached);
                if (reached >= m_order[cell]) {
                    const int cells = std::min(2 * part.colours[colourOf(to)],
                                               2 * part.colours[1 - colourOf(to)] + 1);
                    part.beyond += cells * m_cellWorth + part.edges * m_edgeWorth;
                } else {
                    space.colours = {space.colours[0] + part.colours[0],
                                     space.colours[1] + part.colours[1]};
                    space.edges += part.edges;
                }
                space.beyond = std::max(space.beyond, part.beyond);
            }
        }
        return space;
    }

    int worthOf(int side)
    {
        int lowest = 0;
        m_order.assign(m_next.size(), 0);
        m_visits = 0;
        return walk(m_heads[side], side, lowest).beyond;
    }

    int evaluate(bool isAlone)
    {
        m_isLate = m_isLate || (++m_positions % 16 == 0 && std::clock() > m_deadline);
        distancesFrom(m_heads[0], m_distances[0]);
        distancesFrom(m_heads[1], m_distances[1]);
        const bool areApart = std::ranges::none_of(
            m_next[m_heads[1]], [this](int cell) { return m_distances[0][cell] != far; });
        m_cellWorth = areApart ? 2'000 : 55;
        m_edgeWorth = areApart ? 1 : 194;
        return worthOf(0) - (isAlone ? 0 : worthOf(1));
    }

    int fill(int depth, int ply)
    {
        if (depth == 0)
            return evaluate(true);
        const int from = m_heads[0];
        int best = 0;
        for (int way = 0; way < 4 && !m_isLate; ++way) {
            if (const int to = m_next[from][way]; m_isTaken[to] == 0) {
                m_isTaken[m_heads[0] = to] = 1;
                if (const int value = 2'000 + fill(depth - 1, ply + 1); value > best) {
                    best = value;
                    m_first[ply] = way;
                }
                m_isTaken[to] = 0;
            }
        }
        m_heads[0] = from;
        return best;
    }

    bool canMove(int side) const
    {
        return std::ranges::any_of(m_next[m_heads[side]],
                                   [this](int to) { return m_isTaken[to] == 0; });
    }

    int search(int depth, int ply, int alpha, int beta)
    {
        const int side = ply % 2;
        if (side == 0 && !(canMove(0) && canMove(1)))
            return canMove(0) ? won : canMove(1) ? -won : 0;
        if (depth == 0)
            return evaluate(false);
        const int from = m_heads[side];
        const int first = m_first[ply];
        for (int turn = 0; turn < 4 && alpha < beta && !m_isLate; ++turn) {
            const int way = (first + turn) % 4;
            const int to = m_next[from][way];
            int value = 0; // the second to move may meet the first, which is a draw
            if (m_isTaken[to] == 0) {
                m_isTaken[m_heads[side] = to] = 1;
                value = -search(depth - 1, ply + 1, -beta, -alpha);
                m_isTaken[to] = 0;
                m_heads[side] = from;
            } else if (side == 0 || to != m_heads[0]) {
                continue;
            }
            if (value > alpha) {
                alpha = value;
                m_first[ply] = way;
            }
        }
        return alpha;
    }

    std::clock_t m_ticks;
    std::clock_t m_deadline = 0;
    bool m_isLate = false;
    unsigned m_positions = 0;
    int m_width = 0;
    int m_visits = 0;
    int m_cellWorth = 0;
    int m_edgeWorth = 0;
    std::array<int, 2> m_heads{};
    std::array<int, deepest> m_first{};
    std::vector<std::array<int, 4>> m_next;
    std::vector<char> m_isTaken;
    std::array<std::vector<int>, 2> m_distances;
    std::vector<int> m_queue;
    std::vector<int> m_order;
};

} // namespace beansnake

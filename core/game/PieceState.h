#pragma once

#include "core/game/Move.h"

#include <QSet>

namespace beansnake {

/// What a game has made of its level's pieces.
class PieceState
{
public:
    explicit PieceState(const Arena &arena);

    /// Those not taken.
    const QSet<Cell> &keys() const { return m_keys; }
    const QSet<Cell> &boxes() const { return m_boxes; }
    Switches switches() const { return m_switches; }

    /// Follows a move that was made, and the cell that the tail left in it.
    void follow(const Map &map, const Move &move, std::optional<Cell> vacated);

    bool operator==(const PieceState &) const = default;

private:
    void weigh(Tile tile, int weight);

    /// How many things lie on each pair's plates.
    std::array<int, pairCount> m_weights{};
    QSet<Cell> m_keys;
    QSet<Cell> m_boxes;
    Switches m_switches = 0;
};

} // namespace beansnake

#pragma once

#include "core/game/Move.h"

#include <QSet>

namespace beansnake {

/// What a game has made of its level's pieces.
class PieceState
{
public:
    explicit PieceState(const Arena &arena);

    /// The keys that still lie on the board.
    const QSet<Cell> &keys() const { return m_keys; }
    const QSet<Cell> &boxes() const { return m_boxes; }
    Switches switches() const { return m_switches; }

    void takeKey(Cell cell, Switches opened);
    void moveBox(const Map &map, Cell from, Cell to);
    /// Something comes to lie on that tile, or with -1 leaves it.
    void weigh(Tile tile, int weight);

    bool operator==(const PieceState &) const = default;

private:
    /// How many things lie on each pair's plates.
    std::array<int, pairCount> m_weights{};
    QSet<Cell> m_keys;
    QSet<Cell> m_boxes;
    Switches m_switches = 0;
};

} // namespace beansnake

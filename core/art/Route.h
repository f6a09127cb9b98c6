#pragma once

#include "core/art/Theme.h"
#include "core/game/Game.h"

#include <QPainter>

namespace beansnake {

/// Where some moves take the snake, for drawing.
struct Route
{
    struct Hop
    {
        Cell from;
        Cell to;
        Direction direction = Direction::Right;

        bool operator==(const Hop &) const = default;
    };

    QList<Hop> hops;
    /// In the order eaten.
    QList<Cell> beans;

    static Route of(Game game, const Moves &moves);
    static Route toNextBean(const Game &game, const Moves &moves);

    /// Units are device pixels.
    void paintLine(QPainter &painter, const Theme &theme, int cellSize, QRect exposedCells) const;
    /// Left out where the cells are too small to read them.
    void paintBeanNumbers(QPainter &painter, const Theme &theme, int cellSize,
                          QRect exposedCells) const;

    bool operator==(const Route &) const = default;
};

} // namespace beansnake

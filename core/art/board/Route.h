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
        /// How far from the middle of its cells it runs, so that passes lie apart.
        int lane = 0;

        bool operator==(const Hop &) const = default;
    };

    QList<Hop> hops;
    /// Those of the boxes that it pushes.
    QList<Hop> pushes;
    /// In the order eaten.
    QList<Cell> beans;

    /// How many beans were eaten before this route, so that the numbers go on from there.
    int beansBefore = 0;

    static Route of(Game game, const Moves &moves);
    static Route toNextBean(const Game &game, const Moves &moves);

    /// Through those cells and back to the first.
    static Route round(const QList<Cell> &cells, const Moves &moves);

    /// Units are device pixels.
    void paintLine(QPainter &painter, const Theme &theme, int cellSize, QRect exposedCells) const;
    /// Left out where the cells are too small to read them.
    void paintBeanNumbers(QPainter &painter, const Theme &theme, int cellSize,
                          QRect exposedCells) const;

    bool operator==(const Route &) const = default;
};

} // namespace beansnake

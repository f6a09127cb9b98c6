#pragma once

#include "core/art/TwistFigures.h"
#include "core/art/board/TilePainter.h"
#include "core/art/snake/SnakePainter.h"

#include <map>

namespace beansnake {

/// Draws a level's board with its rim on a clear ground, at any moment of a game.
class Scene
{
public:
    /// The theme must be in no scenery.
    Scene(const Level &level, const Theme &theme, int cellSize);
    /// The largest cell within the range with which it fits, or else the smallest.
    static int cellSizeFor(const Level &level, QSize pixels, Range cellSizes);

    const Theme &theme() const { return m_tiles.theme(); }
    QSize size() const;
    /// With all that lies on that map.
    QImage picture(const Map &map);
    /// Only its floor and walls.
    QImage ground(Map map);
    /// That far into the step that led to the game, from 0 to 1. It may be an empty one.
    void paint(QPainter &painter, const Game &game, const Step &step = {}, qreal glide = 1);

private:
    void paintThings(QPainter &painter, const Game &game, const Step &step, qreal glide);
    void paintSnake(QPainter &painter, const Game &game, const Snake &snake, const Step &step,
                    qreal glide);
    QPoint origin() const;

    Edges m_edges;
    QRect m_shown;
    int m_cellSize;
    TilePainter m_tiles;
    PiecePainter m_pieces;
    std::map<int, SnakePainter> m_snakes;
    std::map<BeanLook, QImage> m_beans;
    Map m_groundMap;
    QImage m_ground;
};

} // namespace beansnake

#pragma once

#include "core/art/board/PiecePainter.h"
#include "core/art/scenery/Sceneries.h"
#include "core/game/Game.h"
#include "core/level/Map.h"

#include <QImage>

namespace beansnake {

/// Draws a map as a game begins. Each kind of tile is painted once and then copied, which is fast
/// enough to redraw the largest board within a frame.
class TilePainter
{
public:
    /// The size is in device pixels.
    TilePainter(const Theme &theme, int cellSize);

    const Theme &theme() const { return m_theme; }
    int cellSize() const { return m_cellSize; }

    /// A picture of some cells. Beyond the map lies wall, except where a snake can wrap.
    QImage render(const Map &map, QRect cells, Edges edges = Edges::Solid);
    /// The same as a game stands, with its snakes.
    QImage render(const Game &game, QRect cells);
    /// Alone, on a clear ground.
    const QImage &bean() const { return m_bean; }

private:
    QImage paintTile(Tile tile, unsigned variant, Surroundings around, int snake);
    void paintScenery(QPainter &painter, unsigned variant, Surroundings around);

    Theme m_theme;
    int m_cellSize;
    /// None for stone, and for cells too small to show any.
    std::optional<SceneryPainter> m_scenery;
    QImage m_bean;
    PiecePainter m_pieces;
    QHash<unsigned, QImage> m_tiles;
    QHash<unsigned, QImage> m_wallCoats;
};

/// Whether the cell, which may lie off the map, looks like a wall.
bool showsWall(const Map &map, Cell cell, Edges edges);

/// The height of a wall's shaded front, in pixels.
int wallFaceHeight(int cellSize);

} // namespace beansnake

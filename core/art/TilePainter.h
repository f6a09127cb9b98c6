#pragma once

#include "core/art/PiecePainter.h"
#include "core/level/Map.h"

#include <QImage>

namespace beansnake {

/// Draws a map as a game begins. Each kind of tile is painted once and
/// then copied, which is fast enough to redraw the largest board within a frame.
class TilePainter
{
public:
    /// The size is in device pixels.
    TilePainter(const Theme &theme, int cellSize);

    int cellSize() const { return m_cellSize; }
    /// A picture of some cells, which must lie on the map.
    QImage render(const Map &map, QRect cells);
    /// Alone, on a clear ground.
    const QImage &bean() const { return m_bean; }

private:
    const QImage &imageFor(const Map &map, Cell cell);
    QImage paintTile(Tile tile, int shade, unsigned wallsAround);

    Theme m_theme;
    int m_cellSize;
    QImage m_bean;
    PiecePainter m_pieces;
    std::vector<QImage> m_images;
};

/// The height of a wall's shaded front, in pixels.
int wallFaceHeight(int cellSize);

} // namespace beansnake

#pragma once

#include "core/art/Theme.h"
#include "core/level/Tile.h"

#include <QHash>
#include <QImage>

#include <functional>

namespace beansnake {

/// Pictures of the pieces on a clear ground, each painted once.
class PiecePainter
{
public:
    /// The size is in device pixels.
    PiecePainter(const Theme &theme, int cellSize)
        : m_theme(theme)
        , m_cellSize(cellSize)
    {
    }

    /// The activity is that of paintPiece(), and is rounded to one of a few pictures.
    QImage piece(Tile tile, qreal activity = 0);
    QImage boxOn(Tile under);

private:
    QImage cached(Tile tile, int phase, const std::function<void(QPainter &)> &paint);

    Theme m_theme;
    int m_cellSize;
    QHash<std::pair<char, int>, QImage> m_images;
};

} // namespace beansnake

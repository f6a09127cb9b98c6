#pragma once

#include "core/art/Theme.h"
#include "core/art/board/TilePainter.h"
#include "core/game/Game.h"
#include "core/level/Level.h"

#include <QImage>

#include <map>

namespace beansnake {

/// The level in its scenery with its rim, on a ground of that colour.
QImage levelPicture(const Level &level, const Theme &theme, int cellSize, const QColor &ground);

/// Draws levels small, and keeps the tiles that they share.
class Thumbnails
{
public:
    /// Of exactly that size in device pixels: the whole level, with more of its scenery around it.
    QImage of(const Level &level, const Theme &theme, QSize size);
    /// A game in the dark shows only its level, or leaving it would be a way to look.
    QImage ofGame(const Game &game, const Theme &theme, QSize size);
    /// A close-up of the few cells round the start.
    QImage closeUpOf(const Level &level, const Theme &theme, QSize size);
    /// Drops the kept tiles, for when the theme has changed.
    void clear() { m_tiles.clear(); }

private:
    QImage around(QRect shown, const Level &level, const Theme &theme, QSize size,
                  const Game *game = nullptr);

    std::map<std::pair<Scenery, int>, TilePainter> m_tiles;
};

/// A game as it stands, large enough to cover that size.
QImage scenePicture(const Game &game, const Theme &theme, QSize size);

} // namespace beansnake

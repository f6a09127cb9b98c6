#include "core/art/LevelPicture.h"

#include "core/art/Rim.h"
#include "core/art/TilePainter.h"

namespace beansnake {

QImage levelPicture(const Level &level, const Theme &theme, int cellSize)
{
    const Map &map = level.map;
    const int margin = rimWidth(cellSize);
    QImage picture(map.size() * cellSize + 2 * QSize(margin, margin), QImage::Format_RGB32);
    picture.fill(theme.window);
    QPainter painter(&picture);
    painter.translate(margin, margin);
    paintRim(painter, theme, map, level.edges, cellSize, map.rect());
    painter.drawImage(0, 0, TilePainter(theme, cellSize).render(map, map.rect()));
    return picture;
}

} // namespace beansnake

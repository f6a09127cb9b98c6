#include "app/pages/browser/LevelPictures.h"

#include "app/pages/browser/LevelList.h"
#include "app/pages/kit/PageLook.h"
#include "app/pages/kit/Picture.h"

#include <QPainter>
#include <QPixmapCache>
#include <QWidget>

namespace beansnake {

void LevelPictures::paint(QPainter &painter, const QWidget &widget, const QRect &area,
                          const LevelEntry &entry, const Game *position)
{
    const Theme &theme = themeOf(widget);
    const QString look = themeKeywords[static_cast<int>(theme.id)] + theme.snake.body.name();
    if (std::exchange(m_look, look) != look)
        m_thumbnails.clear();
    if (area.isEmpty() || !entry.hasMap())
        return;
    const qreal ratio = widget.devicePixelRatio();
    const QSize pixels = area.size() * ratio;
    const QString key = QString("level %1 %2 %3 %4 %5")
                            .arg(entry.progressKey, look)
                            .arg(static_cast<int>(entry.choice.level.scenery()))
                            .arg(pixels.width())
                            .arg(pixels.height());
    QPixmap pixmap;
    const qreal radius = theme.isBlocky ? 0 : units(widget, 0.55) * ratio;
    if (position != nullptr) {
        pixmap = withRoundCorners(m_thumbnails.ofGame(*position, theme, pixels), radius);
    } else if (!QPixmapCache::find(key, &pixmap)) {
        pixmap =
            withRoundCorners((m_thumbnails.*m_draw)(entry.choice.level, theme, pixels), radius);
        QPixmapCache::insert(key, pixmap);
    }
    painter.drawPixmap(area, pixmap);
}

} // namespace beansnake

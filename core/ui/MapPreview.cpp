#include "core/ui/MapPreview.h"

#include "core/art/DevicePixels.h"
#include "core/art/board/LevelPicture.h"
#include "core/art/board/Rim.h"

namespace beansnake {

MapPreview::MapPreview(const Theme &theme, QWidget *parent)
    : QWidget(parent)
    , m_theme(theme)
{
    setMinimumSize(200, 160);
}

void MapPreview::setLevel(const Level &level)
{
    m_level = level;
    update();
}

void MapPreview::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), m_theme.window);
    const Map &map = m_level.map;
    if (map.size().isEmpty())
        return;
    const QSize pixels = size() * devicePixelRatio();
    const int cellSize =
        std::max(1, fittingCellSize(cellsWorthShowing(map).size(), pixels - QSize(8, 8)));
    const QImage picture = levelPicture(m_level, m_theme, cellSize, m_theme.window);
    const QSize spare = pixels - picture.size();
    alignToDevicePixels(painter);
    painter.drawImage(spare.width() / 2, spare.height() / 2, picture);
}

} // namespace beansnake

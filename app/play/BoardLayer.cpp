#include "app/play/BoardLayer.h"

#include "core/art/DevicePixels.h"
#include "core/art/Rim.h"

namespace beansnake {

QRect BoardState::boardPixels() const
{
    return pixelsOf(game().level().map.rect(), cellSize);
}

QRect BoardState::scenePixels() const
{
    const int rim = rimWidth(cellSize);
    return boardPixels().adjusted(-rim, -rim, rim, rim);
}

void BoardLayer::paint(QPainter *painter, const QStyleOptionGraphicsItem * /*option*/,
                       QWidget * /*widget*/)
{
    alignToDevicePixels(*painter);
    paintLayer(*painter);
}

} // namespace beansnake

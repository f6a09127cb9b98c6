#pragma once

#include "app/board/BoardLayer.h"
#include "core/art/TwistFigures.h"

namespace beansnake {

/// The beans of a game in which they pair, flee or glow. Plain ones are part of the ground.
class BeanLayer final : public BoardLayer
{
public:
    using BoardLayer::BoardLayer;

private:
    void paintLayer(QPainter &painter) override;
    const QImage &pictureOf(Cell bean);

    std::map<BeanLook, QImage> m_pictures;
};

} // namespace beansnake

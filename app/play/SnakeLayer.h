#pragma once

#include "app/play/BoardLayer.h"
#include "core/art/SnakePainter.h"

namespace beansnake {

/// A hint, the snake, the bean that it is about to swallow, and the portals that it passes under.
class SnakeLayer final : public BoardLayer
{
public:
    explicit SnakeLayer(const BoardState &state);

private:
    void paintLayer(QPainter &painter) override;
    void paintSwallowedBean(QPainter &painter) const;
    void paintPortals(QPainter &painter);
    Face face() const;

    SnakePainter m_painter;
    std::array<QImage, maxPortalPairs + 1> m_portals;
};

} // namespace beansnake

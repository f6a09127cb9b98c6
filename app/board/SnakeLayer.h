#pragma once

#include "app/board/BoardLayer.h"
#include "core/art/snake/SnakePainter.h"

namespace beansnake {

/// A hint, the snakes, the beans that they swallow, and the portals that they pass under.
class SnakeLayer final : public BoardLayer
{
public:
    explicit SnakeLayer(const BoardState &state);

private:
    void paintLayer(QPainter &painter) override;
    void paintCoiled(QPainter &painter) const;
    void paintDiving(QPainter &painter, qreal progress);
    void paintBodies(QPainter &painter);
    void paintSwallowedBean(QPainter &painter, const SnakeStep &move) const;
    void paintPortals(QPainter &painter);
    Face faceOf(const Snake &snake) const;

    std::vector<SnakePainter> m_painters;
    std::array<QImage, maxPortalPairs + 1> m_portals;
};

} // namespace beansnake

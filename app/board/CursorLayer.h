#pragma once

#include "app/board/BoardLayer.h"

namespace beansnake {

/// Frames the cell that the player is exploring.
class CursorLayer final : public BoardLayer
{
public:
    using BoardLayer::BoardLayer;

private:
    void paintLayer(QPainter &painter) override;
};

} // namespace beansnake

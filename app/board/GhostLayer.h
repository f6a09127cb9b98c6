#pragma once

#include "app/board/BoardLayer.h"
#include "core/art/snake/SnakePainter.h"

namespace beansnake {

/// The see-through snake of a run that is being raced.
class GhostLayer final : public BoardLayer
{
public:
    explicit GhostLayer(const BoardState &state);

private:
    void paintLayer(QPainter &painter) override;
    void paintGhost(QPainter &painter, QRect cells);

    SnakePainter m_painter;
};

} // namespace beansnake

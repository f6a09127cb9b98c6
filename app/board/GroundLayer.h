#pragma once

#include "app/board/BoardLayer.h"
#include "core/art/board/TilePainter.h"

namespace beansnake {

/// The rim, floor, walls and beans.
class GroundLayer final : public BoardLayer
{
public:
    explicit GroundLayer(const BoardState &state);

    /// Looks again whether the cell holds a bean or a new wall.
    void refresh(Cell cell);

private:
    void paintLayer(QPainter &painter) override;

    Map m_map;
    bool m_hasBeans;
    /// What the last frame of a glide showed, since the next one wants the same.
    QList<std::pair<QRect, QImage>> m_pictures;
};

} // namespace beansnake

#pragma once

#include "app/board/BoardLayer.h"

namespace beansnake {

/// Hides what is far from the head, until the game is over. The light moves by whole cells, so the
/// frames between two steps repaint no more than they do by day.
class DarkLayer final : public BoardLayer
{
public:
    explicit DarkLayer(const BoardState &state);

    /// The cells in which anything can be seen.
    static QRegion litCells(const BoardState &state);

private:
    void paintLayer(QPainter &painter) override;

    QImage m_lantern;
};

} // namespace beansnake

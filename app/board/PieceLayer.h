#pragma once

#include "app/board/BoardLayer.h"
#include "core/art/board/PiecePainter.h"

namespace beansnake {

/// The pieces, each of which takes a moment to catch up with the game, and the gold.
class PieceLayer final : public BoardLayer
{
public:
    explicit PieceLayer(const BoardState &state);

    /// Sets those in motion that have changed. It returns the cells to repaint, as does
    /// advanceTo().
    QRegion follow(const QList<Cell> &changed, bool isAnimated, qint64 nowMs);
    QRegion advanceTo(qint64 nowMs);
    bool isMoving() const { return !m_moving.isEmpty(); }

private:
    void paintLayer(QPainter &painter) override;

    PiecePainter m_pictures;
    /// As shown, from 0 to 1.
    Grid<float> m_activity;
    QSet<Cell> m_moving;
    qint64 m_nowMs = 0;
};

} // namespace beansnake

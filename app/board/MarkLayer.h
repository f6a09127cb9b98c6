#pragma once

#include "app/board/BoardLayer.h"

namespace beansnake {

/// Marks that guide the eye: a ring round a waiting snake's head, the crash, a hint, and on a
/// scrolling board an arrow towards the nearest bean. The effects go on top.
class MarkLayer final : public BoardLayer
{
public:
    /// How long a crash stays marked while a versus round goes on.
    static constexpr int crashMarkSteps = 5;

    explicit MarkLayer(const BoardState &state);

    /// To be called when beans come or go.
    void findNearestBean();
    /// The cells that the arrow can be in.
    QRect arrowCells() const;

private:
    void paintLayer(QPainter &painter) override;
    void paintRing(QPainter &painter, const Snake &snake) const;
    void paintName(QPainter &painter, const Snake &snake, Cell cell) const;
    void paintCrashMark(QPainter &painter, const Snake &snake) const;
    void paintHint(QPainter &painter) const;
    void paintArrow(QPainter &painter) const;
    /// How much to enlarge a mark of one cell so that it spans that many screen pixels.
    qreal scaleFor(qreal pixels) const;

    std::optional<Cell> m_nearestBean;
};

} // namespace beansnake

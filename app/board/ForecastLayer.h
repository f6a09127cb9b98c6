#pragma once

#include "app/board/BoardLayer.h"

namespace beansnake {

/// What a solo player needs in order to plan: how much a bean adds, how long the coiled snake is
/// and which way it cannot go, and what the tail does next. In a timed game it shows where going
/// straight on leads after a portal or a push.
class ForecastLayer final : public BoardLayer
{
public:
    struct Sign
    {
        enum class Kind : std::uint8_t {
            Length,
            NoWayBack,
            TailWaits,
            TailGoes,
            Ahead,
            CrashAhead
        };

        Kind kind;
        Cell cell;
        Direction direction = Direction::Right;
        int number = 0;
    };

    explicit ForecastLayer(const BoardState &state);

    /// Each stays within its cell.
    static QList<Sign> signsOf(const Game &game);
    /// After a step. Returns the cells that look different.
    QRegion follow();

private:
    void paintLayer(QPainter &painter) override;
    QImage pictureOf(const Sign &sign) const;

    /// As pictures, since a curve that the edge of a repaint cuts is shaded differently.
    QList<std::pair<Cell, QImage>> m_signs;
    /// Null where a bean adds one cell, or is too small to say so.
    QImage m_growth;
};

} // namespace beansnake

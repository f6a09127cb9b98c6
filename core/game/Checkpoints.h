#pragma once

#include "core/game/Game.h"

namespace beansnake {

/// Copies of a long game at even intervals, so that going back never means playing from the start.
class Checkpoints
{
public:
    struct Point
    {
        std::shared_ptr<const Game> game;
        int spawnsUsed = 0;
    };

    /// To be called after every step.
    void note(const Game &game, int spawnsUsed);
    /// The latest that is at most that many steps into the game. Its game is null if none is.
    Point before(qsizetype steps) const { return m_points.value(count(steps) - 1); }
    void dropAfter(qsizetype steps) { m_points.resize(count(steps)); }

private:
    qsizetype count(qsizetype steps) const
    {
        return std::clamp<qsizetype>(steps / m_spacing, 0, m_points.size());
    }

    QList<Point> m_points;
    int m_spacing = 16'000;
};

} // namespace beansnake

#pragma once

#include "core/pilot/fill/Timetable.h"

namespace beansnake {

/// Estimates how far away the bean after this one will be.
///
/// It can appear on any free cell, so this floods the track from the head and averages when each is
/// reached. Where the body or a fault bars the way, the flood waits for the tail, since a snake can
/// nearly always pass the time. A pocket left behind thus costs what it will cost to come back.
class Forecast
{
public:
    explicit Forecast(const Track &track);

    /// In hundredths of a move, for a trial path that has just eaten. It stops early once the cost
    /// reaches the limit.
    qint64 cost(const Timetable &times, int growth, int freeCount, qint64 limit);

private:
    struct Waiter
    {
        int node = noNode;
        int next = -1;
    };

    int m_farDistance;
    /// The distance at which a node is known to open, or 0 once it is reached.
    std::vector<int> m_openings;
    /// For each distance, a linked list of the nodes that open then.
    std::vector<int> m_firstWaiters;
    std::vector<Waiter> m_waiters;
    Nodes m_queue;
};

} // namespace beansnake

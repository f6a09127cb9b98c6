#pragma once

#include <QtGlobal>

#include <algorithm>
#include <functional>

namespace beansnake {

/// Counts the search's work in states, so that an answer repeats on any machine. Work of other
/// kinds is charged as the number of states that take about as long.
class Budget
{
public:
    Budget(qint64 limit, std::function<bool()> isCancelled)
        : m_limit(limit)
        , m_sliceEnd(limit)
        , m_isCancelled(std::move(isCancelled))
    {
    }

    qint64 spent() const { return std::min(m_spent, m_limit); }
    qint64 left() const { return m_limit - spent(); }
    bool isSpent() const { return m_spent >= m_limit || m_wasCancelled; }

    /// From now on spend() also fails after that much more.
    void beginSlice(qint64 states) { m_sliceEnd = m_spent + std::min(states, m_limit - m_spent); }

    /// Returns whether the work may go on.
    bool spend(qint64 states)
    {
        constexpr qint64 pollInterval = 4'096;
        m_spent += states;
        if (m_spent >= m_nextPoll) {
            m_nextPoll = m_spent + pollInterval;
            m_wasCancelled = m_wasCancelled || (m_isCancelled && m_isCancelled());
        }
        return m_spent <= m_sliceEnd && !m_wasCancelled;
    }

private:
    qint64 m_limit;
    qint64 m_sliceEnd;
    std::function<bool()> m_isCancelled;
    qint64 m_spent = 0;
    qint64 m_nextPoll = 0;
    bool m_wasCancelled = false;
};

} // namespace beansnake

#pragma once

#include "core/game/MoveSource.h"
#include "core/pilot/Autopilot.h"

#include <QObject>
#include <QThreadPool>

#include <atomic>

namespace beansnake {

/// Steers with an Autopilot that thinks on a thread of its own. When a plan is late the snake
/// waits for it, and the window does not.
class BackgroundPilot : public QObject, public MoveSource
{
    Q_OBJECT

public:
    explicit BackgroundPilot(QObject *parent = nullptr);
    ~BackgroundPilot() override;

    /// Starts on the next plan if the last has run out.
    void lookAhead(const Game &game);
    /// The game has gone on without it.
    void forget();
    Moves plannedMoves(qsizetype most) const { return m_plan.mid(m_followed, most); }

    bool isReady() const override { return m_followed < m_plan.size(); }
    Direction nextMove(const Game &game, const Snake &snake) override;
    bool isPlayer() const override { return false; }

signals:
    void planned();
    void gaveUp();

private:
    /// Only the thread touches it.
    Autopilot m_autopilot;
    Moves m_plan;
    qsizetype m_followed = 0;
    /// The running search's flag, which also identifies it.
    std::shared_ptr<std::atomic<bool>> m_stop;
    QThreadPool m_thread;
};

} // namespace beansnake

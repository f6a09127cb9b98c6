#pragma once

#include "core/game/MoveSource.h"
#include "core/io/Background.h"
#include "core/pilot/Autopilot.h"

namespace beansnake {

/// Steers with an Autopilot that thinks in the background. When a plan is late the snake
/// waits for it, and the window does not.
class BackgroundPilot : public QObject, public MoveSource
{
    Q_OBJECT

public:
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
    /// Only the work touches it.
    std::shared_ptr<Autopilot> m_autopilot = std::make_shared<Autopilot>();
    Moves m_plan;
    qsizetype m_followed = 0;
    Background m_planning;
};

} // namespace beansnake

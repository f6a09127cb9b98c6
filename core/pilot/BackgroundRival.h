#pragma once

#include "core/pilot/Rival.h"

#include <QFuture>

namespace beansnake {

/// A master that thinks on another thread, between one step and the next. If it is late, a hard
/// rival moves for it, so the board never waits.
class BackgroundRival final : public MoveSource
{
public:
    BackgroundRival(int snake, std::uint64_t seed);

    /// Call it with the game at its start, and after each step.
    void think(const Game &game);
    /// The game then waits for it, as in fast-forward, where nobody would notice.
    void setInsistent(bool insists) { m_insists = insists; }

    bool isReady() const override { return !m_insists || m_move.isFinished(); }
    Direction nextMove(const Game &game, const Snake &snake) override;
    bool isPlayer() const override { return false; }

private:
    int m_snake;
    /// Shared with the thread, which may outlive this.
    std::shared_ptr<Rival> m_master;
    Rival m_standIn;
    QFuture<Direction> m_move;
    int m_thoughtAt = -1;
    bool m_insists = false;
};

} // namespace beansnake

#pragma once

#include "core/game/MoveSource.h"
#include "core/game/Replay.h"

#include <QHash>

namespace beansnake {

/// Feeds a game the moves, speeds and beans of a replay. Its level needs a start marker.
class Playback final : public MoveSource, public BeanSource
{
public:
    explicit Playback(Replay replay);

    const Replay &replay() const { return m_replay; }
    /// Plays afresh for that many steps, or to the end, and is then ready to feed that game.
    Game gameAfter(qsizetype steps);
    /// What has been played since then, up to that game.
    Replay replayUpTo(const Game &game) const;
    std::optional<BadSpawn> fault() const { return m_fault; }

    Direction nextMove(const Game &game, const Snake &snake) override;
    std::optional<int> nextSpeed(const Game &game) override;
    bool isPlayer() const override { return false; }
    bool isRecording() const override { return true; }
    bool hasRunOut(const Game &game) const override { return game.steps() >= m_replay.steps(); }
    std::optional<Cell> nextBean(const CellPool &freeCells) override;

private:
    Replay m_replay;
    QHash<int, int> m_speedAfter;
    int m_spawnsUsed = 0;
    std::optional<BadSpawn> m_fault;
};

} // namespace beansnake

#pragma once

#include "core/game/Checkpoints.h"
#include "core/game/MoveSource.h"
#include "core/game/Replay.h"

#include <QHash>

namespace beansnake {

/// Feeds a game the moves, speeds and beans of a replay. Its level needs a start marker.
class Playback final : public MoveSource, public BeanSource
{
public:
    Playback() = default;
    /// The checkpoints must be of that replay.
    explicit Playback(Replay replay, Checkpoints checkpoints = {});

    const Replay &replay() const { return m_replay; }
    /// The game after that many steps, or at the end, which it is then ready to feed.
    Game gameAfter(qsizetype steps);
    /// Without what follows that game, which must be the one that it feeds.
    Playback upTo(const Game &game) const;
    const Checkpoints &checkpoints() const { return m_checkpoints; }
    /// Where it has put things so far.
    const SpawnPlan &placed() const { return m_placed; }
    std::optional<BadSpawn> fault() const { return m_fault; }

    Direction nextMove(const Game &game, const Snake &snake) override;
    std::optional<int> nextSpeed(const Game &game) override;
    bool isPlayer() const override { return false; }
    bool isRecording() const override { return true; }
    bool hasRunOut(const Game &game) const override { return game.steps() >= m_replay.steps(); }
    std::optional<Cell> nextBean(const CellPool &freeCells, Spawn spawn) override;
    std::optional<Cell> nextAmong(const CellPool &freeCells, Spawn spawn,
                                  const std::function<bool(Cell)> &mayTake) override;

private:
    Replay m_replay;
    Checkpoints m_checkpoints;
    QHash<int, int> m_speedAfter;
    int m_spawnsUsed = 0;
    SpawnPlan m_placed;
    std::optional<BadSpawn> m_fault;
};

} // namespace beansnake

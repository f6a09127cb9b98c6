#pragma once

#include "core/game/GameModel.h"
#include "core/game/Match.h"
#include "core/game/Recorder.h"
#include "core/game/TurnQueue.h"

namespace beansnake {

/// A match's next round as it is played: the model, its sources and its recording.
class VersusRound : public QObject
{
public:
    VersusRound(const Match &match, std::uint64_t seed);

    GameModel &model() { return m_model; }
    const GameModel &model() const { return m_model; }
    Match::Round result() const { return {m_recorder.replay(), m_model.game().winner()}; }
    /// Every person has crashed, so the computers finish it quickly.
    bool isHurried() const;

    /// Where a person's snake goes once the waiting turns are made.
    Direction bound(int snake) const;
    void steer(int snake, Direction direction);

private:
    QList<MoveSource *> makeSources(std::uint64_t seed);

    QList<Player> m_players;
    std::array<TurnQueue, maxSnakes> m_turns;
    std::vector<std::unique_ptr<MoveSource>> m_rivals;
    RandomBeans m_beans;
    GameModel m_model;
    Recorder m_recorder;
};

} // namespace beansnake

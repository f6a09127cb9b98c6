#pragma once

#include "core/game/GameModel.h"
#include "core/game/Recorder.h"
#include "core/game/TurnQueue.h"

namespace beansnake {

/// One game from its ready screen to its result: the model, its sources and its recording.
class PlaySession : public QObject
{
    Q_OBJECT

public:
    /// The level is played as it is, and must have no errors.
    PlaySession(const Level &level, std::uint64_t seed, QObject *parent = nullptr);

    GameModel &model() { return m_model; }
    const GameModel &model() const { return m_model; }
    const Game &game() const { return m_model.game(); }
    const Replay &replay() const { return m_recorder.replay(); }

    /// One press of a direction key. The first starts the game.
    void steer(Direction direction);

private:
    TurnQueue m_turns;
    RandomBeans m_beans;
    GameModel m_model;
    Recorder m_recorder;
};

} // namespace beansnake

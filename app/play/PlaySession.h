#pragma once

#include "app/play/Advisor.h"
#include "core/game/GameModel.h"
#include "core/game/Recorder.h"
#include "core/game/ScriptedMoves.h"
#include "core/game/TurnQueue.h"

namespace beansnake {

/// One game from its ready screen to its result: the model, its sources and its recording.
class PlaySession : public QObject
{
    Q_OBJECT

public:
    enum class Driver : std::uint8_t { Player, Solution };

    /// The level is played as it is, and must have no errors.
    PlaySession(const Level &level, std::uint64_t seed, Driver driver = Driver::Player);

    GameModel &model() { return m_model; }
    const GameModel &model() const { return m_model; }
    const Game &game() const { return m_model.game(); }
    Advisor &advisor() { return m_advisor; }
    const Advisor &advisor() const { return m_advisor; }
    const Replay &replay() const { return m_recorder.replay(); }

    /// One press of a direction key. The first starts the game.
    void steer(Direction direction);

private:
    void playSolution();

    Driver m_driver;
    TurnQueue m_turns;
    ScriptedMoves m_script;
    RandomBeans m_beans;
    GameModel m_model;
    Recorder m_recorder;
    Advisor m_advisor;
};

} // namespace beansnake

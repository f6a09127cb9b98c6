#pragma once

#include "core/game/GameModel.h"
#include "core/game/TurnQueue.h"

namespace beansnake {

/// Who steers each snake, in the order of the snakes. A person's seat is a TurnQueue.
using Seats = QList<std::shared_ptr<MoveSource>>;

/// One game from its ready screen to its result: the model, and a seat for each snake. Solo play,
/// a match and a replay are built on it.
class Session : public QObject
{
    Q_OBJECT

public:
    /// The level is played as it is, and must have no errors.
    Session(const Level &level, Seats seats, std::shared_ptr<BeanSource> beans,
            const Lineup &lineup = {}, MatchRules rules = {});

    GameModel &model() { return m_model; }
    const GameModel &model() const { return m_model; }
    const Game &game() const { return m_model.game(); }
    const Seats &seats() const { return m_seats; }

    /// One press of a direction key, at a person's seat. The first starts a solo game.
    virtual void steer(Direction direction, int seat);
    /// Where a person's snake goes once the waiting turns are made.
    Direction bound(int seat) const { return turnsAt(seat).last(game(), game().snakes()[seat]); }

signals:
    /// A key asked the waiting snake to go backwards.
    void refused();

protected:
    TurnQueue &turnsAt(int seat) const { return dynamic_cast<TurnQueue &>(*m_seats[seat]); }

private:
    Seats m_seats;
    std::shared_ptr<BeanSource> m_beans;
    GameModel m_model;
};

} // namespace beansnake

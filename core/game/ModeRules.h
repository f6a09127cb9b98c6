#pragma once

#include "core/game/Game.h"

namespace beansnake {

/// The parts of a versus round that its mode and the pickups may change, during one step.
struct ModeTurn
{
    Game &game;
    Step &step;
    BeanSource &source;

    QList<Snake> &snakes() const { return game.m_snakes; }
    QList<LyingPickup> &pickups() const { return game.m_pickups; }
    /// The game time before this step.
    qint64 earlierMs() const;

    /// Lets the source choose among the free cells that pass the test, if there are any.
    std::optional<Cell> chooseCell(const std::function<bool(Cell)> &mayTake) const;
    void addPickup(LyingPickup pickup) const;
    /// From a distance.
    void feed(Snake &snake, Cell bean) const;
    /// Takes segments off the tail until that many are left. Returns their cells, tail last.
    /// Where length is life they grow back.
    QList<Cell> cut(Snake &snake, int length) const;
    /// As it was when the round began, but on that free cell.
    void revive(Snake &snake, Segment start) const;
    /// Whatever lies there is lost. No snake may.
    void buildWalls(const QList<Cell> &cells) const;
};

/// The greater one has the better place.
using Merit = std::array<int, 3>;

/// Each mode has a file in modes/ that defines these.
struct ModeRules
{
    bool (*isOver)(const Game &game);
    Merit (*standing)(const Game &game, const Snake &snake);
    /// Before it is asked whether the round is over.
    void (*afterMove)(ModeTurn turn) = nullptr;
    /// If it is not, and once the new beans lie.
    void (*afterBeans)(ModeTurn turn) = nullptr;
    /// What the walls have left of a map of that size, at that game time.
    QRect (*openArea)(QSize size, qint64 timeMs) = nullptr;
};

template <Mode Which>
ModeRules rulesOfMode();

/// These are in modes/Pickups.cpp.
namespace pickups {

/// Before it is asked who crashes. Returns what was bitten off each snake.
QList<QList<Cell>> bite(ModeTurn turn);
void afterMove(ModeTurn turn);
void afterBeans(ModeTurn turn);

} // namespace pickups

} // namespace beansnake

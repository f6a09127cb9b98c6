#pragma once

#include "core/game/MoveSource.h"
#include "core/game/Player.h"
#include "core/pilot/rival/BeanTrail.h"
#include "core/pilot/rival/Choice.h"
#include "core/pilot/rival/Master.h"

namespace beansnake {

/// A computer's snake in versus play, for one round. All but a master weigh their next move only,
/// by as much of the board as they can see from the head, so a move takes no longer on a large
/// board.
class Rival final : public MoveSource
{
public:
    /// The seed is for its own whims only.
    Rival(Skill skill, std::uint64_t seed);

    Direction nextMove(const Game &game, const Snake &snake) override;
    bool isPlayer() const override { return false; }

private:
    void playEasy(Choice &choice, bool isHungry);
    void playNormal(Choice &choice);
    void playHard(Choice &choice, const Snake &opponent);
    const Snake *nearestOpponent(const Game &game, const Snake &snake);
    bool isInTheMoodToFight() const;
    bool hasAppetite(const Game &game, const Snake &snake) const;
    bool happens(int percent) { return m_random.below(100) < percent; }

    Skill m_skill;
    Random m_random;
    Survey m_survey;
    BeanTrail m_trail;
    Master m_master;
    int m_eaten = 0;
    int m_movesSinceMeal = 0;
};

} // namespace beansnake

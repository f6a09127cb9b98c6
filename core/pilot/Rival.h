#pragma once

#include "core/game/MoveSource.h"
#include "core/game/Player.h"
#include "core/pilot/rival/BeanTrail.h"
#include "core/pilot/rival/Choice.h"

namespace beansnake {

/// A computer's snake in versus play. It weighs its next move only, by as much of the board as it
/// can see from its head, so a move takes no longer on a large board than on a small one.
class Rival final : public MoveSource
{
public:
    /// The seed is for its own whims only.
    Rival(Skill skill, std::uint64_t seed);

    Direction nextMove(const Game &game, const Snake &snake) override;
    bool isPlayer() const override { return false; }

private:
    void playEasy(Choice &choice);
    void playNormal(Choice &choice);
    void playHard(Choice &choice, const Snake &opponent);
    const Snake *nearestOpponent(const Game &game, const Snake &snake);
    bool isInTheMoodToFight() const;
    bool happens(int percent) { return m_random.below(100) < percent; }

    Skill m_skill;
    Random m_random;
    Survey m_survey;
    BeanTrail m_trail;
    int m_eaten = 0;
    int m_movesSinceMeal = 0;
};

} // namespace beansnake

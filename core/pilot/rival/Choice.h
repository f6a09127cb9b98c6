#pragma once

#include "core/pilot/rival/BeanTrail.h"
#include "core/pilot/rival/Survey.h"

#include <limits>

namespace beansnake {

/// One snake's next move in the making. Each consideration adds to the scores of the moves that
/// do not crash at once; a rival's skill lies in which of them it thinks of.
class Choice
{
public:
    Choice(const Game &game, const Snake &snake, Survey &survey);

    /// Places too small for the snake. One of `foresight` cells or more goes unnoticed.
    void avoidDeadEnds(int foresight = std::numeric_limits<int>::max());
    /// Cells that another head can move to, and tails that stay if their snake eats.
    void avoidCollisions();
    /// Places that the others could make too small.
    void avoidBeingCutOff(int foresight);
    /// Takes room from the opponent, or beans in a race for them, counting on its best reply.
    void fightForGround(const Snake &opponent);
    /// Another snake's body, if it has the power to.
    void bite();
    /// Cells where it may meet a head that would lose by it.
    void pounce();
    void seekNearestBean(BeanTrail &trail, Random &random);
    /// Returns whether there is one that nobody else can get to as soon.
    bool seekUncontestedBean();

    Direction best(Random &random);

private:
    struct Option
    {
        Direction direction = Direction::Right;
        Cell to;
        /// What lies beyond it if the others keep out of the way.
        Territory prospect;
        int score = 0;
    };

    QList<Option> optionsOf(const Snake &snake) const;
    FewCells otherHeadsNext(const Snake *except = nullptr) const;
    /// Whether it would lose by meeting another head there.
    bool fearsMeetingAt(Cell cell) const;
    bool isTailOfPossibleEater(Cell cell) const;
    int advantage(const Survey::Race &race, const Snake &opponent) const;
    template <typename Measure>
    bool preferNearest(Measure distanceOf);

    const Game &m_game;
    const Snake &m_snake;
    Survey &m_survey;
    QList<Option> m_options;
};

} // namespace beansnake

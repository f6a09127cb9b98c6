#include "core/pilot/Rival.h"

namespace beansnake {

namespace {

// An easy rival's faults. It notices only small dead ends, and does not always look at the others.
constexpr int easyForesight = 6;
constexpr int easyLateTurnPercent = 15;
constexpr int easyAlertPercent = 70;

/// Without a slip now and then, two good rivals would mirror each other's every move.
constexpr int slipPercent = 3;
/// The largest trap that a normal rival sees coming, in cells.
constexpr int normalWariness = 40;

// A fight that leads nowhere is broken off to look for food, or the round would never end.
constexpr int movesOfFighting = 100;
constexpr int movesOfForaging = 20;

int gapBetween(const Level &level, Cell one, Cell other)
{
    const auto along = [&](int difference, int side) {
        const int direct = std::abs(difference);
        return level.edges == Edges::Wrap ? std::min(direct, side - direct) : direct;
    };
    return along(one.x() - other.x(), level.map.width())
           + along(one.y() - other.y(), level.map.height());
}

} // namespace

Rival::Rival(Skill skill, std::uint64_t seed)
    : m_skill(skill)
    , m_random(seed)
{
    Q_ASSERT(!isPerson(skill));
}

Direction Rival::nextMove(const Game &game, const Snake &snake)
{
    if (!snake.isAlive())
        return snake.heading();
    m_movesSinceMeal = snake.eaten == m_eaten ? m_movesSinceMeal + 1 : 0;
    m_eaten = snake.eaten;

    Choice choice(game, snake, m_survey);
    const Snake *opponent = nearestOpponent(game, snake);
    if (m_skill == Skill::Easy)
        playEasy(choice);
    else if (m_skill == Skill::Hard && opponent && isInTheMoodToFight())
        playHard(choice, *opponent);
    else
        playNormal(choice);
    return choice.best(m_random);
}

void Rival::playEasy(Choice &choice)
{
    choice.avoidDeadEnds(easyForesight);
    if (happens(easyAlertPercent))
        choice.avoidCollisions();
    if (!happens(easyLateTurnPercent))
        choice.seekNearestBean(m_trail, m_random);
}

void Rival::playNormal(Choice &choice)
{
    choice.avoidDeadEnds();
    choice.avoidCollisions();
    choice.avoidBeingCutOff(normalWariness);
    if (!happens(slipPercent))
        choice.seekNearestBean(m_trail, m_random);
}

void Rival::playHard(Choice &choice, const Snake &opponent)
{
    choice.avoidDeadEnds();
    choice.avoidCollisions();
    choice.fightForGround(opponent);
    if (!happens(slipPercent) && !choice.seekUncontestedBean())
        choice.seekNearestBean(m_trail, m_random);
}

const Snake *Rival::nearestOpponent(const Game &game, const Snake &snake)
{
    QList<const Snake *> opponents;
    for (const Snake &other : game.snakes()) {
        if (other.index != snake.index && other.isAlive())
            opponents.append(&other);
    }
    // Or the first player would be picked on.
    m_random.shuffle(opponents);
    const auto nearest = std::ranges::min_element(opponents, {}, [&](const Snake *other) {
        return gapBetween(game.level(), snake.head(), other->head());
    });
    return nearest == opponents.end() ? nullptr : *nearest;
}

bool Rival::isInTheMoodToFight() const
{
    return m_movesSinceMeal % (movesOfFighting + movesOfForaging) < movesOfFighting;
}

} // namespace beansnake

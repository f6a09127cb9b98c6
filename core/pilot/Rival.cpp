#include "core/pilot/Rival.h"

#include "core/game/Pace.h"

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

/// Where the beans decide, an easy rival strolls for this long after each, to give a child a
/// chance.
constexpr int easyStrollMs = 4'000;

} // namespace

Rival::Rival(Skill skill, std::uint64_t seed)
    : m_skill(skill)
    , m_random(seed)
{
}

Direction Rival::nextMove(const Game &game, const Snake &snake)
{
    if (!snake.isAlive())
        return snake.heading();
    m_movesSinceMeal = snake.eaten == m_eaten ? m_movesSinceMeal + 1 : 0;
    m_eaten = snake.eaten;

    const Snake *opponent = nearestOpponent(game, snake);
    if (m_skill == Skill::Master)
        return m_master.choose(game, snake, opponent, m_random);
    Choice choice(game, snake, m_survey);
    if (m_skill == Skill::Easy)
        playEasy(choice, hasAppetite(game, snake));
    else if (m_skill == Skill::Hard && opponent && isInTheMoodToFight())
        playHard(choice, *opponent);
    else
        playNormal(choice);
    return choice.best(m_random);
}

void Rival::playEasy(Choice &choice, bool isHungry)
{
    choice.avoidDeadEnds(easyForesight);
    if (happens(easyAlertPercent))
        choice.avoidCollisions();
    if (!happens(easyLateTurnPercent) && isHungry)
        choice.seekNearestBean(m_trail, m_random);
}

void Rival::playNormal(Choice &choice)
{
    choice.avoidDeadEnds();
    choice.avoidCollisions();
    choice.avoidBeingCutOff(normalWariness);
    choice.bite();
    if (!happens(slipPercent))
        choice.seekNearestBean(m_trail, m_random);
}

void Rival::playHard(Choice &choice, const Snake &opponent)
{
    choice.avoidDeadEnds();
    choice.avoidCollisions();
    choice.fightForGround(opponent);
    choice.pounce();
    choice.bite();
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

bool Rival::hasAppetite(const Game &game, const Snake &snake) const
{
    if (!game.mode().isParty)
        return true;
    return snake.eaten < std::ranges::max_element(game.snakes(), {}, &Snake::eaten)->eaten
           && m_movesSinceMeal * moveIntervalMs(game.speed()) >= easyStrollMs;
}

} // namespace beansnake

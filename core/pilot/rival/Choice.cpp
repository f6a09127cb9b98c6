#include "core/pilot/rival/Choice.h"

namespace beansnake {

namespace {

/// How many cells one flood looks at, which is what bounds the time for a move.
constexpr int cellsInSight = 400;

// Dangers, the worst first. Each outweighs all that follow it.
constexpr int deadEndCost = 100'000'000;
constexpr int collisionCost = 10'000'000;
constexpr int cutOffCost = 1'000'000;
/// For each step into what is about to close.
constexpr int closingCost = 10'000;
/// Of two traps, the roomier leaves more time for luck.
constexpr int spareCellValue = 1'000;

// Gains, which are traded against each other.
constexpr int tightnessValue = 1'000;
constexpr int attackValue = 200;
constexpr int beanStepValue = 20;
constexpr int racedBeanValue = 6;
constexpr int cellValue = 2;
constexpr int straightOnValue = 1;
/// No detour counts for more steps, so that a bean never tempts a snake into danger.
constexpr int longestDetour = 4;

int roomNeeded(const Snake &snake)
{
    return snake.fullLength();
}

bool isTrap(const Territory &territory, int needed)
{
    return territory.isEnclosed && territory.room < needed;
}

/// The percentage of a snake that would not fit.
int tightness(const Territory &territory, const Snake &snake)
{
    const int needed = roomNeeded(snake);
    return isTrap(territory, needed) ? (needed - territory.room) * 100 / needed : 0;
}

} // namespace

Choice::Choice(const Game &game, const Snake &snake, Survey &survey)
    : m_game(game)
    , m_snake(snake)
    , m_survey(survey)
    , m_options(optionsOf(snake))
{
    survey.setWinsTies(std::ranges::all_of(game.snakes(), [&](const Snake &other) {
        return other.index == snake.index || !other.isAlive() || game.outweighs(snake, other);
    }));
    for (Option &option : m_options) {
        option.prospect = survey.explore(game, option.to, {}, cellsInSight, roomNeeded(snake));
        option.score = option.direction == snake.heading() ? straightOnValue : 0;
        option.score -= distanceTo(lastingArea(game, closingWarningMs), option.to) * closingCost;
    }
}

void Choice::avoidDeadEnds(int foresight)
{
    for (Option &option : m_options) {
        if (isTrap(option.prospect, std::min(roomNeeded(m_snake), foresight)))
            option.score -= deadEndCost - option.prospect.room * spareCellValue;
    }
}

void Choice::avoidCollisions()
{
    for (Option &option : m_options) {
        if (fearsMeetingAt(option.to) || isTailOfPossibleEater(option.to))
            option.score -= collisionCost;
    }
}

void Choice::avoidBeingCutOff(int foresight)
{
    const FewCells heads = otherHeadsNext();
    if (heads.isEmpty())
        return;
    const int needed = std::min(roomNeeded(m_snake), foresight);
    for (Option &option : m_options) {
        const Territory mine = m_survey.explore(m_game, option.to, heads, cellsInSight, needed);
        if (isTrap(mine, needed))
            option.score -= cutOffCost - mine.room * spareCellValue;
    }
}

void Choice::fightForGround(const Snake &opponent)
{
    const QList<Option> replies = optionsOf(opponent);
    const FewCells bystanders = otherHeadsNext(&opponent);
    for (Option &option : m_options) {
        std::optional<int> worst;
        for (const Option &reply : replies) {
            FewCells heads = bystanders;
            heads.append(reply.to);
            const int value =
                advantage(m_survey.race(m_game, option.to, heads, cellsInSight), opponent);
            worst = std::min(worst.value_or(value), value);
        }
        option.score += worst.value_or(0);
    }
}

void Choice::bite()
{
    for (Option &option : m_options)
        option.score += m_game.canBite(m_snake, option.to) ? attackValue : 0;
}

void Choice::pounce()
{
    for (const Snake &other : m_game.snakes()) {
        if (!other.isAlive() || !m_game.outweighs(m_snake, other))
            continue;
        const QList<Option> escapes = optionsOf(other);
        for (Option &option : m_options)
            option.score +=
                std::ranges::count(escapes, option.to, &Option::to) > 0 ? attackValue : 0;
    }
}

void Choice::seekNearestBean(BeanTrail &trail, Random &random)
{
    if (m_game.beans().isEmpty()
        || preferNearest([](const Option &option) { return option.prospect.nearestBean; })) {
        return;
    }
    trail.extend(m_game, m_snake.head(), random);
    preferNearest([&](const Option &option) { return trail.distanceFrom(option.to); });
}

bool Choice::seekUncontestedBean()
{
    const FewCells heads = otherHeadsNext();
    return preferNearest([&](const Option &option) {
        return m_survey.explore(m_game, option.to, heads, cellsInSight, 0).nearestBean;
    });
}

Direction Choice::best(Random &random)
{
    if (m_options.isEmpty())
        return m_snake.heading();
    // Chance decides between equals, or the snake would lean one way.
    random.shuffle(m_options);
    return std::ranges::max_element(m_options, {}, &Option::score)->direction;
}

QList<Choice::Option> Choice::optionsOf(const Snake &snake) const
{
    const QRect open = m_game.openArea();
    QList<Option> options;
    for (const Direction direction : allDirections) {
        const Passage way = m_game.arena().passage(snake.head(), direction);
        if (direction != opposite(snake.heading()) && way.obstacle == Obstacle::None
            && open.contains(way.to)
            && (isClearBy(m_game, way.to, 1) || m_game.canBite(snake, way.to))) {
            options.append({direction, way.to});
        }
    }
    return options;
}

FewCells Choice::otherHeadsNext(const Snake *except) const
{
    FewCells cells;
    for (const Snake &other : m_game.snakes()) {
        if (other.index == m_snake.index || &other == except || !other.isAlive())
            continue;
        for (const Option &option : optionsOf(other))
            cells.append(option.to);
    }
    return cells;
}

bool Choice::fearsMeetingAt(Cell cell) const
{
    return std::ranges::any_of(m_game.snakes(), [&](const Snake &other) {
        return other.index != m_snake.index && other.isAlive() && !m_game.outweighs(m_snake, other)
               && std::ranges::count(optionsOf(other), cell, &Option::to) > 0;
    });
}

bool Choice::isTailOfPossibleEater(Cell cell) const
{
    if (!m_game.segmentAt(cell) || m_game.snakeAt(cell).index == m_snake.index)
        return false;
    return std::ranges::any_of(optionsOf(m_game.snakeAt(cell)), [&](const Option &option) {
        return m_game.beans().contains(option.to);
    });
}

int Choice::advantage(const Survey::Race &race, const Snake &opponent) const
{
    const int ground = m_game.level().goal == Goal::EatAll || m_game.mode().isParty
                           ? (race.mine.beans - race.theirs.beans) * racedBeanValue
                           : (race.mine.room - race.theirs.room) * cellValue;
    // Its own life counts double, since trapping each other wins nothing.
    const int squeeze = tightness(race.theirs, opponent) - 2 * tightness(race.mine, m_snake);
    return ground + squeeze * tightnessValue;
}

/// Returns whether any option has a distance.
template <typename Measure>
bool Choice::preferNearest(Measure distanceOf)
{
    constexpr int outOfSight = std::numeric_limits<int>::max();
    QList<int> distances;
    int nearest = outOfSight;
    for (const Option &option : std::as_const(m_options)) {
        distances.append(std::optional<int>(distanceOf(option)).value_or(outOfSight));
        nearest = std::min(nearest, distances.last());
    }
    for (qsizetype index = 0; index < m_options.size(); ++index)
        m_options[index].score -=
            std::min(distances[index] - nearest, longestDetour) * beanStepValue;
    return nearest != outOfSight;
}

} // namespace beansnake

#include "core/game/Game.h"

#include "core/game/Growth.h"
#include "core/game/Pace.h"
#include "core/game/TwistRules.h"

namespace beansnake {

namespace {

constexpr int noSegment = -1;

using Event = GameEvent::Kind;

/// What is heard and seen of a piece whose switch has changed.
std::optional<Event> eventOf(TileKind kind, bool isActive)
{
    if (kind == TileKind::Gate)
        return isActive ? Event::GateOpened : Event::GateShut;
    if (!isActive || kind == TileKind::Key)
        return std::nullopt;
    return kind == TileKind::Door    ? Event::DoorOpened
           : kind == TileKind::Plate ? Event::PlatePressed
                                     : Event::BurrowOpened;
}

} // namespace

struct Game::Changes
{
    Game &game;
    Snake &snake;
    Step &step;

    void takeBean(Cell cell) { step.add({Event::Ate, cell, snake.index, game.eat(snake, cell)}); }
    void takeKey(Cell cell, Switches opened)
    {
        game.m_pieces.takeKey(cell, opened);
        step.add({Event::TookKey, cell});
    }
    void moveBox(Cell from, Cell to)
    {
        game.m_pieces.moveBox(game.m_arena->map(), from, to);
        step.add({Event::PushedBox, to});
    }
};

Game::Game(const Level &level, BeanSource &source, Lineup lineup, MatchRules rules)
    : m_level(std::make_shared<const Level>(level))
    , m_arena(std::make_shared<const Arena>(level.map, level.edges))
    , m_lineup(std::move(lineup))
    , m_rules(rules)
    , m_segments(level.map.size(), noSegment)
    , m_owners(level.map.size(), 0)
    , m_beans(level.map.size())
    , m_pieces(*m_arena)
    , m_freeCells(level.map.size())
    , m_speed(level.speed)
    , m_hasTwists(level.goal == Goal::Classic && m_lineup.isEmpty() && !level.twists.isEmpty())
{
    for (const Cell cell : level.map.cells()) {
        if (level.map.at(cell) == Tile::Bean)
            addBean(cell);
        else if (m_arena->isOpen(cell))
            m_freeCells.insert(cell);
    }
    if (level.goal == Goal::EatAll)
        m_beanGoal = static_cast<int>(m_beans.cells().size());
    else if (level.target > 0 && m_lineup.isEmpty())
        m_beanGoal = level.target;

    for (const int marker : m_lineup.isEmpty() ? Lineup{0} : m_lineup) {
        const Cell start = m_arena->starts().at(marker);
        Snake &snake = m_snakes.emplaceBack();
        snake.index = static_cast<int>(m_snakes.size()) - 1;
        // One spare slot, because the head arrives before the tail leaves.
        snake.body.setCapacity(qsizetype{level.map.width()} * level.map.height() + 1);
        snake.growthOwed = level.length - 1;
        occupy(snake, {start, *startHeading(level.map.at(start))});
    }
    Step unseen;
    replenishBeans(unseen, source);
}

Step Game::step(std::span<const Direction> moves, BeanSource &source)
{
    Q_ASSERT(std::ssize(moves) == m_snakes.size());
    Step result{.speed = m_speed};
    if (m_state != GameState::Playing)
        return result;

    // All snakes aim at the board as it stands before any of them moves.
    for (const Snake &snake : std::as_const(m_snakes))
        result.snakes.append(aim(snake, moves[snake.index]));
    QList<QList<Cell>> remains;
    if (isVersus())
        remains = settleRound(result, source);
    else
        findCollisions(result);
    for (Snake &snake : m_snakes) {
        if (result.snakes[snake.index].crashed())
            crash(snake, result);
    }
    if (snakesAlive() == 0 && !mode().isParty) {
        m_state = GameState::Crashed;
        return result;
    }

    const Switches before = switches();
    ++m_moves;
    m_timeMs += moveIntervalMs(m_speed);
    // Every tail first, since a head may follow another snake's.
    for (Snake &snake : m_snakes) {
        SnakeStep &move = result.snakes[snake.index];
        if (!move.moved())
            continue;
        if (move.passage.portal)
            result.events.append({Event::PassedPortal, *move.passage.portal, snake.index});
        applyMove(*m_arena, Changes{*this, snake, result}, move);
        leaveTail(snake, move);
    }
    for (Snake &snake : m_snakes) {
        if (result.snakes[snake.index].moved())
            advanceHead(snake, result.snakes[snake.index]);
    }

    if (!m_arena->pieces().isEmpty() && result.snakes.first().moved())
        movePieces(result, before);

    applyTwists(&TwistRules::afterMove, result, source);
    afterRoundMove(result, source, remains);
    if (isWon()) {
        m_state = GameState::Won;
        if (const std::optional<int> first = isVersus() ? winner() : 0)
            result.events.append({Event::Won, m_snakes[*first].head(), *first});
        return result;
    }
    applyTwists(&TwistRules::turnsSnake, result, source);
    applyTwists(&TwistRules::beforeBeans, result, source);
    replenishBeans(result, source);
    applyTwists(&TwistRules::afterBeans, result, source);
    afterRoundBeans(result, source);
    return result;
}

Move Game::preview(Direction move) const
{
    Step step{{aim(player(), move)}};
    findCollisions(step);
    return step.snakes.first();
}

bool Game::isStuck() const
{
    return std::ranges::all_of(allDirections,
                               [this](Direction way) { return preview(way).crashed(); });
}

std::optional<int> Game::segmentAt(Cell cell) const
{
    const int number = m_segments.at(cell);
    return number == noSegment ? std::nullopt : std::optional(number);
}

Switches Game::switches() const
{
    if (m_beans.isEmpty())
        return m_pieces.switches() | allEatenSwitch;
    return m_pieces.switches();
}

bool Game::isActive(Cell cell) const
{
    const Tile tile = m_arena->map().at(cell);
    if (kindOf(tile) == TileKind::Key)
        return !hasKey(cell);
    if (kindOf(tile) == TileKind::Plate)
        return isCovered(*this, cell);
    return has(tile, Trait::Bars) ? !isShut(*m_arena, *this, cell)
                                  : (switches() & switchOf(tile)) != 0;
}

TileKind Game::pieceAt(Cell cell) const
{
    if (hasBox(cell))
        return TileKind::Box;
    return kindOf(m_arena->map().at(cell));
}

SnakeStep Game::aim(const Snake &snake, Direction requested) const
{
    SnakeStep step;
    if (snake.isAlive()) {
        step = {moveFrom(*m_arena, *this, snake.head(), snake.heading(), requested)};
        aimWithTwists(step);
        return step;
    }
    step.direction = snake.heading();
    step.wasOut = true;
    return step;
}

// Each verdict goes by the aims alone, so the order of the snakes makes no difference.
void Game::findCollisions(Step &step) const
{
    const auto aims = step.snakes;
    for (const Snake &snake : m_snakes) {
        // A snake that lies on a piece is hit before the piece is.
        if (!aims[snake.index].moved() && aims[snake.index].passage.obstacle != Obstacle::Piece)
            continue;
        SnakeStep &move = step.snakes[snake.index];
        const Cell to = move.passage.to;
        const auto swapsWith = [&](const Snake &other) {
            return &other != &snake && aims[other.index].moved()
                   && aims[other.index].passage.to == snake.head() && to == other.head();
        };
        const auto hit = [&](const Snake &other) {
            move.passage.obstacle = &other == &snake ? Obstacle::Self : Obstacle::Rival;
            move.culprit = &other == &snake ? std::nullopt : std::optional(other.index);
        };
        const Snake *owner = segmentAt(to) ? &snakeAt(to) : nullptr;
        const bool isBlocked =
            owner != nullptr && !swapsWith(*owner)
            && (to != owner->tail() || !tailMakesWay(*owner, aims[owner->index]));
        if (isBlocked)
            hit(*owner);
        for (const Snake &other : m_snakes) {
            const bool meets = &other != &snake && aims[other.index].moved()
                               && aims[other.index].passage.to == to && !isBlocked;
            if ((meets || swapsWith(other)) && !outweighs(snake, other)) {
                hit(other);
                move.metHeadOn = true;
            }
        }
    }
}

bool Game::tailMakesWay(const Snake &snake, const SnakeStep &step) const
{
    return tailLeaves(snake.length(), snake.fullLength() + (step.ate ? growth() : 0));
}

void Game::crash(Snake &snake, Step &step)
{
    SnakeStep &move = step.snakes[snake.index];
    const std::optional<int> culprit = move.culprit;
    move = {{move.direction, move.passage}};
    step.events.append(
        {.kind = Event::Crashed, .cell = snake.head(), .snake = snake.index, .other = culprit});
    snake.crashCause = move.passage.obstacle;
    snake.crashCell = move.passage.to;
    snake.crashStep = m_moves + 1;
    snake.crashMs = m_timeMs;
    snake.power.reset();
    ++snake.crashes;
    if (culprit)
        ++m_snakes[*culprit].takedowns;
    if (isVersus()) {
        for (const Cell cell : snake.cells())
            vacate(cell);
    }
}

void Game::leaveTail(Snake &snake, SnakeStep &step)
{
    if (tailLeaves(snake.length(), snake.fullLength())) {
        step.vacated = snake.body.first();
        vacate(step.vacated->cell);
    } else {
        --snake.growthOwed;
    }
}

void Game::advanceHead(Snake &snake, const SnakeStep &step)
{
    occupy(snake, {step.passage.to, step.direction, step.bitten.has_value()});
    // Removed last: a ring buffer that runs empty forgets its numbering.
    if (step.vacated)
        snake.body.removeFirst();
}

void Game::movePieces(Step &step, Switches before)
{
    const Map &map = m_arena->map();
    const SnakeStep &move = step.snakes.first();
    m_pieces.weigh(map.at(move.passage.to), 1);
    step.changed << move.passage.to;
    if (move.vacated) {
        const Cell left = move.vacated->cell;
        m_pieces.weigh(map.at(left), -1);
        step.changed << left;
        if (kindOf(map.at(left)) == TileKind::Gate && !isActive(left)
            && (before & switchOf(map.at(left))) == 0)
            step.events.append({Event::GateShut, left});
    }
    const Switches toggled = before ^ switches();
    for (const Cell cell : toggled != 0 ? m_arena->pieces() : QList<Cell>()) {
        if ((switchOf(map.at(cell)) & toggled) == 0)
            continue;
        step.changed << cell;
        if (const std::optional<Event> event = eventOf(kindOf(map.at(cell)), isActive(cell)))
            step.events.append({*event, cell});
    }
}

int Game::eat(Snake &snake, Cell cell)
{
    const int before = snake.score();
    removeBean(cell);
    if (m_beanGoal && m_level->goal == Goal::Classic)
        m_mealTimesMs.append(m_timeMs);
    ++snake.eaten;
    snake.lastMeal = m_moves;
    ++m_eaten;
    snake.growthOwed += growth();
    snake.bonus = std::max(snake.bonus, paceBonus(snake.eaten, m_timeMs));
    if (m_level->speedUp > 0 && m_eaten % m_level->speedUp == 0 && m_speed != stepByStep)
        m_speed = std::min(m_speed + 1, timedSpeedRange.max);
    return snake.score() - before;
}

void Game::occupy(Snake &snake, Segment segment)
{
    snake.body.append(segment);
    m_segments.set(segment.cell, static_cast<int>(snake.body.lastIndex()));
    m_owners.set(segment.cell, static_cast<std::uint8_t>(snake.index));
    m_freeCells.remove(segment.cell);
}

void Game::vacate(Cell cell)
{
    m_segments.set(cell, noSegment);
    if (m_arena->isOpen(cell))
        m_freeCells.insert(cell);
}

int Game::snakesAlive() const
{
    return static_cast<int>(std::ranges::count_if(m_snakes, &Snake::isAlive));
}

bool Game::isWon() const
{
    if (isVersus())
        return isRoundOver();
    if (!m_arena->isFinish(player().head()))
        return false;
    const bool coversEveryOpenCell = m_freeCells.isEmpty() && m_beansOnOpenCells == 0 && !m_gold;
    return player().eaten == m_beanGoal || (m_level->goal == Goal::Classic && coversEveryOpenCell);
}

} // namespace beansnake

#include "core/game/ModeRules.h"
#include "core/game/Pace.h"

namespace beansnake {

// What only a versus round has: who is to blame, who is held up, and how its mode gets its turn.

namespace {

/// A row without rules does not link.
template <std::size_t... Row>
std::array<ModeRules, sizeof...(Row)> rulesOfModes(std::index_sequence<Row...> /*rows*/)
{
    return {rulesOfMode<modeTable[Row].mode>()...};
}

const ModeRules &modeRulesOf(const Game &game)
{
    static const auto rules = rulesOfModes(std::make_index_sequence<modeTable.size()>());
    return rules[static_cast<int>(game.rules().mode)];
}

/// A snake with no way out was shut in by the first other one beside its head.
std::optional<int> jailerOf(const Game &game, const Snake &snake)
{
    std::optional<int> jailer;
    const Direction right = turnedRight(snake.heading());
    for (const Direction direction : {snake.heading(), right, opposite(right)}) {
        const Passage way = game.arena().passage(snake.head(), direction);
        if (way.obstacle != Obstacle::None)
            continue;
        if (!game.hasSegment(way.to))
            return std::nullopt;
        if (const int owner = game.snakeAt(way.to).index; !jailer && owner != snake.index)
            jailer = owner;
    }
    return jailer;
}

} // namespace

int gapBetween(const Level &level, Cell one, Cell other)
{
    const auto along = [&](int difference, int side) {
        const int direct = std::abs(difference);
        return level.edges == Edges::Wrap ? std::min(direct, side - direct) : direct;
    };
    return along(one.x() - other.x(), level.map.width())
           + along(one.y() - other.y(), level.map.height());
}

QList<int> Game::places() const
{
    QVarLengthArray<Merit, maxSnakes> standings;
    for (const Snake &snake : m_snakes)
        standings.append(modeRulesOf(*this).standing(*this, snake));
    QList<int> places;
    for (const Merit &own : standings)
        places.append(1
                      + static_cast<int>(std::ranges::count_if(
                          standings, [&](const Merit &other) { return other > own; })));
    return places;
}

std::optional<int> Game::winner() const
{
    if (!isVersus() || m_state != GameState::Won)
        return std::nullopt;
    const QList<int> all = places();
    return all.count(1) == 1 ? std::optional(static_cast<int>(all.indexOf(1))) : std::nullopt;
}

QRect Game::openArea(qint64 aheadMs) const
{
    const auto area = modeRulesOf(*this).openArea;
    return area != nullptr ? area(m_level->map.size(), m_timeMs + aheadMs) : m_level->map.rect();
}

bool Game::canBite(const Snake &snake, Cell cell) const
{
    return snake.has(Pickup::Bite) && hasSegment(cell) && snakeAt(cell).index != snake.index
           && snakeAt(cell).head() != cell;
}

bool Game::isRoundOver() const
{
    return modeRulesOf(*this).isOver(*this);
}

QList<QList<Cell>> Game::settleRound(Step &step, BeanSource &source)
{
    const ModeTurn turn{*this, step, source};
    for (SnakeStep &move : step.snakes) {
        // A cell that has closed under a snake is not yet a wall on the map.
        if (move.moved() && !openArea().contains(move.passage.to))
            move.passage.obstacle = Obstacle::Wall;
    }
    QList<QList<Cell>> remains = m_rules.hasPickups ? pickups::bite(turn) : QList<QList<Cell>>();
    findCollisions(step);
    if (mode().isParty)
        holdUp(step);
    for (Snake &snake : m_snakes) {
        SnakeStep &move = step.snakes[snake.index];
        snake.outSteps += move.wasOut ? 1 : 0;
        if (move.crashed() && !move.culprit)
            move.culprit = jailerOf(*this, snake);
        if (move.crashed() && mode().isParty)
            remains.append(snake.cells());
    }
    for (Snake &snake : m_snakes) {
        if (!step.snakes[snake.index].isHeld)
            continue;
        step.events.append({GameEvent::Kind::HeldUp, snake.head(), snake.index});
        if (!snake.has(Pickup::Shield))
            turn.cut(snake, snake.length() - 1);
    }
    return remains;
}

// A snake that stays where it is may hold up another, which had counted on its leaving.
void Game::holdUp(Step &step) const
{
    for (bool isSettled = false; !std::exchange(isSettled, true);) {
        for (const Snake &snake : m_snakes) {
            SnakeStep &move = step.snakes[snake.index];
            if (const Cell to = move.passage.to;
                move.moved() && hasSegment(to) && step.snakes[snakeAt(to).index].isHeld) {
                move.passage.obstacle = Obstacle::Rival;
                move.culprit = snakeAt(to).index;
            }
            const bool canShrink = mode().isLengthLife && !move.metHeadOn && snake.length() > 1;
            if (move.crashed() && (canShrink || snake.has(Pickup::Shield))) {
                move = {{move.direction, {.to = snake.head()}}};
                move.isHeld = true;
                isSettled = false;
            }
        }
    }
}

void Game::afterRoundMove(Step &step, BeanSource &source, const QList<QList<Cell>> &remains)
{
    if (!mode().isParty)
        return;
    for (const QList<Cell> &cells : remains) {
        step.changed += cells;
        for (qsizetype index = 0; index < cells.size(); index += 2) {
            if (m_freeCells.remove(cells[index]))
                addBean(cells[index]);
        }
    }
    pickups::afterMove({*this, step, source});
    modeRulesOf(*this).afterMove({*this, step, source});
}

void Game::afterRoundBeans(Step &step, BeanSource &source)
{
    if (m_rules.hasPickups)
        pickups::afterBeans({*this, step, source});
    if (const auto rule = modeRulesOf(*this).afterBeans)
        rule({*this, step, source});
}

qint64 ModeTurn::earlierMs() const
{
    return game.timeMs() - moveIntervalMs(step.speed);
}

std::optional<Cell> ModeTurn::chooseCell(const std::function<bool(Cell)> &mayTake) const
{
    if (std::ranges::none_of(game.m_freeCells.cells(), mayTake))
        return std::nullopt;
    return source.nextAmong(game.m_freeCells, {Spawn::Kind::Gold, game.moves()}, mayTake);
}

void ModeTurn::addPickup(LyingPickup pickup) const
{
    game.m_freeCells.remove(pickup.cell);
    game.m_pickups.append(pickup);
    step.add({GameEvent::Kind::PickupAppeared, pickup.cell});
}

void ModeTurn::feed(Snake &snake, Cell bean) const
{
    step.add({GameEvent::Kind::Ate, bean, snake.index, game.eat(snake, bean)});
    game.vacate(bean);
}

QList<Cell> ModeTurn::cut(Snake &snake, int length) const
{
    QList<Cell> cells;
    while (snake.length() > length) {
        cells.prepend(snake.body.takeFirst().cell);
        game.vacate(cells.first());
    }
    snake.growthOwed =
        game.mode().isLengthLife ? snake.growthOwed + static_cast<int>(cells.size()) : 0;
    step.changed += cells;
    return cells;
}

void ModeTurn::revive(Snake &snake, Segment start) const
{
    snake.body.clear();
    snake.crashCause = Obstacle::None;
    snake.growthOwed = game.level().length - 1;
    game.occupy(snake, start);
    step.add({GameEvent::Kind::CameBack, start.cell, snake.index});
}

void ModeTurn::buildWalls(const QList<Cell> &cells) const
{
    if (cells.isEmpty())
        return;
    // Copies of the game share the arena, so it is replaced and never changed.
    const auto arena = std::make_shared<Arena>(*game.m_arena);
    for (const Cell cell : cells) {
        if (game.hasBean(cell))
            game.removeBean(cell);
        game.m_pickups.removeIf([cell](LyingPickup pickup) { return pickup.cell == cell; });
        game.m_freeCells.remove(cell);
        arena->addWall(cell);
    }
    game.m_arena = arena;
    step.changed += cells;
}

} // namespace beansnake

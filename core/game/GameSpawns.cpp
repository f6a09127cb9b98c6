#include "core/game/TwistRules.h"

namespace beansnake {

// What appears in a classic game, and how its twists get their turn.

namespace {

/// A row without rules does not link.
template <std::size_t... Row>
std::array<TwistRules, sizeof...(Row)> rulesOfRows(std::index_sequence<Row...> /*rows*/)
{
    return {rulesOf<twistTable[Row].twist>()...};
}

// From the last row to the first, as replays list a step's wall before its gold.
void forEachTwist(const Game &game, const auto &apply)
{
    static const auto rules = rulesOfRows(std::make_index_sequence<twistTable.size()>());
    for (auto row = std::ssize(twistTable) - 1; row >= 0; --row) {
        if (game.plays(twistTable[row].twist))
            apply(rules[row], game.level().twists[twistTable[row].twist]);
    }
}

} // namespace

void Game::addBean(Cell cell)
{
    m_beans.insert(cell);
    m_beansOnOpenCells += m_arena->isOpen(cell) ? 1 : 0;
    if (m_hasTwists)
        m_beanOrder.add(cell);
}

void Game::removeBean(Cell cell)
{
    m_beans.remove(cell);
    m_beansOnOpenCells -= m_arena->isOpen(cell) ? 1 : 0;
    if (m_hasTwists)
        m_beanOrder.remove(cell);
}

void Game::replenishBeans(Step &step, BeanSource &source)
{
    int wanted = m_level->goal == Goal::Classic ? m_level->beansAtOnce : 0;
    if (mode().isParty)
        wanted = std::max(m_level->beansAtOnce, mode().fewestBeans);
    if (m_hasTwists)
        forEachTwist(*this, [&](const TwistRules &rules, int) { wanted *= rules.beanFactor; });
    while (m_beansOnOpenCells < wanted && !m_freeCells.isEmpty()) {
        const std::optional<Cell> cell =
            source.nextBean(m_freeCells, {Spawn::Kind::Bean, m_beansSpawned});
        if (!cell)
            break;
        ++m_beansSpawned;
        m_freeCells.remove(*cell);
        addBean(*cell);
        step.add({GameEvent::Kind::BeanAppeared, *cell});
    }
}

void Game::aimWithTwists(SnakeStep &move) const
{
    if (!m_hasTwists)
        return;
    forEachTwist(*this, [&](const TwistRules &rules, int) {
        if (rules.aim != nullptr)
            rules.aim(*this, move);
    });
}

void Game::applyTwists(void (*TwistRules::*moment)(TwistTurn), Step &step, BeanSource &source)
{
    if (!m_hasTwists)
        return;
    forEachTwist(*this, [&](const TwistRules &rules, int amount) {
        if (rules.*moment != nullptr)
            (rules.*moment)(
                {amount, step, source, *this, m_snakes.first(), m_freeCells, m_gold, m_arena});
    });
}

void TwistTurn::removeBean(Cell cell) const
{
    game.removeBean(cell);
    game.vacate(cell);
    step.changed.append(cell);
}

void TwistTurn::moveBean(Cell from, Cell to) const
{
    game.m_beans.remove(from);
    game.m_beans.insert(to);
    game.m_beanOrder.move(from, to);
    game.m_beansOnOpenCells += arena->isOpen(from) ? 0 : 1;
    game.vacate(from);
    freeCells.remove(to);
    step.changed << from << to;
}

void TwistTurn::replaceSnake(const Snake &other) const
{
    snake = other;
    for (qsizetype number = other.body.firstIndex(); number <= other.body.lastIndex(); ++number)
        game.m_segments.set(other.body.at(number).cell, static_cast<int>(number));
}

QList<Cell> Game::grownWalls() const
{
    QList<Cell> walls = m_arena->map().cellsOf(Tile::Wall);
    walls.removeIf([this](Cell cell) { return m_level->map.at(cell) == Tile::Wall; });
    return walls;
}

} // namespace beansnake

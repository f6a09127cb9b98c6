#include "core/pilot/TwistPilot.h"

#include "core/game/Growth.h"

namespace beansnake {

namespace {

constexpr int chasesTried = 10;

/// Spreads from the head, and enters a cell of the body once the tail will have left it.
class Wave
{
public:
    struct Reached
    {
        Cell cell;
        Direction entered = Direction::Right;
        int moves = 0;
        qsizetype from = 0;
    };

    /// It stops at the first cell that passes the test, and goes past no bean.
    Wave(const Game &game, const Moves &order, const std::function<bool(const Reached &)> &isGoal)
        : m_reached{{game.player().head(), game.player().heading()}}
    {
        const Snake &snake = game.player();
        Grid<std::uint8_t> seen(game.level().map.size(), 0);
        for (qsizetype index = 0; index < m_reached.size(); ++index) {
            const Reached here = m_reached[index];
            for (const Direction direction : game.hasBean(here.cell) ? Moves() : order) {
                const Passage way = game.arena().passage(here.cell, direction);
                if (way.obstacle != Obstacle::None || direction == opposite(here.entered)
                    || seen.at(way.to) != 0)
                    continue;
                if (const std::optional<int> number = game.segmentAt(way.to);
                    number
                    && movesUntilFree(static_cast<int>(snake.body.lastIndex()) - *number,
                                      snake.fullLength())
                           > here.moves + 1)
                    continue;
                seen.set(way.to, 1);
                m_reached.append({way.to, direction, here.moves + 1, index});
                m_isAtGoal = isGoal(m_reached.last());
                if (m_isAtGoal)
                    return;
            }
        }
    }

    bool isAtGoal() const { return m_isAtGoal; }
    Cell last() const { return m_reached.last().cell; }

    Moves wayToLast() const
    {
        Moves moves;
        for (qsizetype index = m_reached.size() - 1; index > 0; index = m_reached[index].from)
            moves.prepend(m_reached[index].entered);
        return moves;
    }

private:
    QList<Reached> m_reached;
    bool m_isAtGoal = false;
};

constexpr int safe = 100;

/// The percentage of the room that the snake needs which it can get to.
int prospectOf(const Game &game)
{
    if (game.state() != GameState::Playing)
        return game.state() == GameState::Won ? safe : -1;
    constexpr int spareCells = 8;
    const int needed = std::min(2 * game.player().fullLength() + spareCells,
                                (game.arena().openCount() + game.player().length()) / 2);
    int room = 0;
    const Wave wave(game, {allDirections.begin(), allDirections.end()},
                    [&](const Wave::Reached &) { return ++room >= needed; });
    return room * safe / needed;
}

struct Trial
{
    Moves moves;
    int prospect = -1;
};

/// After the opening move, to the nearest bean but that many, and then after it if it flees.
Trial chase(Game game, const Moves &order, bool hasOpening, int beansPassed)
{
    const int longest = 4 * game.arena().openCount();
    const int eaten = game.player().eaten;
    const auto isOn = [&] {
        return game.state() == GameState::Playing && game.player().eaten == eaten;
    };
    NoBeans none;
    Trial trial;
    const auto play = [&](Direction move) {
        trial.moves.append(move);
        return game.step(move, none);
    };
    if (hasOpening)
        play(order.first());
    while (isOn()) {
        const Wave wave(game, order, [&](const Wave::Reached &reached) {
            return game.hasBean(reached.cell) && --beansPassed < 0;
        });
        if (!wave.isAtGoal() || trial.moves.size() > longest)
            return {};
        for (const Direction move : wave.wayToLast()) {
            if (play(move); !isOn() || !game.hasBean(wave.last()))
                break;
        }
    }
    trial.prospect = prospectOf(game);
    return trial;
}

} // namespace

Moves planByTrial(const Game &game, bool isDesperate, const std::function<bool()> &shouldStop)
{
    // Only for trying paths. It has nothing to do with the generator that places the beans.
    Random random(game.moves());
    Moves order(allDirections.begin(), allDirections.end());
    const auto merit = [](const Trial &trial) {
        return std::pair(trial.prospect, -trial.moves.size());
    };
    Trial best;
    for (int tried = 0; tried < chasesTried && best.prospect < safe; ++tried) {
        if (shouldStop())
            return {};
        random.shuffle(order);
        const int passed =
            tried % static_cast<int>(std::max<qsizetype>(1, game.beans().cells().size()));
        best =
            std::ranges::max(best, chase(game, order, tried >= chasesTried / 2, passed), {}, merit);
    }
    if (best.prospect == safe || (isDesperate && best.prospect >= 0))
        return best.moves;

    for (const Direction move : std::as_const(order)) {
        NoBeans none;
        Game after = game;
        after.step(move, none);
        if (const int prospect = prospectOf(after);
            prospect > best.prospect || best.moves.isEmpty())
            best = {{move}, prospect};
    }
    return best.moves;
}

} // namespace beansnake

#include "core/game/ModeRules.h"

namespace beansnake {

// The last alive wins, while the walls close in. The last wave leaves no room at all, and as a
// stuck snake shrinks, the longest then holds out longest.

namespace {

constexpr int firstWaveMs = 18'000;
constexpr int waveGapMs = 8'000;
constexpr int lastWave = 5;
/// Each wave before the last takes this part of the width and the height from each side.
constexpr int wavesToASide = 22;

QRect areaLeft(QSize size, qint64 timeMs)
{
    if (timeMs < firstWaveMs)
        return {{}, size};
    const auto wave = static_cast<int>((timeMs - firstWaveMs) / waveGapMs) + 1;
    if (wave >= lastWave)
        return {};
    // Most maps have a wall round them, which the first wave would be lost in.
    const auto margin = [wave](int side) {
        return 1 + ((side - 2) * wave + wavesToASide / 2) / wavesToASide;
    };
    const int across = margin(size.width());
    const int down = margin(size.height());
    return QRect({}, size).adjusted(across, down, -across, -down);
}

void closeIn(ModeTurn turn)
{
    const Game &game = turn.game;
    const Map &map = game.arena().map();
    const QRect open = game.openArea();
    const auto changesWithin = [&](int aheadMs) {
        return game.openArea(aheadMs) != areaLeft(map.size(), turn.earlierMs() + aheadMs);
    };
    if (changesWithin(closingWarningMs))
        turn.step.events.append({GameEvent::Kind::Warned});

    // Between two waves, only what a snake has just left can close.
    QList<Cell> cells = turn.step.changed;
    for (const SnakeStep &move : std::as_const(turn.step.snakes)) {
        if (move.vacated)
            cells.append(move.vacated->cell);
    }
    if (changesWithin(0)) {
        cells = map.cellsWhere(isFloor);
        turn.step.events.append({GameEvent::Kind::Closed});
    }
    cells.removeIf([&](Cell cell) { return open.contains(cell) || game.hasSegment(cell); });
    turn.buildWalls(cells);
}

bool isShowdownOver(const Game &game)
{
    return game.snakesAlive() <= 1 || game.timeMs() >= game.mode().limitMs;
}

Merit showdownStanding(const Game & /*game*/, const Snake &snake)
{
    if (snake.isAlive())
        return {longestRound + 1, snake.fullLength(), -snake.lastMeal};
    return {snake.crashStep, snake.eaten, -snake.lastMeal};
}

} // namespace

template <>
ModeRules rulesOfMode<Mode::Showdown>()
{
    return {isShowdownOver, showdownStanding, closeIn, nullptr, areaLeft};
}

} // namespace beansnake

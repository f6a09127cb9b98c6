#include "core/solver/analysis/WidestTurns.h"

#include "core/check/Turns.h"

namespace beansnake {

namespace {

WidestTurns closestTurnsOf(Game game, const Moves &win)
{
    NoBeans none;
    WidestTurns closest;
    std::optional<std::pair<qint64, Cell>> last;
    for (const Direction move : win) {
        const Cell head = game.player().head();
        if (needsAKey(game.arena(), head, game.player().heading(), move)) {
            if (last) {
                const int ms = static_cast<int>(game.timeMs() - last->first);
                if (ms < closest.ms)
                    closest = {ms};
                for (const Cell cell : {last->second, head}) {
                    if (ms == closest.ms && !closest.cells.contains(cell))
                        closest.cells.append(cell);
                }
            }
            last = {game.timeMs(), head};
        }
        game.step(move, none);
    }
    return closest;
}

} // namespace

WidestTurns findWidestTurns(const Game &game, const Moves &win, int enoughMs, WinSearch &search,
                            qint64 effort)
{
    const std::optional<Hurry> forced = findHurry(game.level(), game.arena(), enoughMs);
    const int mostMs = forced ? forced->ms : enoughMs;
    WidestTurns best = closestTurnsOf(game, win);
    // Whether to follow the best win so far, and the memory.
    constexpr std::array<std::pair<bool, int>, 5> attempts{
        {{false, 0}, {true, 0}, {true, 6}, {false, 6}, {true, 12}}};
    Moves calmest = win;
    for (std::size_t failed = 0; best.ms < mostMs && failed < attempts.size();) {
        const auto [follows, memory] = attempts[failed];
        const std::optional<Moves> wider = search.findUnhurried(
            best.ms + 1, follows ? calmest : Moves(), memory, effort / std::ssize(attempts));
        failed = wider ? 0 : failed + 1;
        calmest = wider.value_or(calmest);
        best = closestTurnsOf(game, calmest);
    }
    best.isProved = forced && best.ms >= forced->ms;
    return best;
}

} // namespace beansnake

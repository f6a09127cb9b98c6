#include "core/solver/analysis/WinSearch.h"

#include "core/check/LevelCheck.h"
#include "core/check/Turns.h"

#include <deque>
#include <map>
#include <queue>

namespace beansnake {

struct WinSearch::Run
{
    /// A rank, and a place among the states.
    using Entry = std::pair<int, std::size_t>;

    bool isProof = false;
    int memory = 0;
    int turnMs = 0;
    /// The budget's count at which it gives up.
    qint64 end = 0;

    /// After how many moves the guide is in each of its positions, by landmarkOf().
    QHash<std::uint64_t, int> guide;
    std::deque<State> states;
    std::map<int, std::priority_queue<Entry, std::vector<Entry>, std::greater<>>> queues;
    std::unordered_set<Key> seen;
    std::vector<std::pair<int, Direction>> history;

    int record(int origin, Direction move)
    {
        history.emplace_back(origin, move);
        return static_cast<int>(history.size()) - 1;
    }

    Moves movesTo(int origin) const
    {
        Moves moves;
        for (; origin >= 0; origin = history[origin].first)
            moves.prepend(history[origin].second);
        return moves;
    }
};

WinSearch::WinSearch(const Game &game, Budget &budget)
    : m_game(game)
    , m_budget(budget)
    , m_space(game)
    , m_leeway(m_space)
    , m_plates(
          game.level().map.cellsWhere([](Tile tile) { return kindOf(tile) == TileKind::Plate; }))
    , m_isRemembered(game.level().map.values().size())
{
    // PieceSpace keeps the segments on these, and the trail must hold all that it does.
    for (const Cell cell : m_space.arena().pieces()) {
        const TileKind kind = kindOf(game.level().map.at(cell));
        m_isRemembered[m_leeway.numberOf(cell)] = kind == TileKind::Plate || kind == TileKind::Gate;
    }

    constexpr qint64 mostEntries = 2'000'000;
    const QList<Cell> &beans = m_space.beans();
    if (std::ssize(m_isRemembered) * 4 * (beans.size() + 5) <= mostEntries)
        m_outline = Outline::of(m_space, budget);
    if (!m_outline || m_outline->spotCount() * (beans.size() + 1) > mostEntries)
        return;
    for (int goal = 0; goal <= beans.size(); ++goal) {
        const auto isGoal = [&](Cell cell) {
            return goal < beans.size() ? cell == beans[goal] : m_space.arena().isFinish(cell);
        };
        m_distances.push_back(m_outline->measure({}, isGoal, budget));
        if (m_distances.back().empty()) {
            m_distances.clear();
            return;
        }
    }
}

bool WinSearch::exclude(const Moves &win)
{
    m_budget.spend(win.size() + std::ssize(m_isRemembered) / 2);
    NoBeans none;
    Game game = m_game;
    QList<int> order;
    for (const Direction move : win) {
        if (game.step(move, none).snakes.first().ate)
            order.append(static_cast<int>(m_space.beans().indexOf(game.player().head())));
    }
    return m_orders.add(order);
}

std::optional<Moves> WinSearch::findAfter(const Moves &opening, int memory, qint64 effort)
{
    Run run{.memory = memory, .end = m_budget.spent() + effort};
    return find(run, {opening}, false);
}

std::optional<Moves> WinSearch::findBeside(const QList<Moves> &wins, int memory, qint64 effort)
{
    Run run{.memory = memory, .end = m_budget.spent() + effort};
    return find(run, wins, true);
}

std::optional<Moves> WinSearch::findUnhurried(int turnMs, const Moves &guide, int memory,
                                              qint64 effort)
{
    Run run{.memory = memory, .turnMs = turnMs, .end = m_budget.spent() + effort};
    std::vector<PieceSpace::Word> words(m_space.start().words().begin(),
                                        m_space.start().words().end());
    std::vector<PieceSpace::Word> next;
    for (int done = 0; done < guide.size() && !m_budget.isSpent(); ++done, words.swap(next)) {
        m_space.step({m_space, words}, guide[done], PieceSpace::wholeBody, next);
        m_budget.spend(PieceSpace::costOf(next));
        run.guide.insert(landmarkOf(next), done + 1);
    }
    return find(run, {Moves()}, false);
}

std::uint64_t WinSearch::landmarkOf(PieceSpace::Words words)
{
    m_likeness.assign(words.begin(), words.end());
    m_space.forget(m_likeness, 0);
    return PieceSpace::hashOf(m_likeness);
}

WinSearch::Outcome WinSearch::decide(const Moves &opening, qint64 effort)
{
    for (const qint64 end = m_budget.spent() + effort;;) {
        Run run{.isProof = true, .memory = m_memory, .end = end};
        const std::optional<Moves> win = find(run, {opening}, false);
        if (!win) {
            if (!run.queues.empty() || m_budget.isSpent())
                return {};
            m_refuted.merge(run.seen);
            return {.isRefuted = true};
        }
        m_budget.spend(3 * win->size() + std::ssize(m_isRemembered) / 2);
        if (winsOnLastMove(m_game, *win))
            return {win};
        rememberCrossings(*win);
    }
}

// A short loop can be closed anywhere, so it calls for a longer memory. A long one is closed where
// the map makes ways meet, so only that cell needs remembering.
void WinSearch::rememberCrossings(const Moves &moves)
{
    NoBeans none;
    Game game = m_game;
    QList<Cell> heads{game.player().head()};
    for (const Direction move : moves) {
        const Cell head = game.arena().passage(heads.last(), move).to;
        game.step(move, none);
        if (game.state() == GameState::Crashed) {
            const qsizetype loop = heads.size() - heads.lastIndexOf(head);
            if (!game.player().cells().contains(head) || loop <= std::min(m_memory + 2, 8)
                || m_isRemembered[m_leeway.numberOf(head)])
                m_memory += 2;
            else
                m_isRemembered[m_leeway.numberOf(head)] = true;
            return;
        }
        heads.append(head);
    }
    m_memory += 2;
}

std::optional<Moves> WinSearch::find(Run &run, const QList<Moves> &openings, bool leavesAtBeans)
{
    State next;
    for (const Moves &opening : openings) {
        State state{{m_space.start().words().begin(), m_space.start().words().end()},
                    {{m_leeway.numberOf(m_space.start().head())}}};
        for (const Direction move : opening) {
            if (m_budget.isSpent())
                return std::nullopt;
            if (leavesAtBeans && state.stretch == 0)
                offer(run, state);
            // An opening is given, so it is played by the real snake and may go the long way.
            if (!step({}, state, move, next))
                break;
            next.origin = run.record(state.origin, move);
            std::swap(state, next);
        }
        if (leavesAtBeans || std::ssize(run.history) < opening.size())
            continue;
        if (PieceSpace::Position(m_space, state.words).isWon() && !opening.isEmpty())
            return opening;
        offer(run, state);
    }
    return explore(run);
}

std::optional<Moves> WinSearch::explore(Run &run)
{
    constexpr int statesATurn = 24;
    State next;
    for (auto queue = run.queues.begin(); !run.queues.empty();) {
        if (queue == run.queues.end())
            queue = run.queues.begin();
        bool hasEaten = false;
        for (int turn = 0; turn < statesATurn && !hasEaten && !queue->second.empty(); ++turn) {
            if (m_budget.isSpent() || m_budget.spent() >= run.end)
                return std::nullopt;
            const State from = std::move(run.states[queue->second.top().second]);
            queue->second.pop();
            for (const Direction move : allDirections) {
                if (!step(run, from, move, next))
                    continue;
                next.origin = run.record(from.origin, move);
                if (PieceSpace::Position(m_space, next.words).isWon())
                    return run.movesTo(next.origin);
                const std::size_t known = run.states.size();
                offer(run, next);
                hasEaten = hasEaten || (next.stretch == 0 && run.states.size() > known);
            }
        }
        queue = queue->second.empty() ? run.queues.erase(queue) : std::next(queue);
    }
    return std::nullopt;
}

bool WinSearch::step(const Run &run, const State &from, Direction move, State &to)
{
    const PieceSpace::Position before(m_space, from.words);
    const bool turns =
        run.turnMs > 0 && needsAKey(m_space.arena(), before.head(), before.heading(), move);
    if ((turns && from.restMs > 0)
        || !m_space.step(before, move, run.isProof ? run.memory : PieceSpace::wholeBody, to.words))
        return false;
    m_budget.spend(PieceSpace::costOf(to.words));
    const PieceSpace::Position after(m_space, to.words);
    const Cell head = after.head();
    to.trail.assign(1, {m_leeway.numberOf(head)});
    for (Leeway::Mark mark : from.trail) {
        if (mark.age + 1 >= after.length())
            break;
        if (mark.cell == to.trail.front().cell)
            return false;
        ++mark.age;
        if (mark.age == 1 || !run.isProof || from.isSealed || m_isRemembered[mark.cell]
            || mark.age + (m_leeway.cellAt(mark.cell) - head).manhattanLength() <= run.memory)
            to.trail.push_back(mark);
    }
    const bool pushes = before.hasBox(head);
    if (!pushes && hasShortcut(from, to.trail.front().cell))
        return false;

    const bool eats = after.beansLeft() < before.beansLeft();
    to.order = eats ? m_orders.after(from.order, static_cast<int>(m_space.beans().indexOf(head)))
                    : from.order;
    to.stretch = eats || before.hasKey(head) ? 0 : from.stretch + 1;
    const bool isIdle = to.stretch > 0 && !pushes && !m_plates.contains(head);
    to.idleMoves = from.isSealed && isIdle ? from.idleMoves + 1 : 0;
    to.isSealed = false;
    to.progress = from.progress;
    to.astray = from.astray + 1;
    const int eaten = static_cast<int>(m_space.beans().size()) - before.beansLeft();
    to.restMs =
        std::max(0, (turns ? run.turnMs : from.restMs) - moveMsAfter(m_game.level(), eaten));
    return !m_orders.isFull(to.order);
}

// Once sealed in, a snake gains nothing by going the long way round to the next thing that it does.
// The start is left out, since it cannot be left backwards.
bool WinSearch::hasShortcut(const State &from, int cell) const
{
    for (int age = 1; age <= from.idleMoves && age + 1 < std::ssize(from.trail); ++age) {
        if (m_leeway.leadsTo(from.trail[age].cell, cell))
            return true;
    }
    return false;
}

void WinSearch::offer(Run &run, State &state)
{
    const PieceSpace::Position position(m_space, state.words);
    const int fullLength = m_space.longestSnake() - m_game.level().growth * position.beansLeft();
    const Leeway::Kind leeway = m_leeway.flood(position, state.trail, fullLength);
    m_budget.spend(3 + m_leeway.work() / 6 + m_space.beans().size() / 16);
    if (leeway == Leeway::Kind::Lost)
        return;
    // A tail that leaves a plate matters however far off it is.
    state.isSealed =
        run.isProof && leeway == Leeway::Kind::Sealed
        && (m_plates.isEmpty() || position.length() + std::ssize(m_leeway.reached()) <= fullLength);
    writeKey(run, state);
    if ((run.isProof && m_refuted.contains(m_key)) || !run.seen.insert(m_key).second)
        return;
    const std::optional<int> distance = distanceToGo(state);
    if (!distance)
        return;
    m_budget.spend(4 + (std::ssize(m_key) + std::ssize(state.trail)) / 16);
    int queue = (state.order == OrderTree::unknown ? 1 : 0) - 2 * position.beansLeft();
    int rank = state.stretch + 2 * *distance;
    if (!run.guide.isEmpty()) {
        if (const int met = run.guide.value(landmarkOf(state.words)); met > state.progress) {
            state.progress = met;
            state.astray = 0;
        }
        queue = 0;
        rank = 2 * state.astray - state.progress;
    }
    run.queues[queue].emplace(4 * rank + m_random.below(8), run.states.size());
    run.states.push_back(state);
}

void WinSearch::writeKey(const Run &run, const State &state)
{
    const auto add = [this](auto value) { m_key.push_back(static_cast<char16_t>(value)); };
    m_key.clear();
    add(state.isSealed);
    add(state.order);
    add(state.order >> 16);
    if (state.isSealed) {
        // All that is left of the body is the room that it leaves, and the plates that it holds.
        const PieceSpace::Position position(m_space, state.words);
        add(state.trail.front().cell);
        add(position.switches());
        add(position.beansLeft());
        for (const Cell plate : m_plates)
            add(position.hasSegment(plate) ? 2 : static_cast<int>(position.hasBox(plate)));
        const std::size_t first = m_key.size();
        m_key.resize(first + m_isRemembered.size() / 8 + 1);
        for (const int cell : m_leeway.reached()) {
            const Cell place = m_leeway.cellAt(cell);
            const bool hasItem = position.hasBean(place) || position.hasKey(place);
            const unsigned code = hasItem ? 3 : position.hasBox(place) ? 2 : 1;
            m_key[first + cell / 8] |= static_cast<char16_t>(code << cell % 8 * 2);
        }
        return;
    }
    m_likeness = state.words;
    if (!run.isProof)
        m_space.forget(m_likeness, run.memory);
    add(state.restMs);
    add(m_likeness.size());
    std::ranges::for_each(m_likeness, add);
    for (std::size_t at = 1; run.isProof && at < state.trail.size(); ++at) {
        add(state.trail[at].cell);
        add(state.trail[at].age);
    }
}

// To the nearest bean, where one that keeps to a known order counts as further off. Nothing if one
// can no longer be reached.
std::optional<int> WinSearch::distanceToGo(const State &state) const
{
    constexpr int forAKnownOrder = 8;
    const PieceSpace::Position position(m_space, state.words);
    const QList<Cell> &beans = m_space.beans();
    const int spot = m_distances.empty() ? 0 : m_outline->spotOf(position);
    const int toFinish = m_distances.empty() ? 0 : m_distances.back()[spot];
    if (toFinish == Outline::noWay)
        return std::nullopt;
    int nearest = position.beansLeft() == 0 ? toFinish : Outline::noWay;
    for (int bean = 0; bean < beans.size(); ++bean) {
        if (!position.hasItem(bean))
            continue;
        const int moves = m_distances.empty() ? (beans[bean] - position.head()).manhattanLength()
                                              : m_distances[bean][spot];
        if (moves == Outline::noWay)
            return std::nullopt;
        if (const int order = m_orders.after(state.order, bean); !m_orders.isFull(order))
            nearest = std::min(nearest, moves + (order == OrderTree::unknown ? 0 : forAKnownOrder));
    }
    return nearest;
}

} // namespace beansnake

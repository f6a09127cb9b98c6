#include "core/solver/analysis/OrderProbe.h"

#include "core/check/LevelCheck.h"
#include "core/solver/search/Findings.h"

#include <memory_resource>
#include <queue>
#include <unordered_set>

namespace beansnake {

OrderProbe::OrderProbe(const Level &level, Budget &budget)
    : m_start(level, m_none)
    , m_space(m_start)
    , m_budget(budget)
    , m_outline(Outline::of(m_space, budget))
{
    constexpr qint64 mostEntries = 400'000;
    if (m_outline)
        m_bound.emplace(m_space, *m_outline, mostEntries, budget);
    // A table that the budget cut short is of no use.
    if (!budget.spend(0))
        m_bound.reset();
}

std::optional<Moves> OrderProbe::find(Cell first, std::optional<Cell> barred, qint64 effort)
{
    if (!m_bound || m_budget.isSpent())
        return std::nullopt;
    if (!m_start.arena().isReachable(first))
        return Moves();
    const Outline::Distances toFirst = m_outline->measure(
        {}, [first](Cell cell) { return cell == first; }, m_budget);
    if (toFirst.empty())
        return std::nullopt;
    const Goal goal{first, barred, toFirst};
    m_budget.beginSlice(effort / 3);
    std::optional<Moves> found = pass(goal, 4, true);
    if (!found || found->isEmpty()) {
        m_budget.beginSlice(effort);
        int memory = 0;
        do {
            found = pass(goal, memory, false);
            memory = memory > m_space.longestSnake() ? PieceSpace::wholeBody
                                                     : memory + std::max(4, memory / 2);
        } while (found && !found->isEmpty() && !winsOnLastMove(m_start, *found));
    }
    m_budget.beginSlice(std::numeric_limits<qint64>::max());
    return found;
}

std::optional<Moves> OrderProbe::pass(const Goal &goal, int memory, bool keepsBody)
{
    using Words = PieceSpace::Words;
    struct Visit
    {
        Words words;
        int parent = 0;
        int moves = 0;
    };
    constexpr std::size_t mostBytes = 100'000'000;
    constexpr std::size_t bytesAVisit = 80;

    std::pmr::monotonic_buffer_resource pool;
    std::size_t bytes = 0;
    const auto stored = [&](Words words) {
        auto *copy =
            std::pmr::polymorphic_allocator<PieceSpace::Word>(&pool).allocate(words.size());
        std::ranges::copy(words, copy);
        bytes += words.size_bytes() + bytesAVisit;
        return Words(copy, words.size());
    };
    const auto hash = [](Words words) { return PieceSpace::hashOf(words); };
    const auto equal = [](Words one, Words other) { return std::ranges::equal(one, other); };
    std::pmr::unordered_set<Words, decltype(hash), decltype(equal)> seen(1'024, hash, equal, &pool);
    std::vector<Visit> visits{{m_space.start().words()}};
    std::priority_queue<std::pair<int, int>> open;
    std::vector<PieceSpace::Word> next;
    std::vector<PieceSpace::Word> likeness;
    for (open.emplace(0, 0); !open.empty();) {
        const int index = open.top().second;
        const Visit visit = visits[index];
        open.pop();
        for (const Direction way : allDirections) {
            if (!m_space.step({m_space, visit.words}, way,
                              keepsBody ? PieceSpace::wholeBody : memory, next))
                continue;
            if (!m_budget.spend(PieceSpace::costOf(next)) || bytes > mostBytes)
                return std::nullopt;
            const PieceSpace::Position position(m_space, next);
            const bool isWaiting = position.hasBean(goal.first) || position.hasKey(goal.first);
            const int toFirst = isWaiting ? goal.toFirst[m_outline->spotOf(position)] : 0;
            const int toWin = m_bound->of(position);
            if ((isWaiting && (position.head() == goal.barred || position.isWon()))
                || toFirst == Outline::noWay || toWin >= Findings::never)
                continue;
            if (position.isWon()) {
                Moves moves{way};
                for (int back = index; back > 0; back = visits[back].parent)
                    moves.prepend(PieceSpace::Position(m_space, visits[back].words).heading());
                return moves;
            }
            likeness = next;
            if (keepsBody)
                m_space.forget(likeness, memory);
            if (seen.contains(likeness))
                continue;
            const Words kept = *seen.insert(stored(likeness)).first;
            visits.push_back({keepsBody ? stored(next) : kept, index, visit.moves + 1});
            const int rest = isWaiting ? 2 * toFirst + toWin + 20 : toWin;
            open.emplace(-visit.moves - 3 * (rest + position.beansLeft()),
                         static_cast<int>(visits.size()) - 1);
        }
    }
    return Moves();
}

} // namespace beansnake

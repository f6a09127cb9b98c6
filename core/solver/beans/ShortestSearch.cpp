#include "core/solver/beans/ShortestSearch.h"

namespace beansnake {

namespace {

/// Bounds the recursion.
constexpr int deepest = 1'500;
constexpr std::size_t mostLessonBlockers = 3'000'000;
constexpr int mostLessonsTried = 12;

struct Option
{
    qint64 estimate = 0;
    int arc = 0;
    int set = 0;
    int lesson = BeanGraph::none;
};

} // namespace

ShortestSearch::ShortestSearch(const BeanGraph &graph, BeanSets &sets, TreeBound &bound,
                               Budget &budget)
    : m_graph(graph)
    , m_sets(sets)
    , m_bound(bound)
    , m_budget(budget)
    , m_trail(graph)
    , m_lowerBound(bound.movesAtLeast(graph.startArc(), BeanSets::all))
    , m_stackSlots(graph.nodeCount())
{
}

std::optional<Moves> ShortestSearch::deepen(int moveLimit)
{
    m_hasStopped = false;
    while (!m_hasStopped && m_lowerBound < std::min(moveLimit, deepest)) {
        m_stack.clear();
        const int bound = visit(BeanSets::all, m_lowerBound);
        m_lowerBound = m_hasStopped ? m_lowerBound : bound;
    }
    return m_win;
}

int ShortestSearch::visit(int set, int allowed)
{
    if (m_sets.count(set) == 0)
        m_win = m_trail.moves();
    m_hasStopped = m_win || !m_budget.spend(2) || m_sets.isFull();
    if (m_hasStopped)
        return 0;

    const std::size_t firstBlocker = m_stack.size();
    const int nextTime = m_trail.time() + 1;
    int least = never;
    std::array<Option, 3> options;
    int optionCount = 0;
    m_graph.forEachStep(m_trail.arc(), [&](int arc) {
        Option option{.arc = arc, .set = m_sets.after(set, arc / 4)};
        const int beansLeft = m_sets.count(option.set);
        option.estimate = beansLeft == 0 ? 0 : m_bound.estimate(arc, option.set);
        int moves = TreeBound::toMoves(option.estimate);
        if (const Knowledge *known = moves < allowed && isJunction(arc)
                                         ? m_knowledge.find({arc, option.set})
                                         : nullptr) {
            moves = std::max(moves, known->moves);
            option.lesson = known->newestLesson;
        }
        // The bound comes first, so that the body is blamed only where it makes a difference.
        if (moves >= allowed)
            least = std::min(least, moves + 1);
        else if (m_trail.blocks(arc / 4, 1, m_graph.fullLength(beansLeft)))
            m_stack.push_back({arc / 4, oldestAfter(nextTime, m_graph.fullLength(beansLeft))});
        else
            options[optionCount++] = option;
    });

    for (std::span left(options.data(), optionCount); !left.empty(); left = left.subspan(1)) {
        std::swap(left.front(), *std::ranges::min_element(left, {}, &Option::estimate));
        const Option &option = left.front();
        const int fullLength = m_graph.fullLength(m_sets.count(option.set));
        const std::size_t childBlockers = m_stack.size();
        m_trail.push(option.arc, fullLength);
        const std::optional<int> recalled = recall(option.lesson, allowed - 1);
        least = std::min(least, 1 + (recalled ? *recalled : visit(option.set, allowed - 1)));
        m_trail.pop();
        if (m_hasStopped)
            return 0;
        // To be in the way down there, a cell also has to outlast this step.
        for (Blocker &blocker : std::span(m_stack).subspan(childBlockers))
            blocker.time = std::max(blocker.time, oldestAfter(nextTime, fullLength));
    }

    tidyBlockers(firstBlocker);
    if (isJunction(m_trail.arc()))
        learn(set, least, firstBlocker);
    return least;
}

std::optional<int> ShortestSearch::recall(int lesson, int allowed)
{
    const auto fits = [this](Blocker blocker) {
        return m_trail.laidAt(blocker.node)
               >= std::max(m_trail.tailTime(), m_trail.time() - blocker.time);
    };
    for (int tried = 0; lesson != BeanGraph::none && tried < mostLessonsTried; ++tried) {
        const Lesson &candidate = m_lessons[lesson];
        const auto blockers =
            std::span(m_lessonBlockers).subspan(candidate.firstBlocker, candidate.blockerCount);
        m_budget.spend(tried % 2);
        if (candidate.moves > allowed && std::ranges::all_of(blockers, fits)) {
            for (const Blocker blocker : blockers)
                m_stack.push_back({blocker.node, m_trail.time() - blocker.time});
            return candidate.moves;
        }
        lesson = candidate.older;
    }
    return std::nullopt;
}

// Merges those on one node, and drops the head's own cell, which every body here has.
void ShortestSearch::tidyBlockers(std::size_t first)
{
    std::size_t end = first;
    m_budget.spend(static_cast<qint64>(m_stack.size() - first) / 12);
    for (const Blocker blocker : std::span(m_stack).subspan(first)) {
        std::size_t &slot = m_stackSlots[blocker.node];
        if (slot >= first && slot < end && m_stack[slot].node == blocker.node) {
            m_stack[slot].time = std::max(m_stack[slot].time, blocker.time);
        } else if (blocker.node != m_trail.arc() / 4) {
            slot = end++;
            m_stack[slot] = blocker;
        }
    }
    m_stack.resize(end);
}

void ShortestSearch::learn(int set, int moves, std::size_t firstBlocker)
{
    m_budget.spend(1);
    Knowledge *known = m_knowledge.insert({m_trail.arc(), set}).first;
    const auto blockers = std::span(m_stack).subspan(firstBlocker);
    if (known != nullptr && blockers.empty()) {
        known->moves = std::max(known->moves, moves);
    } else if (known != nullptr && m_lessonBlockers.size() < mostLessonBlockers) {
        // Untouched memory costs nothing, and growing by copying would make it slow to stop.
        if (constexpr std::size_t manyLessons = 10'000; m_lessons.size() == manyLessons) {
            m_lessons.reserve(mostLessonBlockers);
            m_lessonBlockers.reserve(mostLessonBlockers + m_graph.nodeCount());
        }
        m_lessons.push_back({moves, static_cast<int>(m_lessonBlockers.size()),
                             static_cast<int>(blockers.size()), known->newestLesson});
        known->newestLesson = static_cast<int>(m_lessons.size()) - 1;
        for (const Blocker blocker : blockers)
            m_lessonBlockers.push_back({blocker.node, m_trail.time() - blocker.time});
    }
}

bool ShortestSearch::isJunction(int arc) const
{
    int steps = 0;
    m_graph.forEachStep(arc, [&steps](int) { ++steps; });
    return steps > 1;
}

} // namespace beansnake

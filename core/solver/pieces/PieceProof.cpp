#include "core/solver/pieces/PieceProof.h"

#include "core/solver/search/FlatTable.h"

#include <memory_resource>

namespace beansnake {

using Word = PieceSpace::Word;
using Position = PieceSpace::Position;

/// One search with one memory.
class PieceProof::Pass
{
public:
    enum class End : std::uint8_t { Paused, Won, Exhausted, Full };

    Pass(const PieceSpace &space, const PieceBound &bound, int memory)
        : m_space(space)
        , m_bound(bound)
        , m_memory(memory)
    {
        m_next.assign(space.start().words().begin(), space.start().words().end());
        add(nullptr, bound.of(space.start()));
    }

    /// No win takes fewer moves, unless it is exhausted.
    int level() const { return m_level; }

    End run(int moveLimit, Budget &budget)
    {
        for (; m_level < std::min<qint64>(moveLimit, std::ssize(m_open)); ++m_level) {
            // The newest first, which is nearest to a win.
            while (!m_open[m_level].empty()) {
                const Visit *visit = m_open[m_level].back();
                if (!budget.spend(3 * PieceSpace::costOf(visit->words())))
                    return End::Paused;
                m_open[m_level].pop_back();
                if (visit->isOutdone)
                    continue;
                m_last = visit;
                if (Position(m_space, visit->words()).isWon())
                    return End::Won;
                if (!expand(*visit, moveLimit))
                    return End::Full;
            }
        }
        return End::Exhausted;
    }

    Moves win() const
    {
        Moves moves;
        for (const Visit *visit = m_last; visit->parent != nullptr; visit = visit->parent)
            moves.prepend(Position(m_space, visit->words()).heading());
        return moves;
    }

private:
    struct Visit
    {
        const Visit *parent = nullptr;
        const Word *firstWord = nullptr;
        int moves = 0;
        unsigned size : 31 = 0;
        /// The position was reached again in fewer moves.
        bool isOutdone : 1 = false;

        PieceSpace::Words words() const { return {firstWord, size}; }
    };

    struct Entry
    {
        std::uint64_t code = 0;
        Visit *visit = nullptr;

        bool isEmpty() const { return visit == nullptr; }
        std::uint64_t hash() const { return code; }
        bool sameKey(const Entry &other) const
        {
            return code == other.code && std::ranges::equal(visit->words(), other.visit->words());
        }
    };

    bool expand(const Visit &visit, int moveLimit)
    {
        return std::ranges::all_of(allDirections, [&](Direction direction) {
            if (!m_space.step({m_space, visit.words()}, direction, m_memory, m_next))
                return true;
            const int total = visit.moves + 1 + m_bound.of({m_space, m_next});
            return total >= moveLimit || add(&visit, total);
        });
    }

    /// False if there is no room for it.
    bool add(const Visit *parent, int total)
    {
        constexpr std::size_t mostBytes = 200'000'000;
        Visit visit{parent, m_next.data(), parent != nullptr ? parent->moves + 1 : 0,
                    static_cast<unsigned>(m_next.size()) & 0x7fff'ffffU};
        const auto [entry, isNew] = m_seen.insert({PieceSpace::hashOf(m_next), &visit});
        if (entry == nullptr)
            return false;
        if (isNew) {
            Word *words = m_allocator.allocate_object<Word>(m_next.size());
            std::ranges::copy(m_next, words);
            visit.firstWord = words;
        } else if (entry->visit->moves > visit.moves) {
            entry->visit->isOutdone = true;
            visit.firstWord = entry->visit->firstWord;
        } else {
            return true;
        }
        entry->visit = m_allocator.new_object<Visit>(visit);
        total = std::max(total, m_level);
        m_open.resize(std::max<std::size_t>(m_open.size(), total + 1));
        m_open[total].push_back(entry->visit);
        m_bytes += sizeof(Visit) + m_next.size() * sizeof(Word);
        return m_bytes < mostBytes;
    }

    const PieceSpace &m_space;
    const PieceBound &m_bound;
    int m_memory;
    std::pmr::monotonic_buffer_resource m_pool;
    std::pmr::polymorphic_allocator<> m_allocator{&m_pool};
    std::size_t m_bytes = 0;
    FlatTable<Entry, 131'072> m_seen;
    /// By the moves made plus the bound.
    std::vector<std::vector<const Visit *>> m_open;
    int m_level = 0;
    const Visit *m_last = nullptr;
    std::vector<Word> m_next;
};

PieceProof::PieceProof(const PieceSpace &space, const PieceBound &bound)
    : m_space(space)
    , m_bound(bound)
{
}

PieceProof::~PieceProof() = default;

void PieceProof::search(Findings &findings)
{
    while (!findings.isOver() && !m_isStuck) {
        if (!m_pass)
            m_pass = std::make_unique<Pass>(m_space, m_bound, m_memory);
        const Pass::End end = m_pass->run(findings.moveLimit(), findings.budget());
        if (end == Pass::End::Exhausted && !findings.hasWin())
            findings.refuse({Reason::Code::EveryRouteFails});
        else
            findings.raiseBound(end == Pass::End::Exhausted ? findings.moveLimit()
                                                            : m_pass->level());
        if (end == Pass::End::Paused)
            return;
        if (end == Pass::End::Won)
            findings.offer(m_pass->win());
        m_isStuck = end == Pass::End::Full;
        m_pass.reset();
        // The smallest loop has four cells, and most have an even number.
        m_memory = m_memory > m_space.longestSnake() ? PieceSpace::wholeBody
                                                     : std::max(4, m_memory + 2 + m_memory / 8 * 2);
    }
}

} // namespace beansnake

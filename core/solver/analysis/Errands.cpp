#include "core/solver/analysis/Errands.h"

#include <QSet>

namespace beansnake {

std::vector<Errand> findErrands(const PieceSpace &space, PieceSpace::Words from, std::size_t most,
                                Random &random, Budget &budget, int memory)
{
    struct Visit
    {
        std::vector<PieceSpace::Word> words;
        std::size_t parent = 0;
        Direction move = Direction::Up;
    };

    // Boxes can be pushed about without end.
    const std::size_t mostVisits =
        (memory > 0 ? 20'000 : 3'000) + 8 * space.arena().map().values().size();
    std::vector<Visit> visits{{{from.begin(), from.end()}}};
    const PieceSpace::Position start(space, from);
    QSet<std::uint64_t> seen;
    QSet<Cell> reached;
    std::vector<Errand> errands;
    std::vector<PieceSpace::Word> next;
    std::vector<PieceSpace::Word> bare;
    for (std::size_t index = 0;
         index < visits.size() && index < mostVisits && errands.size() < most; ++index) {
        const int firstWay = random.below(4);
        for (int way = 0; way < 4; ++way) {
            const Direction move = allDirections[(firstWay + way) % 4];
            if (!space.step({space, visits[index].words}, move, PieceSpace::wholeBody, next))
                continue;
            if (!budget.spend(PieceSpace::costOf(next)))
                return {};
            const PieceSpace::Position position(space, next);
            const Cell head = position.head();
            if (position.isWon() || start.hasBean(head) || start.hasKey(head)) {
                if (reached.contains(head))
                    continue;
                reached.insert(head);
                Errand &errand = errands.emplace_back(Errand{{move}, next});
                for (std::size_t back = index; back > 0; back = visits[back].parent)
                    errand.moves.prepend(visits[back].move);
                continue;
            }

            bare = next;
            space.forget(bare, memory);
            if (const qsizetype known = seen.size();
                seen.insert(PieceSpace::hashOf(bare)), seen.size() > known)
                visits.push_back({next, index, move});
        }
        // Only the way there is still needed.
        visits[index].words = std::vector<PieceSpace::Word>();
    }
    return errands;
}

} // namespace beansnake

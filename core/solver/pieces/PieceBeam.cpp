#include "core/solver/pieces/PieceBeam.h"

#include "core/solver/search/FlatTable.h"

namespace beansnake {

namespace {

struct Seen
{
    std::uint64_t code = 0;

    bool isEmpty() const { return code == 0; }
    std::uint64_t hash() const { return code; }
    bool sameKey(const Seen &other) const { return code == other.code; }
};

/// The positions after some number of moves.
struct Layer
{
    struct Member
    {
        qint64 rank = 0;
        std::uint64_t likeness = 0;
        std::size_t first = 0;
        std::size_t size = 0;
        /// Its parent's place in the history until it is chosen, and then its own.
        int origin = -1;
    };

    PieceSpace::Words wordsOf(const Member &member) const
    {
        return std::span(words).subspan(member.first, member.size);
    }

    std::vector<Member> members;
    std::vector<PieceSpace::Word> words;
};

using History = std::vector<std::pair<int, Direction>>;

Moves movesTo(const History &history, int origin)
{
    Moves moves;
    for (; origin >= 0; origin = history[origin].first)
        moves.prepend(history[origin].second);
    return moves;
}

} // namespace

void searchPieceBeam(const PieceSpace &space, const BeamRank &rankOf, BeamShape shape,
                     Findings &findings)
{
    const int moveLimit = findings.moveLimit();
    const PieceSpace::Words start = space.start().words();
    Layer parents{{{.size = start.size()}}, {start.begin(), start.end()}};
    Layer children;
    History history;
    FlatTable<Seen> seen;
    std::vector<PieceSpace::Word> next;
    for (int moves = 1; moves < moveLimit && !parents.members.empty(); ++moves) {
        children.members.clear();
        children.words.clear();
        for (const Layer::Member &parent : parents.members) {
            if (!findings.budget().spend(4 * PieceSpace::costOf(parents.wordsOf(parent))))
                return;
            for (const Direction direction : allDirections) {
                if (!space.step({space, parents.wordsOf(parent)}, direction, PieceSpace::wholeBody,
                                next))
                    continue;
                const PieceSpace::Position position(space, next);
                if (position.isWon()) {
                    findings.offer(movesTo(history, parent.origin) << direction);
                    return;
                }
                if (findings.isBestAttempt(position.beansLeft(), moves))
                    findings.noteAttempt(movesTo(history, parent.origin) << direction,
                                         position.beansLeft());
                const std::optional<qint64> rank = rankOf(position, moveLimit - moves);
                if (!rank)
                    continue;
                children.members.push_back(
                    {*rank, 0, children.words.size(), next.size(), parent.origin});
                children.words.insert(children.words.end(), next.begin(), next.end());
                space.forget(next, shape.memory);
                children.members.back().likeness = PieceSpace::hashOf(next) | 1U;
            }
        }

        std::ranges::sort(children.members, {}, [](const Layer::Member &member) {
            return std::tuple(member.rank, member.likeness, member.first);
        });
        parents.members.clear();
        for (Layer::Member child : children.members) {
            if (std::ssize(parents.members) == shape.width)
                break;
            if (const auto [entry, isNew] = seen.insert({child.likeness});
                entry != nullptr && !isNew)
                continue;
            history.emplace_back(child.origin,
                                 PieceSpace::Position(space, children.wordsOf(child)).heading());
            child.origin = static_cast<int>(history.size()) - 1;
            parents.members.push_back(child);
        }
        std::swap(parents.words, children.words);
    }
}

} // namespace beansnake

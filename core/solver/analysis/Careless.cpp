#include "core/solver/analysis/Careless.h"

#include "core/solver/analysis/Errands.h"

#include <QSet>

namespace beansnake {

namespace {

using Words = std::vector<PieceSpace::Word>;

/// Finding that there is no way on takes longest, so such positions are remembered.
bool carelessWins(const PieceSpace &space, QSet<std::uint64_t> &hopeless, Random &random,
                  Budget &budget)
{
    Words words(space.start().words().begin(), space.start().words().end());
    while (!PieceSpace::Position(space, words).isWon()) {
        if (hopeless.contains(PieceSpace::hashOf(words)))
            return false;
        std::vector<Errand> errands = findErrands(space, words, 1, random, budget);
        // The only safe way may be one that first winds the body out of its own path.
        if (errands.empty())
            errands = findErrands(space, words, 1, random, budget, PieceSpace::wholeBody);
        if (errands.empty())
            hopeless.insert(PieceSpace::hashOf(words));
        else
            words = errands.front().words;
    }
    return true;
}

/// The hand is 1 for the right and 3 for the left, in quarter turns.
bool followerWins(const PieceSpace &space, Direction toWall, int hand)
{
    Words words(space.start().words().begin(), space.start().words().end());
    Words next;
    const auto step = [&](Direction direction) {
        if (!space.step({space, words}, direction, PieceSpace::wholeBody, next))
            return false;
        words.swap(next);
        return true;
    };
    bool isAtWall = false;
    for (auto moves = 8 * space.arena().map().values().size(); moves > 0; --moves) {
        const int heading = static_cast<int>(PieceSpace::Position(space, words).heading());
        if (isAtWall || !step(toWall)) {
            const std::array turns =
                isAtWall ? std::array{hand, 0, 4 - hand} : std::array{4 - hand, 0, hand};
            if (!std::ranges::any_of(
                    turns, [&](int turn) { return step(allDirections[(heading + turn) % 4]); }))
                return false;
            isAtWall = true;
        }
        if (PieceSpace::Position(space, words).isWon())
            return true;
    }
    return false;
}

} // namespace

int countCarelessWins(const Level &level, int games, int enough, Budget &budget)
{
    NoBeans none;
    const Game game(level, none);
    const PieceSpace space(game);
    Random random(1);
    QSet<std::uint64_t> hopeless;
    int wins = 0;
    for (; games > 0 && wins < enough; --games)
        wins += carelessWins(space, hopeless, random, budget) ? 1 : 0;
    return budget.isSpent() ? enough : wins;
}

bool fallsToWallFollowing(const Level &level)
{
    NoBeans none;
    const Game game(level, none);
    const PieceSpace space(game);
    return std::ranges::any_of(allDirections, [&](Direction toWall) {
        return followerWins(space, toWall, 1) || followerWins(space, toWall, 3);
    });
}

} // namespace beansnake

#pragma once

#include "core/game/Game.h"

#include <QSet>

#include <deque>

namespace beansnake {

/// The whole of PieceState is compared, so that a field added to it cannot be missed here.
struct Position
{
    explicit Position(const Game &game)
        : body(game.player().cells())
        , heading(game.player().heading())
        , growthOwed(game.player().growthOwed)
        , beans(game.beans().cells().begin(), game.beans().cells().end())
        , pieces(game.pieces())
    {
    }

    bool operator==(const Position &) const = default;
    friend std::size_t qHash(const Position &position, std::size_t seed = 0)
    {
        return qHash(position.body, seed);
    }

    QList<Cell> body;
    Direction heading;
    int growthOwed;
    QSet<Cell> beans;
    PieceState pieces;
};

/// The fewest moves that win, by nothing but the rules; 0 if none do, and -1 if it takes too long.
inline int plainBreadthFirst(const Game &start)
{
    QSet<Position> seen;
    for (std::deque<Game> queue{start}; !queue.empty(); queue.pop_front()) {
        for (const Direction move : allDirections) {
            NoBeans beans;
            Game game = queue.front();
            game.step(move, beans);
            if (game.state() == GameState::Won)
                return game.moves() - start.moves();
            if (game.state() == GameState::Playing && !seen.contains(Position(game))) {
                seen.insert(Position(game));
                queue.push_back(game);
            }
        }
        if (seen.size() > 3'000)
            return -1;
    }
    return 0;
}

} // namespace beansnake

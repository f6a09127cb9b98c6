#pragma once

#include "core/game/Game.h"

#include <QCoreApplication>
#include <QStringList>

namespace beansnake {

/// What a screen reader says of a solo game's board, as sentences in the user's language.
class BoardText
{
    Q_DECLARE_TR_FUNCTIONS(BoardText)

public:
    /// A longer list ends with how many more there are.
    static constexpr int longestList = 40;

    /// Its size and edges, and how much a bean adds.
    static QStringList outline(const Game &game);
    static QString head(const Game &game);
    /// Moves, beans and length.
    static QStringList tally(const Game &game);
    /// The first thing ahead of the head and to each side, and how far it is.
    static QStringList surroundings(const Game &game);
    /// The beans, pieces and portals, the nearest to that cell first.
    static QStringList things(const Game &game, Cell from);
    /// Such as "2 up, 1 left: Bean."
    static QString bearing(const Game &game, Cell from, Cell cell);
    /// From left to right.
    static QStringList row(const Game &game, int y);

private:
    static QString view(const Game &game, Direction direction);
};

} // namespace beansnake

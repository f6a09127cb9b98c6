#pragma once

#include "core/game/Game.h"

#include <QCoreApplication>

namespace beansnake {

/// What a screen reader calls a cell, in the user's language. Two cells that play differently have
/// different names.
class CellText
{
    Q_DECLARE_TR_FUNCTIONS(CellText)

public:
    static QString tile(Tile tile);
    /// As it is drawn in the editor.
    static QString name(const Map &map, Cell cell);
    /// As it is now, such as "Box on Cross plate". The cell may lie past the edge.
    static QString name(const Game &game, Cell cell);
    /// What is under the snake, a box or a bean there. Empty for floor.
    static QString ground(const Game &game, Cell cell);
    /// Counted from 0, as the editor and the messages about a level do.
    static QString place(Cell cell);
    /// The sentence for a cursor that has come to a cell of that name.
    static QString underCursor(const QString &name, Cell cell);

    /// Whether the screen shows it, which in the dark it may not.
    static bool isSeen(const Game &game, Cell cell);
    /// It is seen to be floor with nothing on it.
    static bool isBare(const Game &game, Cell cell);

private:
    static QString portal(Tile tile, Cell cell, const QList<Cell> &ends);
    static QString occupant(const Game &game, Cell cell);
};

} // namespace beansnake

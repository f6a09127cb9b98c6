#pragma once

#include "core/level/Tile.h"

namespace beansnake {

/// All that is said about a kind of piece. Texts come in the user's language.
struct PieceText
{
    /// In the order in which they are taught.
    static QList<TileKind> kinds();
    /// Those that a designer picks from: of a piece that points, only one.
    static QList<Tile> tilesOf(TileKind kind);

    /// As scripts see it.
    static QString keyword(TileKind kind);
    static QString name(Tile tile);
    /// The editor's.
    static QString shortcut(Tile tile);
    /// One line.
    static QString rule(TileKind kind);
    /// Why running into it ended the game; empty if it cannot.
    static QString crash(TileKind kind);
    /// For a level that could be won without them; empty if they never stand in the way.
    static QString blame(TileKind kind);
};

} // namespace beansnake

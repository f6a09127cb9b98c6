#pragma once

#include "core/art/Symbols.h"
#include "editor/canvas/Finding.h"

namespace beansnake {

/// Worded when it is shown, in the language of that moment.
using Words = std::function<QString()>;

/// One line of an answer. Pointing at it shows it on the map, and a click keeps it there.
struct Row
{
    Words text;
    Symbol symbol = Symbol::None;
    /// What it draws in the place of the answer's own marks.
    Finding marks;
    /// The moves to draw in the place of the shortest win, and how many of them are made.
    Moves way;
    int move = 0;
    /// A click applies it.
    std::optional<Level> change;
    /// The piece that can be pinned as the trick.
    std::optional<Cell> piece;
};

/// The answer to one of a designer's questions.
struct Reply
{
    Words text;
    QList<Row> rows;
    Finding marks;
    /// The shortest win would only be in the way of its marks.
    bool hidesRoute = false;
    /// Wins to step through.
    QList<Moves> ways;
};

} // namespace beansnake

#pragma once

#include "core/art/board/Route.h"

namespace beansnake {

/// What an answer about the level draws on the map.
struct Finding
{
    Route route;
    /// Drawn faintly, to compare with.
    Route otherRoute;
    /// The cells behind a "No", and those that are only pointed out.
    QList<Cell> blamed;
    QList<Cell> noted;
    /// The heads of games that are lost.
    QList<Cell> crossed;
    /// Arrows from one cell to another, which must come later.
    QList<QLine> orders;
    /// The piece that is pinned as the trick.
    std::optional<Cell> pinned;
    /// In the place of the map: the game at some move, or the map after a change.
    std::shared_ptr<const Game> position;
    std::optional<Map> proposal;

    bool operator==(const Finding &) const = default;
};

} // namespace beansnake

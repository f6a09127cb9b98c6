#pragma once

#include "core/solver/analysis/Variants.h"

#include <QSet>

namespace beansnake {

/// Whether every win uses some part of a level. A win *uses* a cell that its head or a box enters
/// or passes through, so a part is needed exactly if the level cannot be won with it made wall.
struct Need
{
    /// One piece, a pair of portals, or a run of arrows.
    QList<Cell> cells;
    bool isProved = false;
    /// A win without it, if one was found.
    Moves bypass;

    bool isOpen() const { return !isProved && bypass.isEmpty(); }
};

/// A piece or a portal, but no burrow.
constexpr bool isPart(Tile tile)
{
    return (isPiece(tile) || isPortal(tile)) && kindOf(tile) != TileKind::Burrow;
}

/// In reading order. A portal and its twin are one part,
/// and so, if asked, are arrows that lead onto one another.
QList<Need> partsOf(const Level &level, bool joinsArrows);
/// Settles as many as the budget allows, and shows all of them whenever another is. The win is any
/// of the level's own.
QList<Need> findNeeds(const Level &level, const Moves &win, QList<Need> parts, Budget &budget,
                      const std::function<void(const QList<Need> &)> &show = {});
/// The cells that those moves use.
QSet<Cell> cellsUsedBy(const Level &level, const Moves &moves);

} // namespace beansnake

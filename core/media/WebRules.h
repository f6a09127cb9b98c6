#pragma once

#include "core/formats/json/Json.h"
#include "core/level/Level.h"

namespace beansnake {

/// What resources/web/rules.mjs needs to play an eat-all level, which must have a start marker. All
/// that never changes is worked out here, as a table of where each move leads.
Json webRulesOf(const Level &level);

/// What the script calls that kind of tile.
QString webNameOf(TileKind kind);

} // namespace beansnake

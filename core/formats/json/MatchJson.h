#pragma once

#include "core/formats/json/JsonTree.h"
#include "core/game/Match.h"

namespace beansnake {

bool looksLikeMatch(JsonValue object);
/// Plays every round, so that the result holds only moves that were made, and true winners.
Read<Match> matchFromJson(JsonValue object);
Json matchToJson(const Match &match);

} // namespace beansnake

#pragma once

#include "core/pilot/fill/Situation.h"

#include <functional>

namespace beansnake {

/// A path for a snake that cannot follow its tail, up to the first bean on it.
///
/// The snake must pass the time until some segment within its reach has gone, so this looks for a
/// long enough path to one. If there is none it takes the longest walk that it can find, which
/// fills what can still be filled. The path is empty if every move crashes.
Nodes findEscape(const FloorGraph &floor, const Situation &situation, Random &random,
                 const std::function<bool()> &shouldStop);

/// A path over every free cell, with so much growth on it that the tail never moves; or nothing.
/// It fills the board whatever beans appear. Unlike other paths, it goes on past beans.
Nodes findFinish(const FloorGraph &floor, const Situation &situation, Random &random,
                 const std::function<bool()> &shouldStop);

} // namespace beansnake

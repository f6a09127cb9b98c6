#pragma once

#include "core/level/Level.h"
#include "core/solver/maker/Recipe.h"

#include <functional>

namespace beansnake {

/// A step-by-step level with its shortest win, which is proved. Every win uses the recipe's trick
/// and each door, gate, box and portal. The trick's title is its description. The same
/// recipe gives the same level on every machine. Nothing if it is cancelled.
std::optional<Level> makePuzzle(const Recipe &recipe,
                                const std::function<bool()> &isCancelled = {});

} // namespace beansnake

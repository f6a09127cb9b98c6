#pragma once

#include "core/level/Level.h"
#include "core/solver/maker/Recipe.h"

#include <functional>

namespace beansnake {

/// A step-by-step level with its shortest win, which is proved, and with no idle piece. The same
/// recipe gives the same level on every machine. Nothing if it is cancelled.
std::optional<Level> makePuzzle(const Recipe &recipe,
                                const std::function<bool()> &isCancelled = {});

} // namespace beansnake

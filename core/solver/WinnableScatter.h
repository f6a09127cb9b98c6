#pragma once

#include "core/check/RuleSettings.h"

namespace beansnake {

/// Like scatterBeans(), but the beans can then all be eaten; fewer are placed if no way is found
/// with all of them. If the level's own beans already rule that out, it scatters them as they fall.
/// The effort is the solver's budget for each of a few tries.
int scatterWinnably(Level &level, int count, qint64 effort, Random &random);

/// For applySettings(), with an effort that is small enough for the GUI thread.
Scatterer quickScatter(std::uint64_t seed);

inline constexpr qint64 quickScatterEffort = 25'000;
inline constexpr qint64 thoroughScatterEffort = 600'000;

} // namespace beansnake

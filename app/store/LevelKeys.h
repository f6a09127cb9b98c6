#pragma once

#include "core/level/Level.h"

namespace beansnake {

// What results are filed under. They follow the map and the rules, and never a name or a path.

/// For stars, on which speed has no bearing.
QString progressKey(const Rules &rules);

/// For scores; the starting speed is kept with each score. Beans that were scattered over a level
/// count by their number only.
QString scoreKey(Rules played, const Rules &designed);

} // namespace beansnake

#pragma once

#include "app/store/SavedGame.h"

namespace beansnake {

// What results are filed under. They follow the map and the rules, and never a name or a path.

/// For stars, on which speed has no bearing.
QString progressKey(const Rules &rules);

/// For scores; the starting speed is kept with each score. Beans that were scattered over a level
/// count by their number only.
QString scoreKey(Rules played, const Rules &designed);

/// For the unfinished game of a level. A generated puzzle's follows from its source alone.
QString gameKey(const LevelSource &source, const Rules &designed = {});
/// The same, but each race has its own.
QString gameKey(const SavedGame &game);
/// Of kind None unless it is the key of a generated puzzle.
LevelSource sourceInGameKey(const QString &key);

} // namespace beansnake

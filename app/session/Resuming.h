#pragma once

#include "app/session/Briefing.h"
#include "app/session/SoloSession.h"

namespace beansnake {

// Between a solo game in play and the same game put away.

SavedGame savedGameOf(const SoloSession &session, const Briefing &briefing);
/// Paused, or finished if it is stuck. The beans are those that are still to come.
std::shared_ptr<SoloSession> sessionOf(const SavedGame &game, std::shared_ptr<BeanSource> beans);
/// Its level as it was then. Of packs, only a built-in one is known without reading files.
LevelChoice choiceOf(const SavedGame &game);

} // namespace beansnake

#pragma once

#include "app/pages/common/Briefing.h"

namespace beansnake {

class PlayWidget;
class Settings;
class SoundPlayer;

/// A page for a play-test or for watching a replay or a solution. It plays the level by its own
/// rules in sessions of its own, and restarts by itself.
PlayWidget *newGuestPage(const Briefing &briefing, const Settings &settings, SoundPlayer &sounds);

} // namespace beansnake

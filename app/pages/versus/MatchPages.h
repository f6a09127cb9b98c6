#pragma once

#include "core/game/Match.h"
#include "core/ui/GuestStack.h"

namespace beansnake {

class Scores;
class Settings;
class SoundPlayer;

/// A match, and its replay laid over it, so that a rematch is still on offer afterwards.
class MatchPages : public GuestStack
{
    Q_OBJECT

public:
    /// Finished matches go among the scores' replays.
    MatchPages(const Settings &settings, SoundPlayer &sounds, Scores &scores, const Match &match,
               std::uint64_t seed);

signals:
    void left();
};

} // namespace beansnake

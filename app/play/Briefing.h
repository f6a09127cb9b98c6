#pragma once

#include "app/levels/LevelChoice.h"

namespace beansnake {

/// What the play page says about a game besides its state.
struct Briefing
{
    LevelChoice choice;
    /// The rules that the player's settings changed, and those that they could not.
    QList<Rule> changed;
    QList<SkippedRule> skipped;
    /// Esc then quits, which leads back to the editor.
    bool isPlayTest = false;
};

/// What the player can ask for with the page's buttons and keys.
enum class PlayRequest : std::uint8_t {
    Pause,
    Resume,
    Restart,
    PlayAsDesigned,
    NextLevel,
    ChooseLevel,
    Quit
};

} // namespace beansnake

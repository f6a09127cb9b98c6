#pragma once

#include "app/levels/LevelChoice.h"

namespace beansnake {

/// What the play page says about a game besides its state.
struct Briefing
{
    /// The last two are guests in a window, and Esc leaves them.
    enum class Purpose : std::uint8_t { Solo, PlayTest, Watch };

    LevelChoice choice;
    /// The rules that the player's settings changed, and those that they could not.
    QList<Rule> changed;
    QList<SkippedRule> skipped;
    Purpose purpose = Purpose::Solo;
};

/// What the player can ask for with the page's buttons and keys.
enum class PlayRequest : std::uint8_t {
    Pause,
    Resume,
    Hint,
    Leave,
    Restart,
    ShowSolution,
    PlayAsDesigned,
    NextLevel,
    ChooseLevel,
    Quit
};

} // namespace beansnake

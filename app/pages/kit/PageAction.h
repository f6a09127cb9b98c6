#pragma once

#include <cstdint>

namespace beansnake {

/// What the player can ask for with a page's buttons and keys, or from a menu.
enum class PageAction : std::uint8_t {
    PauseOrResume,
    Resume,
    Hint,
    Undo,
    Redo,
    Autopilot,
    FastForward,
    Leave,
    WatchReplay,
    ShowScores,
    Share,
    CopyChallenge,
    Race,
    Keep,
    Restart,
    ShowSolution,
    PlayAsDesigned,
    NextLevel,
    NewMatch,
    ShowPodium,
    NextRound,
    PreviousRound,
    ChooseLevel,
    ChooseClassic,
    Menu,
    Home,
    Quit
};

} // namespace beansnake

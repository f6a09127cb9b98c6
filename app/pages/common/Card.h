#pragma once

#include <QList>
#include <QString>

#include <functional>

namespace beansnake {

inline constexpr int longestPlayerName = 24;

/// What the player can ask for with a page's buttons and keys.
enum class PlayRequest : std::uint8_t {
    PauseOrResume,
    Resume,
    Hint,
    Undo,
    Autopilot,
    FastForward,
    Leave,
    WatchReplay,
    ShowScores,
    Restart,
    ShowSolution,
    PlayAsDesigned,
    NextLevel,
    NextRound,
    PreviousRound,
    ChooseLevel,
    Quit
};

struct CardButton
{
    QString text;
    PlayRequest request = PlayRequest::Resume;
};

/// A message on the board.
struct Card
{
    /// A banner goes below the board, where it hides nothing.
    bool isBanner = false;
    QString title;
    QString text;
    /// Captions and values.
    QList<std::pair<QString, QString>> figures;
    /// The first is the one that Enter presses.
    QList<CardButton> buttons;
    /// Smaller, in a row below.
    QList<CardButton> minorButtons;
    /// Such as stars, under the title.
    QString largeText;
    /// If set, the card asks for the player's name.
    std::function<void(const QString &)> takeName;
    /// The room for a game's first banner stays, so that the board never jumps.
    bool keepsItsRoom = false;
};

} // namespace beansnake

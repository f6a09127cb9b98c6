#pragma once

#include "app/pages/common/PageAction.h"

#include <QList>
#include <QString>

#include <functional>

namespace beansnake {

inline constexpr int longestPlayerName = 24;

struct CardButton
{
    QString text;
    PageAction action = PageAction::Resume;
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

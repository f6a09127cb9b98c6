#pragma once

#include "app/pages/kit/PageAction.h"
#include "app/store/Scores.h"
#include "core/art/Symbols.h"

#include <QList>
#include <QString>

#include <functional>

namespace beansnake {

struct CardButton
{
    QString text;
    PageAction action = PageAction::Resume;
    /// The name of a key that does the same.
    QString key;
};

/// A message below the board.
struct Card
{
    /// The one figure that matters, such as 42 moves, 2 under par.
    struct Lead
    {
        QString number;
        QString caption;
        QString note;
    };

    /// What kind of game it is.
    struct Tag
    {
        Symbol symbol = Symbol::None;
        QString text;
    };

    QString title;
    QString text;
    /// The first is the large one, which Enter presses.
    QList<CardButton> buttons;
    Lead lead;
    /// Such as ★★☆.
    QString stars;
    bool hasTrophy = false;
    Tag tag;
    /// If set, the card asks for the player's name.
    std::function<void(const QString &)> takeName;
};

} // namespace beansnake

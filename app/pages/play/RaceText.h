#pragma once

#include "app/session/Briefing.h"

#include <QCoreApplication>

namespace beansnake {

/// What is said of a race, in the user's language.
class RaceText
{
    Q_DECLARE_TR_FUNCTIONS(RaceText)

public:
    /// Whose run it is.
    static QString rival(const Race &race);
    /// The figure to beat, such as "42 moves" or "12.3 s".
    static QString mark(const Game &end);
    /// The same as a sentence.
    static QString challenge(const Race &race);
    /// Who won, and by how much.
    static QString winner(const Game &own, const Race &race);
    static QString margin(const Game &own, const Race &race);
    static QString amount(Margin margin);
};

} // namespace beansnake

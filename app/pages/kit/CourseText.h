#pragma once

#include "app/library/LevelChoice.h"
#include "app/store/PlayerData.h"

namespace beansnake {

/// What is said of a mix or a daily run, in the user's language.
class CourseText
{
    Q_DECLARE_TR_FUNCTIONS(CourseText)

public:
    /// The best time or score. Empty if there is none.
    static QString best(const Course &course, const PlayerData &player);
    static QString attempts(int count);
    /// For a message: the day, its mix, and how that run of it went.
    static QString dayInALine(QDate day, const Game &end, int attemptCount);
};

} // namespace beansnake

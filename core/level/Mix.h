#pragma once

#include "core/level/Level.h"
#include "core/level/Random.h"

#include <QDate>

namespace beansnake {

inline constexpr std::array classicSizes{QSize(12, 10), QSize(17, 15), QSize(24, 20)};
inline constexpr std::array classicBeanCounts{1, 3, 5};
inline constexpr int wholeBoard = 999;
/// In beans. A game without one goes on for as long as the snake lives.
inline constexpr std::array sprintGoals{0, 25, 50, 100, wholeBoard};

/// What is chosen for a game of Classic.
struct Mix
{
    Twists twists;
    bool wraps = false;
    /// An index into classicSizes.
    int size = 1;
    int speed = Level().speed;
    int beansAtOnce = 1;
    int goal = 0;

    /// The mix that has exactly those rules, if there is one.
    static std::optional<Mix> of(const Rules &rules);
    /// The daily run's. Players compare their results, so it must never change for a day.
    static Mix ofDay(QDate day);
    /// With other twists and another number of beans.
    Mix surprise(Random &random) const;

    /// What its records are filed under. Only a sprint's has the speed, which others can change.
    QString key() const;
    static std::optional<Mix> fromKey(const QString &key);

    bool isSprint() const { return goal > 0; }
    Level level() const;

    bool operator==(const Mix &) const = default;
};

inline bool isSprint(const Rules &rules)
{
    return rules.target > 0 && Mix::of(rules);
}

/// An empty board, with a start a quarter of the way across.
Map emptyBoard(QSize size);

} // namespace beansnake

#pragma once

#include "app/store/DataFolder.h"

#include <QDateTime>

namespace beansnake {

inline constexpr int mostStars = 3;

/// The most moves that earn two or three stars.
constexpr int movesForStars(int stars, int par)
{
    return par * (stars == mostStars ? 115 : 150) / 100;
}

/// The stars for a win. Without a count of moves or a par, a win earns one.
constexpr int starsFor(int moves, int par)
{
    if (moves == 0 || moves > movesForStars(2, par))
        return 1;
    return moves > movesForStars(mostStars, par) ? 2 : mostStars;
}

/// Which levels were won, and in how few moves. Stars are not stored, since a par can improve.
class Progress
{
public:
    explicit Progress(DataFolder &folder)
        : m_file(folder, "progress.json", "beansnake-progress")
    {
    }

    /// The moves are 0 for an assisted win, and the par is 0 if there is none.
    void addWin(const QString &key, int moves, int par);
    /// With a par of 0, it uses the one that was known at the time.
    int stars(const QString &key, int par) const;

    /// When the player last won a level that leads on to another. Null if never.
    QDateTime movedOn() const;
    void moveOn();

    /// A daily puzzle is filed under its day too, which holds even if the generator changes.
    void addWinOn(QDate day, int moves, int par);
    int starsOn(QDate day) const { return stars(keyOf(day), 0); }
    /// The player has seen that day's answer, so no later win of it is their own.
    void reveal(QDate day);
    /// It was won without help, and before its answer was seen.
    bool countsForStreak(QDate day) const;
    /// Such days in a row that end today, or else yesterday.
    int streak(QDate today) const;

    SharedJson &file() { return m_file; }

private:
    static QString keyOf(QDate day) { return "daily-" + day.toString(Qt::ISODate); }

    SharedJson m_file;
};

} // namespace beansnake

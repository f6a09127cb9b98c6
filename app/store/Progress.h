#pragma once

#include "app/store/DataFolder.h"
#include "core/game/Stars.h"

#include <QDateTime>

namespace beansnake {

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

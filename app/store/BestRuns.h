#pragma once

#include "app/store/DataFolder.h"
#include "core/game/Run.h"

#include <QSet>

namespace beansnake {

/// Of a replay file. Nothing if it is missing or damaged.
std::optional<Run> readRun(const QString &path);

/// The player's best win of each eat-all level, kept for good: the quickest timed one, and the
/// shortest step-by-step one.
class BestRuns
{
public:
    explicit BestRuns(DataFolder &folder)
        : m_folder(folder)
    {
    }

    /// The file for those rules. Timed and step-by-step play have one each.
    QString pathFor(const Rules &rules) const;
    bool has(const Rules &rules) const;
    /// Stores the run, unless a better one is stored already.
    void offer(const Replay &replay, const Game &won);

    /// Moves them all out of sight, or back. Of two for one level, the better stays.
    void setCleared(bool isCleared);

    /// Nothing unless the file holds a win. It may be called on any thread.
    static std::optional<Run> read(const QString &path);

private:
    DataFolder &m_folder;
    /// Their files may not be written yet.
    QSet<QString> m_offered;
};

} // namespace beansnake

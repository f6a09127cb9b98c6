#pragma once

#include "app/library/LevelChoice.h"
#include "core/game/Run.h"

namespace beansnake {

/// One thing that a file or a message holds.
struct Parcel
{
    /// A single level, or the level of a run, counts as a pack of one.
    LevelPack pack;
    /// Empty if the parcel is a whole pack.
    std::optional<LevelChoice> level;
    std::optional<Run> run;
    std::optional<Match> match;
    QList<BadLevel> badLevels;
};

/// Reads and checks all that is there, on any thread. The folder is where the user's packs are.
Expected<QList<Parcel>, Refusal> loadParcels(const LevelSource &source, const QString &levelFolder);

} // namespace beansnake

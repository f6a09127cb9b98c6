#pragma once

#include "app/store/BestRuns.h"
#include "app/store/KeptGames.h"
#include "app/store/Progress.h"
#include "app/store/Records.h"
#include "app/store/Scores.h"

namespace beansnake {

/// Everything in the player's data folder.
struct PlayerData
{
    explicit PlayerData(const QString &path)
        : folder(path)
        , scores(folder)
        , progress(folder)
        , records(folder)
        , bestRuns(folder)
        , games(folder, bestRuns)
    {
    }

    QString levelFolder() const { return folder.pathOf("levels"); }

    DataFolder folder;
    Scores scores;
    Progress progress;
    Records records;
    BestRuns bestRuns;
    KeptGames games;
    /// For pictures that spare the next start their drawing. If empty, none are kept.
    QString cacheFolder;
};

} // namespace beansnake

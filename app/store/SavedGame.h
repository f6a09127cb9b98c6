#pragma once

#include "app/store/DataFolder.h"
#include "core/game/Replay.h"

namespace beansnake {

/// A game that was left in the middle.
struct SavedGame
{
    /// A path, "builtin:ID" or the mark of a quick game.
    QString source;
    /// Before the settings were applied.
    Level designed;
    Replay replay;
    int speed = 0;
    qint64 playTimeMs = 0;
    bool isAssisted = false;
};

void keepGame(DataFolder &folder, const SavedGame &game);
void forgetKeptGame(DataFolder &folder);
QString keptGamePath(const DataFolder &folder);
/// Only a game that can go on.
std::optional<SavedGame> parseKeptGame(const QByteArray &bytes);
/// A damaged file is set aside. It may be called on any thread.
std::optional<SavedGame> readKeptGame(const QString &path);

} // namespace beansnake

#pragma once

#include "core/formats/json/Json.h"
#include "core/formats/json/JsonTree.h"
#include "core/level/Pack.h"

namespace beansnake {

inline constexpr int maxPackMiB = 16;

/// A level of a pack that could not be read.
struct BadLevel
{
    /// Its place in the pack, from 1.
    int number = 0;
    QString name;
    FileError error;
};

/// What could be read of a pack. The bad levels keep their numbers.
struct PackFile
{
    Pack pack;
    QList<BadLevel> badLevels;
    /// It is no pack, but the codes of several levels in one message.
    bool isLoose = false;
    /// If it came as codes, those and no others.
    QString codes;
    /// The file has comments, which saving would drop.
    bool hasComments = false;

    int size() const { return static_cast<int>(pack.levels.size() + badLevels.size()); }
    /// From 1.
    Read<Level> levelAt(int number) const;
};

/// Goes by "format", or without one by "levels" in place of "map".
bool looksLikePack(JsonValue object);
Read<PackFile> packFromJson(JsonValue object);
Json packToJson(const Pack &pack);

// Shared with the index of a pack's folder.
class JsonFields;
PackTexts takePackTexts(JsonFields &fields);
Json::Members packTextsToJson(const PackTexts &texts);

} // namespace beansnake

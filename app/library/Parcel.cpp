#include "app/library/Parcel.h"

#include "core/formats/PackFolders.h"
#include "core/formats/json/ReplayJson.h"

namespace beansnake {

namespace {

Parcel parcelOf(const LevelChoice &choice)
{
    return {{{choice.title(), choice.level.author}, LevelPack::Kind::Received, {}, {choice.source}},
            choice};
}

Expected<Parcel, Refusal> parcelOf(const Content &content, const LevelSource &source)
{
    if (const auto *file = std::get_if<PackFile>(&content))
        return Parcel{.pack = LevelPack::of(*file, source), .badLevels = file->badLevels};

    const auto *file = std::get_if<LevelFile>(&content);
    const auto choice = file != nullptr ? choiceOf(*file, source)
                                        : choiceOf({levelIn(content)}, LevelSource::text({}));
    if (!choice)
        return choice.error();
    Parcel parcel = parcelOf(*choice);
    if (const auto *match = std::get_if<Match>(&content))
        parcel.match = *match;
    if (const auto *replay = std::get_if<Replay>(&content)) {
        const Expected<Run, BadSpawn> run = Run::of(*replay);
        if (!run)
            return Refusal(toFileError(run.error()));
        parcel.run = *run;
        parcel.level->level = LevelChoice::ofReplay(*replay, source).level;
        parcel.pack.name = parcel.level->title();
    }
    return parcel;
}

} // namespace

Expected<QList<Parcel>, Refusal> loadParcels(const LevelSource &source, const QString &levelFolder)
{
    if (source.member > 0 || source.kind == LevelSource::Kind::Builtin
        || source.kind == LevelSource::Kind::Generated) {
        const auto choice = loadChoice(source);
        if (!choice)
            return choice.error();
        return QList{parcelOf(*choice)};
    }
    const Read<QList<Content>> contents = loadContents(source);
    if (!contents)
        return Refusal(contents.error());

    QList<Parcel> parcels;
    for (const Content &content : *contents) {
        // Each part of a message stands for itself.
        const auto *pack = std::get_if<PackFile>(&content);
        const bool isAlone = contents->size() == 1;
        Expected<Parcel, Refusal> parcel = parcelOf(
            content,
            isAlone ? source : LevelSource::text(pack != nullptr ? pack->codes : QString()));
        if (!parcel && isAlone)
            return parcel.error();
        // Its tile will say what is wrong with it.
        parcels.append(
            parcel ? *parcel
                   : Parcel{{{levelIn(content).name},
                             LevelPack::Kind::Received,
                             {},
                             {partOf(LevelFile{levelIn(content)}).value_or(LevelSource())}}});
    }
    if (std::optional<LevelChoice> &level = parcels.first().level)
        level->pack = PackFolders(levelFolder).packOf(level->source);
    return parcels;
}

} // namespace beansnake

#include "editor/files/Opened.h"

#include "core/check/LevelCheck.h"
#include "core/formats/BuiltinLevels.h"
#include "core/formats/LevelFile.h"
#include "core/formats/PackFolders.h"

namespace beansnake {

namespace {

QList<LevelPack> packsOf(const QList<Content> &contents, const LevelSource &source)
{
    QList<LevelPack> packs;
    for (const Content &content : contents) {
        if (const auto *file = std::get_if<PackFile>(&content)) {
            packs.append(LevelPack::of(*file, source));
        } else if (const std::optional<LevelSource> part =
                       contents.size() > 1 ? partOf(content) : std::nullopt) {
            packs.append({{levelIn(content).name}, LevelPack::Kind::Received, {}, {*part}});
        }
    }
    return packs;
}

bool isSomeoneElses(const Level &level, const LevelSource &source, const EditorContext &context)
{
    const QString me = context.author();
    const LevelPack pack = PackFolders(context.levelFolder).packOf(source);
    if (!level.author.isEmpty() && !(me.isEmpty() && pack.isOwn()))
        return level.author != me;
    return source.path().isEmpty() || pack.hasReceived(source);
}

} // namespace

Read<Opened> openForEditing(const LevelSource &source, const EditorContext &context)
{
    const Read<QList<Content>> contents = loadContents(source);
    if (!contents)
        return contents.error();
    if (const QList<LevelPack> packs = packsOf(*contents, source); !packs.isEmpty())
        return Opened{.packs = packs};

    const Content &content = contents->first();
    Opened opened{levelIn(content)};
    Level &level = opened.level;
    Origin &origin = opened.origin;
    origin.isSomeoneElses = isSomeoneElses(level, source, context);
    if (source.kind == LevelSource::Kind::Builtin) {
        level.name = translatedLevelText(level.name);
        level.description = translatedLevelText(level.description);
    }
    if (const auto *replay = std::get_if<Replay>(&content);
        replay != nullptr && findErrors(level).isEmpty()) {
        origin.run = replay->moves;
        origin.player = replay->player;
    }

    const auto *file = std::get_if<LevelFile>(&content);
    origin.notes = file != nullptr ? file->notes : QList<ImportNote>();
    if (source.kind != LevelSource::Kind::File)
        return opened;
    if (file != nullptr && !file->isImport) {
        origin.path = source.absolute().path();
        origin.fingerprint = file->fingerprint;
        origin.hasComments = file->hasComments;
    } else {
        level.name = limited(displayName(level, source), maxNameLength);
        origin.importedFrom = source.absolute().value;
    }
    return opened;
}

} // namespace beansnake

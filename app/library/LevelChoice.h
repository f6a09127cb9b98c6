#pragma once

#include "app/settings/Preferences.h"
#include "core/formats/BuiltinLevels.h"
#include "core/formats/import/ImportNote.h"
#include "core/game/Playback.h"
#include "core/io/FileError.h"

#include <QCoreApplication>

namespace beansnake {

/// A level as the player picked it, before any setting is applied.
struct LevelChoice
{
    Q_DECLARE_TR_FUNCTIONS(LevelChoice)

public:
    Level level;
    LevelSource source;
    std::optional<QuickGame> quickGame;
    QList<ImportNote> notes;

    static LevelChoice classic(const ClassicSetup &setup);
    static LevelChoice quick(const QuickGame &game);
    /// Texts that are those of a built-in level are translated.
    static LevelChoice ofReplay(const Replay &replay, const LevelSource &source);

    // In the user's language.
    QString title() const;
    /// With the notes of its import.
    QString description() const;
    /// Its pack and number, or its author.
    QString origin() const;

    bool isClassic() const { return source.kind == LevelSource::Kind::Classic; }
    /// Without a speed, at the level's own.
    Match match(const QList<Player> &players, std::optional<int> speed) const;
    bool allowsVersus() const { return hasRivalStarts() && !hasPieces(level.map); }
    bool hasRivalStarts() const
    {
        return level.map.cellsWhere(isStart).size() >= playerCountRange.min;
    }
    /// Null unless it is built in.
    const LevelPack *pack() const { return builtinPackOf(source); }
};

/// Why a level cannot be played: the file's fault, or the level's errors.
using Refusal = std::variant<FileError, QList<Problem>>;

/// Reads and checks a level, on any thread. The source of a text is then its share code.
Expected<LevelChoice, Refusal> loadChoice(const LevelSource &source);
using Playable = std::variant<LevelChoice, Playback, Match>;
/// The same for a source that may also be a replay.
Expected<Playable, Refusal> loadChoiceOrReplay(const LevelSource &source);
QString describe(const Refusal &refusal);

} // namespace beansnake

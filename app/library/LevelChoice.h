#pragma once

#include "app/settings/Preferences.h"
#include "core/formats/BuiltinLevels.h"
#include "core/formats/LevelFile.h"
#include "core/formats/import/ImportNote.h"
#include "core/game/Playback.h"
#include "core/io/FileError.h"
#include "core/solver/maker/Recipe.h"

#include <QCoreApplication>

#include <functional>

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
    /// Of kind None if it is in none.
    LevelPack pack;
    /// If it is the level of a replay on show: that replay.
    std::optional<Replay> replay;

    static LevelChoice classic(const ClassicSetup &setup);
    static LevelChoice quick(const QuickGame &game);
    /// It can take seconds. Nothing if it is cancelled.
    static std::optional<LevelChoice> generated(const Recipe &recipe,
                                                const std::function<bool()> &isCancelled = {});
    static LevelSource sourceOf(const Recipe &recipe)
    {
        return {LevelSource::Kind::Generated, recipe.text()};
    }
    /// Texts that are those of a built-in level are translated.
    static LevelChoice ofReplay(const Replay &replay, const LevelSource &source);

    // In the user's language.
    QString title() const;
    /// With the notes of its import.
    QString description() const;
    /// Its pack and number, or its author.
    QString origin() const;
    static QString titleOf(const Recipe &recipe);
    static QString difficultyText(int difficulty);

    /// If it was generated.
    std::optional<Recipe> recipe() const;
    bool isClassic() const { return source.kind == LevelSource::Kind::Classic; }
    /// Without a speed, at the level's own.
    Match match(const QList<Player> &players, std::optional<int> speed) const;
    bool allowsVersus() const { return hasRivalStarts() && !hasPieces(level.map); }
    bool hasRivalStarts() const
    {
        return level.map.cellsWhere(isStart).size() >= playerCountRange.min;
    }
    bool isBuiltin() const { return source.kind == LevelSource::Kind::Builtin; }
    /// It came in a file or a text, and is not among the user's own.
    bool canBeKept() const
    {
        return (source.kind == LevelSource::Kind::File || source.kind == LevelSource::Kind::Text)
               && !pack.isOwn();
    }
};

/// Why a level cannot be played: the file's fault, or the level's errors.
using Refusal = std::variant<FileError, QList<Problem>>;

/// Reads and checks a level, on any thread. The source of a text is then its share code. The
/// folder is where the user's packs are.
Expected<LevelChoice, Refusal> loadChoice(const LevelSource &source,
                                          const QString &levelFolder = {});
/// The same for one that has been read, but without its pack.
Expected<LevelChoice, Refusal> choiceOf(const LevelFile &file, const LevelSource &source);

QString describe(const Refusal &refusal);

} // namespace beansnake

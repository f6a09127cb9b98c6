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
    /// The pack that the level belongs to. Its kind is None if there is none.
    LevelPack pack;
    /// Set while a replay of this level is on show, so that the editor can draw its route.
    std::optional<Replay> replay;

    static LevelChoice classic(const Mix &mix);
    static LevelChoice dailyRun(QDate day);
    static LevelChoice quick(const QuickGame &game);
    /// Makes the puzzle, which can take seconds. Returns nothing if that is cancelled.
    static std::optional<LevelChoice> generated(const Recipe &recipe,
                                                const std::function<bool()> &isCancelled = {});
    static LevelSource sourceOf(const Recipe &recipe)
    {
        return {LevelSource::Kind::Generated, recipe.text()};
    }
    /// The level of a replay. A built-in level's name and description are translated.
    static LevelChoice ofReplay(const Replay &replay, const LevelSource &source);

    // In the user's language.
    QString title() const;
    /// The level's description, followed by what an import dropped or changed.
    QString description() const;
    /// The line above the title: the pack and number, the date, the mix, or the author.
    QString origin() const;
    /// The size, the twists and so on of a board without a name.
    static QStringList facts(const Rules &rules);
    static QString sprintTitle(int goal);
    static QString titleOf(const Recipe &recipe);
    static QString difficultyText(int difficulty);

    /// What a daily or endless puzzle was made from. Other levels have no recipe.
    std::optional<Recipe> recipe() const;
    /// Null unless it is a daily puzzle.
    QDate day() const { return recipe().value_or(Recipe()).day; }
    bool isClassic() const { return source.kind == LevelSource::Kind::Classic; }
    /// Null unless it is a daily run, which is a game of Classic too.
    QDate runDay() const
    {
        return isClassic() ? QDate::fromString(source.value, Qt::ISODate) : QDate();
    }

    /// The level for a match, at its own speed unless another is given.
    Level arena(std::optional<int> speed = {}) const;
    bool allowsVersus() const
    {
        return level.map.cellsWhere(isStart).size() >= playerCountRange.min
               && !hasPieces(level.map);
    }
    bool isBuiltin() const { return source.kind == LevelSource::Kind::Builtin; }
    /// Whether it came in a file or a message, and is not yet among the user's own levels.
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
/// Checks a level that has already been read. The result names no pack.
Expected<LevelChoice, Refusal> choiceOf(const LevelFile &file, const LevelSource &source);

QString describe(const Refusal &refusal);

} // namespace beansnake

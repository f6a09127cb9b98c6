#pragma once

#include "app/settings/Preferences.h"
#include "core/formats/BuiltinLevels.h"
#include "core/formats/import/ImportNote.h"
#include "core/game/Replay.h"
#include "core/io/FileError.h"

#include <QCoreApplication>
#include <QDir>

namespace beansnake {

/// A level as the player picked it, before any setting is applied.
struct LevelChoice
{
    Q_DECLARE_TR_FUNCTIONS(LevelChoice)

public:
    Level level;
    /// A path, "builtin:ID" or a share code; empty for a level that is in no file.
    QString source;
    std::optional<QuickGame> quickGame;
    QList<ImportNote> notes;

    static LevelChoice quick(const QuickGame &game);
    /// Texts that are those of a built-in level are translated.
    static LevelChoice ofReplay(const Replay &replay, const QString &source);

    // In the user's language.
    QString title() const;
    /// With the notes of its import.
    QString description() const;
    /// Its pack and number, or its author.
    QString origin() const;

    bool allowsVersus() const
    {
        return level.map.cellsWhere(isStart).size() >= playerCountRange.min;
    }
    const LevelPack *pack() const;
    /// The source of the level that follows, in its pack or the next.
    std::optional<QString> nextSource() const;
};

/// Why a level cannot be played: the file's fault, or the level's errors.
using Refusal = std::variant<FileError, QList<Problem>>;

/// Reads and checks a level. It may be called on any thread.
Expected<LevelChoice, Refusal> loadChoice(const QString &source);
using Playable = std::variant<LevelChoice, Replay, Match>;
/// The same for a source that may also be a replay.
Expected<Playable, Refusal> loadChoiceOrReplay(const QString &source);
/// The same for a level as text. Its source is then its share code.
Expected<LevelChoice, Refusal> choiceFromText(const QString &text);
QString describe(const Refusal &refusal);

QFileInfoList userLevelFiles(const QString &folder,
                             QDir::SortFlags order = QDir::Name | QDir::IgnoreCase);

} // namespace beansnake

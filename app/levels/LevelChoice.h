#pragma once

#include "app/settings/Preferences.h"
#include "core/formats/BuiltinLevels.h"
#include "core/formats/FileError.h"

#include <QCoreApplication>

namespace beansnake {

/// A level as the player picked it, before any setting is applied.
struct LevelChoice
{
    Q_DECLARE_TR_FUNCTIONS(LevelChoice)

public:
    Level level;
    /// A path or "builtin:ID"; empty for a level that is in no file.
    QString source;
    std::optional<QuickGame> quickGame;

    static LevelChoice quick(const QuickGame &game);

    // In the user's language.
    QString title() const;
    QString description() const;
    /// Its pack and number, or its author.
    QString origin() const;

    const LevelPack *pack() const;
    /// The source of the level that follows in its pack.
    std::optional<QString> nextSource() const;
};

/// Why a level cannot be played: the file's fault, or the level's errors.
using Refusal = std::variant<FileError, QList<Problem>>;

/// Reads and checks a level. It may be called on any thread.
Expected<LevelChoice, Refusal> loadChoice(const QString &source);
QString describe(const Refusal &refusal);

} // namespace beansnake

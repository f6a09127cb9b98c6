#pragma once

#include <QStringList>

#include <optional>

namespace beansnake {

struct LevelPack
{
    QString id;
    /// In English; see translatedLevelText().
    QString name;
    /// Such as "classics/turbo", or the names of files; in playing order.
    QStringList levelIds;
    /// Where another game keeps those files. Empty for a built-in pack.
    QString folder;

    QString sourceOf(const QString &levelId) const;
};

const QList<LevelPack> &builtinPacks();

bool isBuiltin(const QString &source);
QString builtinSource(const QString &id);
/// The resource behind a "builtin:ID" source.
std::optional<QString> builtinResource(const QString &source);

/// A built-in name or description in the user's language.
QString translatedLevelText(const QString &english);

} // namespace beansnake

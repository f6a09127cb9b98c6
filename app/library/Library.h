#pragma once

#include "core/formats/BuiltinLevels.h"

#include <QDir>

#include <optional>

namespace beansnake {

/// Lists the packs, and says which level comes next.
class Library
{
public:
    /// It looks for the levels of GNOME Nibbles and nSnake, which are read where they lie.
    explicit Library(QString levelFolder);

    /// The built-in ones, those of other games, and last the user's own. Each keeps its address.
    const QList<LevelPack> &packs() const { return m_packs; }
    /// Looks at the user's folder again.
    void refresh() { m_packs.last().levels = ownLevels(m_levelFolder); }

    static QList<LevelSource> ownLevels(const QString &folder,
                                        QDir::SortFlags order = QDir::Name | QDir::IgnoreCase);
    /// The built-in level that follows, in its pack or the next.
    static std::optional<LevelSource> after(const LevelSource &source);

private:
    QString m_levelFolder;
    QList<LevelPack> m_packs;
};

} // namespace beansnake

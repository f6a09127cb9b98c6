#pragma once

#include "core/formats/PackFolders.h"

#include <QHash>

namespace beansnake {

/// Puts any number of levels at the end of a pack, and writes its index once. So that every pack
/// can be sent, what a full one cannot hold goes on in "NAME · 2" and so on.
class PackFiller
{
public:
    using Failure = PackFolders::Failure;

    PackFiller(const PackFolders &folders, const QString &folder);

    /// As a new file, named after the title or else the level.
    [[nodiscard]] Failure add(const Level &level, bool isReceived, const QString &title = {});
    [[nodiscard]] Failure move(const LevelSource &level);
    /// Writes the index. Returns the earlier failure if there is one, or else its own.
    [[nodiscard]] Failure finish(const Failure &earlier = {});

    /// Where the levels are now.
    const QList<LevelSource> &placed() const { return m_placed; }
    /// That of any level, read once for each folder.
    LevelPack packOf(const LevelSource &level);

private:
    Failure makeRoom();
    void append(const QString &path, bool isReceived);

    PackFolders m_folders;
    LevelPack m_pack;
    PackTexts m_texts;
    int m_part = 1;
    bool m_isStored = true;
    QList<LevelSource> m_placed;
    QHash<QString, LevelPack> m_sources;
};

} // namespace beansnake

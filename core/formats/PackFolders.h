#pragma once

#include "core/formats/LevelPack.h"

namespace beansnake {

/// The user's levels: each is a file, and each folder beside the loose ones is a pack. A folder's
/// index, if it has one, holds the pack's texts and order. No change overwrites a level.
class PackFolders
{
public:
    using Failure = std::optional<FileError>;

    static constexpr auto indexName = "pack.index";
    /// Within a pack's folder, for the levels that an update took out.
    static constexpr auto replacedFolder = "replaced";

    explicit PackFolders(const QString &levelFolder);

    const QString &root() const { return m_root; }
    /// The loose levels, and then the packs by name. No level is read.
    QList<LevelPack> all() const;
    LevelPack at(const QString &folder) const;
    /// Of kind None if the level is not among the user's.
    LevelPack packOf(const LevelSource &level) const;

    /// With a number that no pack of that name has.
    QString unusedName(const QString &name) const;
    /// Returns its folder.
    Read<QString> create(const PackTexts &texts) const;
    /// Writes its texts and order.
    [[nodiscard]] static Failure store(const LevelPack &pack);
    /// As a new file, at the end.
    Read<LevelSource> add(const QString &folder, const Level &level, bool isReceived) const;
    /// To the end. Returns where it is now.
    Read<LevelSource> move(const LevelSource &level, const QString &folder) const;
    /// Puts a file that is in the pack's folder at the end.
    [[nodiscard]] Failure append(const LevelSource &level, bool isReceived) const;
    /// Makes the folder hold that pack. Levels that are the same keep their files.
    [[nodiscard]] Failure fill(const QString &folder, const Pack &pack) const;

private:
    QString m_root;
};

} // namespace beansnake

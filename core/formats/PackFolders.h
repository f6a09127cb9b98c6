#pragma once

#include "core/formats/LevelPack.h"
#include "core/io/Background.h"

class QFileInfo;

namespace beansnake {

/// The user's levels: each is a file, and each folder beside the loose ones is a pack. A folder's
/// index, if it has one, holds the pack's texts and order. No change overwrites a level.
class PackFolders
{
public:
    using Failure = std::optional<FileError>;

    static constexpr auto indexName = "pack.index";
    /// Within a pack's folder, for the levels that an update took out. It is listed as a pack.
    static constexpr auto replacedFolder = "replaced";

    explicit PackFolders(const QString &levelFolder);

    const QString &root() const { return m_root; }
    /// The loose levels, and then the packs by name. No level is read.
    QList<LevelPack> all() const;
    LevelPack at(const QString &folder) const;
    /// Of kind None if the level is not among the user's.
    LevelPack packOf(const LevelSource &level) const;
    /// Also those in folders within it.
    static int countWithin(const QString &folder);

    /// With a number that no pack of that name has.
    QString unusedName(const QString &name) const;
    /// Returns its folder.
    Read<QString> create(const PackTexts &texts) const;
    /// Writes its texts and order.
    [[nodiscard]] static Failure store(const LevelPack &pack);
    /// Makes the folder hold that pack, or else leaves it as it was, also when told to stop. Levels
    /// that are the same keep their files, and those that the user added or edited stay.
    [[nodiscard]] Failure fill(const QString &folder, const Pack &pack,
                               const GoOn &goOn = {}) const;

    // For one level; see PackFiller.
    Read<LevelSource> add(const QString &folder, const Level &level, bool isReceived) const;
    Read<LevelSource> move(const LevelSource &level, const QString &folder) const;

private:
    bool holdsReplaced(const QFileInfo &folder) const;

    QString m_root;
};

} // namespace beansnake

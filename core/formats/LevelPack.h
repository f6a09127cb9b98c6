#pragma once

#include "core/formats/LevelSource.h"
#include "core/formats/json/PackJson.h"

namespace beansnake {

/// Where the levels of a pack are.
struct LevelPack : PackTexts
{
    enum class Kind : std::uint8_t {
        None,
        /// Its name is in English; see translatedLevelText().
        Builtin,
        Installed,
        /// The user's levels that are in no pack.
        Loose,
        Folder,
        /// What came in a file or a code, and has not been kept.
        Received
    };

    Kind kind = Kind::None;
    /// For the user's own, its folder.
    QString id;
    /// In playing order.
    QList<LevelSource> levels;
    /// The names of the files that came from someone else.
    QStringList received;
    /// The fingerprints of its files as its sender made them. An update takes out no others.
    QStringList originals;
    /// It holds what updates took out of the pack of that name.
    bool isReplaced = false;

    bool isOwn() const { return kind == Kind::Loose || kind == Kind::Folder; }
    /// Its levels are numbered, and each leads to the next.
    bool hasOrder() const
    {
        return kind == Kind::Builtin || kind == Kind::Folder
               || (kind == Kind::Received && levels.value(0).member > 0);
    }
    bool hasReceived(const LevelSource &level) const;
    /// In the user's language.
    QString title() const;

    /// The source is that of the whole file.
    static LevelPack of(const PackFile &file, const LevelSource &source);

    bool operator==(const LevelPack &) const = default;
};

} // namespace beansnake

#pragma once

#include "app/library/LevelChoice.h"
#include "core/formats/PackFolders.h"

namespace beansnake {

/// What follows a level in its pack.
struct Sequel
{
    /// The next that can be played. After a built-in pack comes the next one.
    std::optional<LevelChoice> next;
    /// The rules of the pack's levels that have a win to aim at.
    QList<Rules> toBeWon;
};

/// Lists the packs, and says which level comes next.
class Library
{
public:
    /// It looks for the levels of GNOME Nibbles and nSnake, which are read where they lie.
    explicit Library(const QString &levelFolder);

    const PackFolders &folders() const { return m_folders; }
    /// The built-in ones, those of other games, the user's loose levels, and the user's packs.
    QList<LevelPack> packs() const { return m_fixedPacks + m_folders.all(); }

    /// It reads the whole pack, or makes the next endless puzzle, and may be called on any thread.
    static Sequel after(const LevelChoice &choice, const std::function<bool()> &isCancelled = {});

private:
    PackFolders m_folders;
    QList<LevelPack> m_fixedPacks;
};

} // namespace beansnake

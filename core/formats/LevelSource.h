#pragma once

#include <QString>

namespace beansnake {

/// Where a level comes from.
struct LevelSource
{
    enum class Kind : std::uint8_t { None, File, Builtin, Text, QuickGame, Classic, Generated };
    /// What is worth keeping for the next run.
    static constexpr int longestStored = 32'768;

    Kind kind = Kind::None;
    /// A path, an id such as "classics/turbo", a puzzle's recipe, or a text that holds a level.
    QString value;
    /// If that is a pack: one of its levels, from 1.
    int member = 0;

    static LevelSource file(const QString &path) { return {Kind::File, path}; }
    static LevelSource builtin(const QString &id) { return {Kind::Builtin, id}; }
    static LevelSource text(const QString &text) { return {Kind::Text, text}; }
    /// A path, "builtin:ID", a share code or "PACK#N", as on the command line.
    static LevelSource named(const QString &argument);
    static LevelSource fromStored(const QString &text);
    /// Empty for a text that is too long, or no code.
    QString stored() const;

    /// Empty unless the level is a file of its own.
    QString path() const { return kind == Kind::File && member == 0 ? value : QString(); }
    LevelSource withMember(int number) const { return {kind, value, number}; }
    /// The same source with an absolute path, which holds in any working folder.
    LevelSource absolute() const;
    /// What to call a file or a built-in level in a message.
    QString shortName() const;

    bool operator==(const LevelSource &) const = default;
};

} // namespace beansnake

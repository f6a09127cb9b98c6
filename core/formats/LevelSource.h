#pragma once

#include <QString>

namespace beansnake {

/// Where a level comes from.
struct LevelSource
{
    enum class Kind : std::uint8_t { None, File, Builtin, Text, QuickGame, Classic };
    /// What is worth keeping for the next run.
    static constexpr int longestStored = 32'768;

    Kind kind = Kind::None;
    /// A path, an id such as "classics/turbo", or a share code or other text that holds a level.
    QString value;

    static LevelSource file(const QString &path) { return {Kind::File, path}; }
    static LevelSource builtin(const QString &id) { return {Kind::Builtin, id}; }
    static LevelSource text(const QString &text) { return {Kind::Text, text}; }
    /// A path, "builtin:ID" or a share code, as on the command line.
    static LevelSource named(const QString &argument);
    static LevelSource fromStored(const QString &text);
    QString stored() const;

    /// Empty unless it is a file.
    QString path() const { return kind == Kind::File ? value : QString(); }
    /// The same from any working folder.
    LevelSource absolute() const;
    /// What to call a file or a built-in level in a message.
    QString shortName() const;

    bool operator==(const LevelSource &) const = default;
};

} // namespace beansnake

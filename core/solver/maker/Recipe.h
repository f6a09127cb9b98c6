#pragma once

#include <QDate>

#include <optional>

namespace beansnake {

/// All that decides a generated puzzle.
struct Recipe
{
    std::uint64_t seed = 0;
    int difficulty = 3;
    /// Null unless it is the puzzle of that day.
    QDate day;

    /// Easy on Monday, and hard by Sunday.
    static Recipe daily(QDate day);
    /// With a random seed that is short enough to tell someone.
    static Recipe anyAt(int difficulty);
    /// "2026-12-26", or the difficulty and the seed, as in "3-42".
    QString text() const;
    static std::optional<Recipe> fromText(const QString &text);

    bool operator==(const Recipe &) const = default;
};

} // namespace beansnake

#pragma once

#include "app/store/PlayerData.h"

namespace beansnake {

/// One line in the list of records: a course of Classic, or the scores of a level.
struct RecordEntry
{
    Q_DECLARE_TR_FUNCTIONS(RecordEntry)

public:
    enum class Group : std::uint8_t { Sprints, Classic, Days, Levels };

    std::optional<Course> course;
    /// Empty for a sprint, which has times instead.
    QString scoreKey;
    Ranking ranking = Ranking::Points;
    QString levelName;

    static RecordEntry of(const Course &course);
    /// Those that have anything to show.
    static QList<RecordEntry> ofCourses(const PlayerData &player);
    /// The work of finding the levels of all other tables in their replays, for any thread.
    static std::function<QList<RecordEntry>()> levelFinder(const PlayerData &player);

    Group group() const;
    bool isSameAs(const RecordEntry &other) const;
    /// Scores from before records were kept count too.
    Record record(const PlayerData &player) const;

    // In the user's language.
    static QString nameOf(Group group);
    QString title() const;
    QString subtitle() const;
    QString best(const PlayerData &player) const;
};

} // namespace beansnake

#include "app/pages/records/RecordEntry.h"

#include "app/pages/kit/CourseText.h"
#include "app/store/LevelKeys.h"
#include "core/level/Twist.h"

namespace beansnake {

namespace {

/// These can have scores without a record.
QList<Course> coursesOfRelease02()
{
    QList<Course> courses;
    for (int size = 0; size < std::ssize(classicSizes); ++size) {
        for (const unsigned on : {0, 1, 2, 3, 4, 5, 6, 7}) {
            const Twists twists = usualTwists([on](const TwistRow &row) {
                return row.version == 2 && (on >> static_cast<unsigned>(row.twist) & 1U) != 0;
            });
            courses.append(Course{Mix{twists, on >= 4, size}});
        }
    }
    return courses;
}

} // namespace

RecordEntry RecordEntry::of(const Course &course)
{
    const Level level = course.mix.level();
    return {course, course.mix.isSprint() ? QString() : beansnake::scoreKey(level, level)};
}

QList<RecordEntry> RecordEntry::ofCourses(const PlayerData &player)
{
    QMap<QString, RecordEntry> entries;
    for (const Course &course : player.records.courses() + coursesOfRelease02()) {
        if (const RecordEntry entry = of(course); entry.record(player).attempts > 0)
            entries.insert(course.key(), entry);
    }
    return entries.values();
}

std::function<QList<RecordEntry>()> RecordEntry::levelFinder(const PlayerData &player)
{
    QStringList keys = player.scores.keys();
    for (const RecordEntry &entry : ofCourses(player))
        keys.removeOne(entry.scoreKey);
    QMap<QString, QList<Score>> tables;
    for (const QString &key : std::as_const(keys))
        tables[key] = player.scores.table(key) + player.scores.table(key, stepByStep);

    return [tables, folder = player.scores.replayFolder()] {
        QList<RecordEntry> entries;
        for (const auto &[key, scores] : tables.asKeyValueRange()) {
            const auto file =
                loadLevelOrReplay(LevelSource::file(folder + u'/' + scores.value(0).replay));
            const Level level = file && std::holds_alternative<Replay>(*file)
                                    ? std::get<Replay>(*file).level
                                    : Level();
            const QString name =
                level.name.isEmpty() && !level.map.size().isEmpty()
                    ? QString("%1 × %2").arg(level.map.width()).arg(level.map.height())
                    : level.name;
            const auto isPuzzle = [&](const Score &score) {
                return level.goal == Goal::EatAll && score.startingSpeed == stepByStep;
            };
            if (std::ranges::any_of(scores, isPuzzle))
                entries.append({{}, key, Ranking::FewestMoves, name});
            if (!std::ranges::all_of(scores, isPuzzle))
                entries.append({{}, key, Ranking::Points, name});
        }
        return entries;
    };
}

RecordEntry::Group RecordEntry::group() const
{
    return !course                  ? Group::Levels
           : course->day.isValid()  ? Group::Days
           : course->mix.isSprint() ? Group::Sprints
                                    : Group::Classic;
}

bool RecordEntry::isSameAs(const RecordEntry &other) const
{
    return course && other.course ? course->key() == other.course->key()
                                  : scoreKey == other.scoreKey && ranking == other.ranking;
}

Record RecordEntry::record(const PlayerData &player) const
{
    const Record kept = course ? player.records.of(*course) : Record();
    Record scored;
    for (const Score &score : course ? player.scores.table(scoreKey) : QList<Score>()) {
        const int beans = std::clamp(score.beans, 0, targetRange.max);
        scored = {scored.attempts + 1, scored.beans + beans,
                  std::max(scored.longest, Level().length + beans)};
    }
    return {std::max(kept.attempts, scored.attempts), std::max(kept.beans, scored.beans),
            std::max(kept.longest, scored.longest), kept.times};
}

QString RecordEntry::nameOf(Group group)
{
    return QStringList{tr("Sprints"), tr("Classic"), tr("Daily runs"),
                       tr("Levels")}[static_cast<int>(group)];
}

QString RecordEntry::title() const
{
    if (!course)
        return levelName.isEmpty() ? tr("Untitled") : translatedLevelText(levelName).simplified();
    if (course->day.isValid())
        return QLocale().toString(course->day, QLocale::ShortFormat);
    return LevelChoice::classic(course->mix).title();
}

QString RecordEntry::subtitle() const
{
    return course ? LevelChoice::facts(course->mix.level()).join(" · ") : QString();
}

QString RecordEntry::best(const PlayerData &player) const
{
    if (course)
        return CourseText::best(*course, player);
    const int figure = player.scores.best(scoreKey, ranking);
    return figure == 0                       ? QString()
           : ranking == Ranking::FewestMoves ? tr("%Ln move(s)", nullptr, figure)
                                             : QLocale().toString(figure);
}

} // namespace beansnake

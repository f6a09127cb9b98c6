#include "app/store/Records.h"

#include <QJsonArray>

namespace beansnake {

namespace {

/// Sums of them must not overflow, whatever the file says.
int countIn(const QJsonObject &entry, const QString &key)
{
    return std::clamp(entry[key].toInt(), 0, 100'000'000);
}

QList<SprintTime> timesIn(const QJsonObject &entry)
{
    QList<SprintTime> times;
    for (const QJsonValue time : entry["times"].toArray()) {
        const QDateTime date = QDateTime::fromString(time["date"].toString(), Qt::ISODate);
        if (time["timeMs"].toInt() > 0 && date.isValid())
            times.append({time["timeMs"].toInt(), date, time["moves"].toString(),
                          time["spawns"].toString()});
    }
    std::ranges::sort(times, {},
                      [](const SprintTime &time) { return std::pair(time.timeMs, time.date); });
    return times;
}

QJsonArray storedTimes(QList<SprintTime> times)
{
    const auto rest = times.begin() + std::min<qsizetype>(Records::timesWithRuns, times.size());
    std::ranges::sort(rest, times.end(), std::ranges::greater(), &SprintTime::date);
    QJsonArray stored;
    for (const SprintTime &time : times.mid(0, Records::timesWithRuns + Records::recentTimes)) {
        QJsonObject entry{{"timeMs", time.timeMs}, {"date", time.date.toString(Qt::ISODateWithMs)}};
        if (stored.size() < Records::timesWithRuns) {
            entry["moves"] = time.moves;
            entry["spawns"] = time.spawns;
        }
        stored.append(entry);
    }
    return stored;
}

} // namespace

std::optional<Course> Course::fromKey(const QString &key)
{
    if (const std::optional<Mix> mix = Mix::fromKey(key))
        return Course{*mix};
    const QDate day = QDate::fromString(key, Qt::ISODate);
    return day.toString(Qt::ISODate) == key && day.isValid() ? std::optional(ofDay(day))
                                                             : std::nullopt;
}

std::optional<Run> SprintTime::run(const Mix &mix) const
{
    const auto parsed = parseMoves(moves);
    Replay replay{mix.level(), parsed ? *parsed : Moves()};
    for (const QString &cell : spawns.split(u' ', Qt::SkipEmptyParts))
        replay.spawns.append({cell.section(u',', 0, 0).toInt(), cell.section(u',', 1).toInt()});
    const Expected<Run, BadSpawn> played = Run::of(replay);
    return played && played->end.state() == GameState::Won ? std::optional(*played) : std::nullopt;
}

QList<Course> Records::courses() const
{
    QList<Course> courses;
    for (const QString &key : m_file.data()["courses"].toObject().keys()) {
        if (const std::optional<Course> course = Course::fromKey(key))
            courses.append(*course);
    }
    return courses;
}

Record Records::of(const Course &course) const
{
    const QJsonObject entry = m_file.data()["courses"][course.key()].toObject();
    return {countIn(entry, "attempts"), countIn(entry, "beans"), countIn(entry, "longest"),
            timesIn(entry)};
}

void Records::addAttempt(const Course &course)
{
    change(course, [](QJsonObject &entry) { entry["attempts"] = countIn(entry, "attempts") + 1; });
}

void Records::addBeans(const Course &course, int beans, int length)
{
    change(course, [=](QJsonObject &entry) {
        entry["beans"] = countIn(entry, "beans") + beans;
        entry["longest"] = std::max(countIn(entry, "longest"), length);
    });
}

void Records::addTime(const Course &course, const Replay &replay, qint64 timeMs)
{
    QStringList spawns;
    for (const Cell cell : replay.spawns)
        spawns.append(QString("%1,%2").arg(cell.x()).arg(cell.y()));
    const SprintTime time{timeMs, QDateTime::currentDateTimeUtc(), moveLetters(replay.moves),
                          spawns.join(u' ')};
    change(course, [time](QJsonObject &entry) {
        QList<SprintTime> times = timesIn(entry);
        times.insert(std::ranges::upper_bound(times, time.timeMs, {}, &SprintTime::timeMs), time);
        entry["times"] = storedTimes(times);
    });
}

void Records::change(const Course &course, const std::function<void(QJsonObject &)> &edit)
{
    m_file.change([key = course.key(), edit](QJsonObject &data) {
        QJsonObject courses = data["courses"].toObject();
        QJsonObject entry = courses[key].toObject();
        edit(entry);
        courses[key] = entry;
        data["courses"] = courses;
    });
}

} // namespace beansnake

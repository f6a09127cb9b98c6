#pragma once

#include "app/store/DataFolder.h"
#include "core/game/Run.h"
#include "core/level/Mix.h"

#include <QDateTime>

namespace beansnake {

/// What records are kept for: a mix of Classic, or one day's run.
struct Course
{
    Mix mix;
    QDate day;

    static Course ofDay(QDate day) { return {Mix::ofDay(day), day}; }

    static std::optional<Course> fromKey(const QString &key);

    QString key() const { return day.isValid() ? day.toString(Qt::ISODate) : mix.key(); }
};

struct SprintTime
{
    qint64 timeMs = 0;
    QDateTime date;
    /// Only the quickest keep what was played.
    QString moves;
    QString spawns;

    /// Nothing unless it wins that mix.
    std::optional<Run> run(const Mix &mix) const;
};

struct Record
{
    int attempts = 0;
    int beans = 0;
    int longest = 0;
    /// The quickest first; the earlier of two equal ones is the better.
    QList<SprintTime> times;
};

/// Attempts, beans and sprint times, of games without help.
class Records
{
public:
    static constexpr int timesWithRuns = 10;
    static constexpr int recentTimes = 200;

    explicit Records(DataFolder &folder)
        : m_file(folder, "records.json", "beansnake-records")
    {
    }

    QList<Course> courses() const;
    Record of(const Course &course) const;
    std::optional<Run> bestRun(const Course &course) const
    {
        return of(course).times.value(0).run(course.mix);
    }

    void addAttempt(const Course &course);
    void addBeans(const Course &course, int beans, int length);
    void addTime(const Course &course, const Replay &replay, qint64 timeMs);

    SharedJson &file() { return m_file; }

private:
    void change(const Course &course, const std::function<void(QJsonObject &)> &edit);

    SharedJson m_file;
};

} // namespace beansnake

#include "app/pages/kit/CourseText.h"

#include "app/pages/kit/ClockText.h"
#include "app/store/LevelKeys.h"

namespace beansnake {

QString CourseText::best(const Course &course, const PlayerData &player)
{
    if (course.mix.isSprint()) {
        const QList<SprintTime> times = player.records.of(course).times;
        return times.isEmpty() ? QString() : sprintClockText(times.first().timeMs);
    }
    const Level level = course.mix.level();
    const int score = player.scores.best(scoreKey(level, level));
    return score > 0 ? QLocale().toString(score) : QString();
}

QString CourseText::attempts(int count)
{
    return tr("%Ln attempt(s)", nullptr, count);
}

QString CourseText::dayInALine(QDate day, const Game &end, int attemptCount)
{
    const int eaten = end.player().eaten;
    return QStringList{
        tr("Beansnake's daily run, %1").arg(day.toString(Qt::ISODate)),
        LevelChoice::facts(end.level()).mid(1).join(" · "),
        end.state() == GameState::Won
            ? tr("%Ln bean(s) in %1", nullptr, eaten).arg(sprintClockText(end.timeMs()))
            : tr("Crashed after %Ln bean(s)", nullptr, eaten),
        attempts(attemptCount)}
        .join(" · ");
}

} // namespace beansnake

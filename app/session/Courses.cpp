#include "app/session/Courses.h"

#include <QRandomGenerator>

namespace beansnake {

Briefing withRecords(Briefing briefing, const Rules &played, const Records &records, bool hasBegun)
{
    if (const std::optional<Mix> mix = Mix::of(played))
        briefing.course = {*mix, briefing.choice.runDay()};
    if (briefing.course && briefing.course->mix.isSprint()) {
        briefing.best = records.bestRun(*briefing.course);
        briefing.attempt = std::max(1, records.of(*briefing.course).attempts + (hasBegun ? 0 : 1));
    }
    return briefing;
}

std::shared_ptr<BeanSource> beansFor(const Briefing &briefing, const Run *ghost,
                                     std::optional<std::uint64_t> givenSeed)
{
    const std::uint64_t seed = givenSeed.value_or(QRandomGenerator::global()->generate64());
    const QDate day = briefing.choice.runDay();
    if (ghost != nullptr && day.isNull())
        return std::make_shared<PlannedBeans>(seed, ghost->placed);
    if (!briefing.course || (givenSeed && day.isNull()))
        return std::make_shared<RandomBeans>(seed);

    // So that the first key leads to a bean, and not to a wall.
    const Map &map = briefing.choice.level.map;
    const Cell ahead = map.cellsWhere(isStart).first() + QPoint(map.width() / 2, 0);
    return std::make_shared<PlannedBeans>(day.isValid() ? day.toJulianDay() : seed,
                                          SpawnPlan{{Spawn(), ahead}});
}

void countForRecords(SoloSession &session, const QObject &context, Records &records,
                     const Course &course)
{
    // Not written at every bean.
    struct Unwritten
    {
        int beans = 0;
        int length = 0;
    };
    const auto unwritten = std::make_shared<Unwritten>();
    QObject::connect(&session.model(), &GameModel::stepped, &context,
                     [&session, &records, course, unwritten](const Step &step) {
                         if (session.isAssisted() || session.isGentle())
                             return;
                         if (session.game().steps() == 1)
                             records.addAttempt(course);
                         unwritten->beans += step.has(GameEvent::Kind::Ate) ? 1 : 0;
                         unwritten->length = session.game().player().length();
                     });
    QObject::connect(&session.model(), &GameModel::phaseChanged, &context,
                     [&records, course, unwritten] {
                         if (const auto [beans, length] = std::exchange(*unwritten, {}); beans > 0)
                             records.addBeans(course, beans, length);
                     });
}

} // namespace beansnake

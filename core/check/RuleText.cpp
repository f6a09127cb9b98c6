#include "core/check/RuleText.h"

#include "core/game/Pace.h"

namespace beansnake {

QString RuleText::goal(Goal goal)
{
    return goal == Goal::EatAll ? tr("Eat all beans to win") : tr("Classic");
}

QString RuleText::edges(Edges edges)
{
    return edges == Edges::Solid ? tr("Solid") : tr("Wrapping");
}

QString RuleText::scenery(Scenery scenery)
{
    constexpr std::array names{QT_TR_NOOP("Garden"), QT_TR_NOOP("Hedge"), QT_TR_NOOP("Beach"),
                               QT_TR_NOOP("Temple"), QT_TR_NOOP("Snow"),  QT_TR_NOOP("Cave"),
                               QT_TR_NOOP("Summit"), QT_TR_NOOP("Stone")};
    return tr(names[static_cast<int>(scenery)]);
}

QString RuleText::speed(int speed)
{
    return speed == stepByStep ? tr("Step by step") : QString::number(speed);
}

QString RuleText::speedUp(int beans)
{
    if (beans == 0)
        return tr("Never");
    return beans == 1 ? tr("With every bean") : tr("Every %Ln bean(s)", nullptr, beans);
}

QString RuleText::speedInFull(int speed)
{
    if (speed == stepByStep)
        return RuleText::speed(speed);
    return tr("%1 (%2 moves a second)").arg(speed).arg(qRound(1000.0 / moveIntervalMs(speed)));
}

} // namespace beansnake

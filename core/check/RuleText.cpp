#include "core/check/RuleText.h"

namespace beansnake {

QString RuleText::goal(Goal goal)
{
    return goal == Goal::EatAll ? tr("Eat all beans to win") : tr("Classic");
}

QString RuleText::edges(Edges edges)
{
    return edges == Edges::Solid ? tr("Solid") : tr("Wrapping");
}

QString RuleText::speed(int speed)
{
    return speed == stepByStep ? tr("Step by step") : QString::number(speed);
}

QString RuleText::speedUp(int beans)
{
    if (beans == 0)
        return tr("Never");
    return beans == 1 ? tr("With every bean") : tr("Every %n bean(s)", nullptr, beans);
}

} // namespace beansnake

#include "core/game/TwistRules.h"

namespace beansnake {

namespace {

void letBeansFlee(TwistTurn turn)
{
    constexpr int sight = 3;
    if (turn.game.moves() % 2 != 0)
        return;
    const Cell head = turn.snake.head();
    const auto distance = [head](Cell cell) { return (cell - head).manhattanLength(); };
    QMap<int, Cell> alarmed;
    for (const Cell cell : CellRange(QRect(head, head).adjusted(-sight, -sight, sight, sight))) {
        if (distance(cell) <= sight && turn.game.hasBean(cell))
            alarmed.insert(turn.game.beanOrder().at(cell).serial, cell);
    }
    for (const Cell bean : std::as_const(alarmed)) {
        Direction way = turn.snake.heading();
        for (int tried = 0; tried < 4; ++tried, way = turnedRight(way)) {
            if (const Cell to = bean + offset(way);
                turn.freeCells.contains(to) && distance(to) > distance(bean)) {
                turn.moveBean(bean, to);
                turn.step.events.append(
                    {.kind = GameEvent::Kind::BeanFled, .cell = to, .from = bean});
                break;
            }
        }
    }
}

} // namespace

template <>
TwistRules rulesOf<Twist::Runaway>()
{
    return {.beforeBeans = letBeansFlee};
}

} // namespace beansnake

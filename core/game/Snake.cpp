#include "core/game/Snake.h"

#include "core/game/Pace.h"

namespace beansnake {

int Snake::score() const
{
    return pointsPerBean * eaten + bonus + goldPoints;
}

QList<Cell> Snake::cells() const
{
    QList<Cell> result;
    result.reserve(body.size());
    for (qsizetype number = body.lastIndex(); number >= body.firstIndex(); --number)
        result.append(body.at(number).cell);
    return result;
}

} // namespace beansnake

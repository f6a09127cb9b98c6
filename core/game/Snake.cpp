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

Snake Snake::flipped() const
{
    Snake result = *this;
    for (qsizetype number = body.firstIndex(); number <= body.lastIndex(); ++number) {
        const Segment link = body.at(std::min(number + 1, body.lastIndex()));
        result.body[body.firstIndex() + body.lastIndex() - number] = {
            body.at(number).cell, opposite(link.entered), link.isWarped};
    }
    return result;
}

} // namespace beansnake

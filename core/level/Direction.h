#pragma once

#include "core/level/Expected.h"

#include <QList>
#include <QPoint>
#include <QString>

#include <array>
#include <cstdint>

namespace beansnake {

/// In clockwise order.
enum class Direction : std::uint8_t { Up, Right, Down, Left };

inline constexpr std::array allDirections{Direction::Up, Direction::Right, Direction::Down,
                                          Direction::Left};

constexpr Direction turnedRight(Direction direction)
{
    return static_cast<Direction>((static_cast<int>(direction) + 1) % 4);
}

constexpr Direction opposite(Direction direction)
{
    return turnedRight(turnedRight(direction));
}

constexpr QPoint offset(Direction direction)
{
    constexpr std::array offsets{QPoint(0, -1), QPoint(1, 0), QPoint(0, 1), QPoint(-1, 0)};
    return offsets[static_cast<int>(direction)];
}

/// For sets of directions.
constexpr unsigned bit(Direction direction)
{
    return 1U << static_cast<unsigned>(direction);
}

using Moves = QList<Direction>;

struct BadMove
{
    int number = 0; ///< Counted from 1.
    QString letter;
};

/// Reads the letters U, D, L and R in either case.
Expected<Moves, BadMove> parseMoves(QStringView letters);
QString moveLetters(const Moves &moves);

} // namespace beansnake

#pragma once

#include "core/game/Replay.h"
#include "core/io/FileError.h"

namespace beansnake {

/// What a web page writes after a level's code to tell of a win: "moves", their count, "x", and the
/// letters, of which a run may be written as in "5R". It is all that the page's script has to know.
struct MovesTail
{
    QString text;
    Read<Replay> win;
};

/// Nothing if the letters and digits begin with no such tail. They may run on into other words. The
/// moves are taken from the room.
std::optional<MovesTail> readMovesTail(const Level &level, const QString &text, qint64 &room);

} // namespace beansnake

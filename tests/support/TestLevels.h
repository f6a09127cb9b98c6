#pragma once

#include "core/formats/LevelFile.h"
#include "core/level/Pack.h"

namespace beansnake {

/// The rows are separated by spaces, and the keys are JSON members such as "length": 4.
QByteArray levelJson(const QString &rows, const QString &keys = {});
Level makeLevel(const QString &rows, const QString &keys = {});
/// From a path, "builtin:ID" or a share code.
Read<LevelFile> loadLevel(const QString &name);
/// The first thing that the bytes hold.
Read<Content> parseFirst(const QByteArray &bytes);
Moves movesOf(const QString &letters);
/// Plays without new beans.
Game played(const Level &level, const QString &letters);

/// With walls, beans and portals, and any rules. It may have errors, but has a start.
Level randomLevel(Random &random, QSize largest = {9, 9});
/// Turns up to that many floor cells into pieces of any kind in the tile table, most with a
/// partner.
void addPieces(Level &level, int count, Random &random);

/// Needs a piece of every kind on its only way, which is tourMoves.
inline constexpr auto tourRows = ">aA.eE.+f# #######F## ####@.oL##";
inline constexpr auto tourMoves = "RRRRRRRDDLLL";

/// Step-by-step levels with those names, which one move to the right more wins each time.
Pack makePack(const QString &name, const QStringList &levels);

/// Avoids a crash where it can.
Direction randomSafeMove(const Game &game, Random &random);

QByteArray fileContents(const QString &path);
/// Returns the path.
QString createFile(const QString &path, const QByteArray &bytes);
/// Another path to that JSON file, with the ending in capitals. It is a link where case counts.
QString secondPathTo(const QString &path);

/// A figure from /proc/self/status, such as "VmRSS".
double memoryMiB(const QString &name);

} // namespace beansnake

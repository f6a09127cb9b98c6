#pragma once

#include "core/formats/text/TextLines.h"
#include "core/level/Level.h"

namespace beansnake {

/// All floor, if a level can have that size.
Read<Map> blankMap(qsizetype width, qsizetype height, Place place, Range sides = sideRange);

/// Fills one row of the map, which the text must fit exactly.
std::optional<FileError> readMapRow(const QString &text, int y, Map &map);

struct MapRows
{
    QList<QStringView> rows;
    /// Of the longest.
    qsizetype width = 0;
};

/// The lines as rows of a map, without the quotes and commas that they have in a level file, and
/// without spaces that are only layout.
MapRows mapRowsOf(std::span<const QStringView> lines);

/// Reads a piece of a map, of any size up to the largest. Short rows are padded with floor.
Read<Map> parseMapText(const QString &text);

} // namespace beansnake

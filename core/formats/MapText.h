#pragma once

#include "core/formats/FileError.h"

namespace beansnake {

/// Fills one row of the map, which the text must fit exactly.
std::optional<FileError> readMapRow(const QString &text, int y, Map &map);

/// Reads rows of map characters of any size up to the largest map, also with the quotes and commas
/// that they have in a level file. Short rows are padded with floor.
Read<Map> parseMapText(const QString &text);

} // namespace beansnake

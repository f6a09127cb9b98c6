#include "core/formats/text/MapText.h"

#include "core/formats/text/TextCauses.h"

namespace beansnake {

namespace {

QStringView unquoted(QStringView row)
{
    QStringView inner = row.trimmed();
    if (inner.endsWith(u','))
        inner = inner.chopped(1).trimmed();
    return inner.size() >= 2 && inner.front() == u'"' && inner.back() == u'"'
               ? inner.sliced(1).chopped(1)
               : row;
}

qsizetype indentOf(QStringView row)
{
    return std::ranges::find_if_not(row, [](QChar character) { return character.isSpace(); })
           - row.begin();
}

} // namespace

Read<Map> blankMap(qsizetype width, qsizetype height, Place place, Range sides)
{
    if (!sides.contains(height))
        return FileError{.code = cause::badHeight,
                         .place = place,
                         .found = QString::number(height),
                         .range = sides};
    if (!sides.contains(width))
        return FileError{.code = cause::badWidth,
                         .place = place,
                         .found = QString::number(width),
                         .range = sides};
    return Map({static_cast<int>(width), static_cast<int>(height)}, Tile::Floor);
}

std::optional<FileError> readMapRow(const QString &text, int y, Map &map)
{
    const QList<uint> characters = text.toUcs4();
    for (int x = 0; x < characters.size(); ++x) {
        const char32_t character = characters[x];
        const std::optional<Tile> tile = tileFromCharacter(character);
        if (!tile)
            return FileError{.code = cause::badMapCharacter,
                             .found = QString::fromUcs4(&character, 1),
                             .cell = {x, y}};
        if (x < map.width())
            map.set({x, y}, *tile);
    }
    if (characters.size() != map.width()) {
        return FileError{.code = cause::unevenRow,
                         .found = QString::number(characters.size()),
                         .range = {0, map.width()},
                         .cell = {0, y}};
    }
    return std::nullopt;
}

MapRows mapRowsOf(std::span<const QStringView> lines)
{
    QList<QStringView> rows;
    std::ranges::transform(lines, std::back_inserter(rows), unquoted);

    // Where floor is drawn with dots, spaces around all the rows are not floor.
    const bool hasDots =
        std::ranges::any_of(rows, [](QStringView row) { return row.contains(u'.'); });
    const qsizetype indent = hasDots ? indentOf(std::ranges::min(rows, {}, indentOf)) : 0;
    qsizetype width = 0;
    for (QStringView &row : rows) {
        row = row.sliced(indent);
        const qsizetype drawn = row.trimmed().isEmpty() ? 0 : indentOf(row) + row.trimmed().size();
        width = std::max(width, hasDots ? drawn : row.size());
    }
    for (QStringView &row : rows)
        row = row.left(width);

    return {rows, width};
}

Read<Map> parseMapText(const QString &text)
{
    const TextLines lines(text);
    const auto [rows, width] = mapRowsOf(lines.lines());
    Read<Map> map = blankMap(width, rows.size(), {}, {1, sideRange.max});
    for (int y = 0; map && y < map->height(); ++y) {
        if (const auto error = readMapRow(rows[y].toString().leftJustified(width, u'.'), y, *map))
            return *error;
    }
    return map;
}

} // namespace beansnake

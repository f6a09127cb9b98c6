#include "core/formats/MapText.h"

#include <QRegularExpression>

namespace beansnake {

using Code = FileError::Code;

std::optional<FileError> readMapRow(const QString &text, int y, Map &map)
{
    const QList<uint> characters = text.toUcs4();
    for (int x = 0; x < characters.size(); ++x) {
        const char32_t character = characters[x];
        const std::optional<Tile> tile = tileFromCharacter(character);
        if (!tile)
            return FileError{.code = Code::BadMapCharacter,
                             .found = QString::fromUcs4(&character, 1),
                             .cell = {x, y}};
        if (x < map.width())
            map.set({x, y}, *tile);
    }
    if (characters.size() != map.width()) {
        return FileError{.code = Code::UnevenRow,
                         .found = QString::number(characters.size()),
                         .range = {0, map.width()},
                         .cell = {0, y}};
    }
    return std::nullopt;
}

Read<Map> parseMapText(const QString &text)
{
    static const QRegularExpression lineEnd("\r\n|[\r\n]");
    static const QRegularExpression quotedRow(R"re(^\s*"(.*)"\s*,?\s*$)re");
    constexpr Range clipRange{1, sideRange.max};

    QStringList rows = text.split(lineEnd);
    while (!rows.isEmpty() && rows.last().trimmed().isEmpty())
        rows.removeLast();
    while (!rows.isEmpty() && rows.first().trimmed().isEmpty())
        rows.removeFirst();
    if (!clipRange.contains(rows.size()))
        return FileError{
            .code = Code::BadHeight, .found = QString::number(rows.size()), .range = clipRange};

    qsizetype width = 0;
    for (QString &row : rows) {
        row.replace(quotedRow, "\\1");
        width = std::max(width, row.size());
    }
    if (!clipRange.contains(width))
        return FileError{
            .code = Code::BadWidth, .found = QString::number(width), .range = clipRange};

    Map map({static_cast<int>(width), static_cast<int>(rows.size())}, Tile::Floor);
    for (int y = 0; y < map.height(); ++y) {
        if (const auto error = readMapRow(rows[y].leftJustified(width, u'.'), y, map))
            return *error;
    }
    return map;
}

} // namespace beansnake

#include "core/formats/import/Importers.h"
#include "core/formats/text/MapText.h"

namespace beansnake {

namespace {

constexpr QStringView consoleLetters = u"*$HX";

bool isPlainText(const TextLines &text)
{
    qsizetype balance = 0;
    for (const QChar character : text.whole()) {
        if (!character.isSpace() && character != u'"' && character != u',')
            balance += tileFromCharacter(character.unicode()) || consoleLetters.contains(character)
                           ? 1
                           : -1;
    }
    return balance > 0;
}

/// Away from its neck. Where the body is coiled round the head, the way with room ahead.
Direction headingOf(const Map &map, Cell head, const Grid<char> &isBody)
{
    const auto merit = [&](Direction way) {
        const Cell ahead = head + offset(way);
        const Cell behind = head - offset(way);
        return std::tuple(map.contains(behind) && isBody.at(behind) != 0,
                          map.contains(ahead) && map.at(ahead) != Tile::Wall
                              && isBody.at(ahead) == 0,
                          way == Direction::Right);
    };
    return std::ranges::max(allDirections, {}, merit);
}

Read<Import> readPlainText(const TextLines &text)
{
    const Read<MapRows> rows = mapRowsOf(text, sideRange);
    if (!rows)
        return rows.error();

    Import result{{{.map = Map(rows->size, Tile::Floor)}}};
    Level &level = result.level;
    Grid<char> isBody(rows->size, 0);
    QList<Cell> heads;
    QList<Cell> padded;
    for (int y = 0; y < rows->size.height(); ++y) {
        const QStringView row = rows->rows[y];
        if (row.size() < rows->size.width())
            padded.append({static_cast<int>(row.size()), y});
        for (int x = 0; x < row.size(); ++x) {
            constexpr std::array consoleTiles{Tile::Wall, Tile::Bean, Tile::Floor, Tile::Floor};
            const qsizetype console = consoleLetters.indexOf(row[x]);
            const auto tile =
                console >= 0 ? consoleTiles[console] : tileFromCharacter(row[x].unicode());
            if (!tile)
                return FileError{.code = FileError::Code::BadMapCharacter,
                                 .place = text.placeOf(row.sliced(x)),
                                 .found = firstCharacter(row.sliced(x)),
                                 .cell = {x, y}};
            level.map.set({x, y}, *tile);
            isBody.set({x, y}, row[x] == u'X' ? 1 : 0);
            if (row[x] == u'H')
                heads.append({x, y});
        }
    }

    const QList<Cell> body = isBody.cellsOf(1);
    if (!heads.isEmpty()) {
        const Cell head = heads.takeFirst();
        level.map.set(head, startTile(headingOf(level.map, head, isBody)));
    }
    if (!body.isEmpty() || text.whole().contains(u'H'))
        level.length = std::min(static_cast<int>(body.size()) + 1, lengthRange.max);
    level.goal = impliedGoal(level.map);
    result.note(ImportNote::Code::RowsPadded, padded);
    result.note(ImportNote::Code::StartsDropped, heads);
    result.note(ImportNote::Code::SnakeCoiled, body);
    return result;
}

} // namespace

const Importer plainTextImporter{isPlainText, readPlainText};

} // namespace beansnake

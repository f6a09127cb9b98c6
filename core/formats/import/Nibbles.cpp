#include "core/formats/import/ImportCauses.h"
#include "core/formats/import/Importers.h"
#include "core/formats/text/MapText.h"
#include "core/formats/text/TextCauses.h"

#include <map>

namespace beansnake {

namespace {

constexpr QSize nibblesSize{92, 66};
constexpr int wormLength = 5;
constexpr QStringView boxWalls = u"┃━┗┛┏┓┻┣┫┳╋";
/// In the order of Direction.
constexpr QStringView triangleStarts = u"▲▶▼◀";
constexpr QStringView letterStarts = u"mpon";

bool isWarpLetter(QChar character)
{
    return character >= u'Q' && character <= u'Z';
}

std::optional<Tile> nibblesTile(QChar character)
{
    const qsizetype start =
        std::max(triangleStarts.indexOf(character), letterStarts.indexOf(character));
    if (start >= 0)
        return startTile(allDirections[start]);
    if (boxWalls.contains(character) || (character >= u'b' && character <= u'l'))
        return Tile::Wall;
    const bool isWarpExit = character >= u'r' && character <= u'z';
    if (QStringView(u"a.+").contains(character) || isWarpLetter(character) || isWarpExit)
        return Tile::Floor;
    return std::nullopt;
}

/// Several pieces share their letters with the old alphabet.
bool isOurOwnMap(const TextLines &text)
{
    const auto isOurs = [](QChar character) {
        return character.isSpace() || tileFromCharacter(character.unicode());
    };
    const auto isOnlyOurs = [](QChar character) {
        return QStringView(u"#^<>H").contains(character);
    };
    const bool isAllOurs = std::ranges::all_of(text.whole(), isOurs);
    const bool hasOddWidth = text.lines().front().trimmed().size() != nibblesSize.width();
    return std::ranges::any_of(text.whole(), isOnlyOurs)
               ? isAllOurs || hasOddWidth
               : isAllOurs && hasOddWidth && text.whole().contains(u'v');
}

// Any word is made of the old alphabet's letters, but no word is as long as a row.
bool isNibbles(const TextLines &text)
{
    const QStringView first = text.lines().front().trimmed();
    const auto isKnown = [](QChar character) { return nibblesTile(character).has_value(); };
    const auto isOwn = [](QChar character) {
        return boxWalls.contains(character) || triangleStarts.contains(character)
               || (character >= u'a' && character <= u'l');
    };
    const bool beginsLikeIt = std::ranges::all_of(first, isKnown) && text.lines().size() > 1
                              && text.lines()[1].trimmed().size() == first.size();
    return (beginsLikeIt || std::ranges::count_if(first, isKnown) >= nibblesSize.width() - 2)
           && std::ranges::any_of(text.whole(), isOwn)
           && 2 * std::ranges::count_if(text.whole(), isKnown) > text.whole().size()
           && !isOurOwnMap(text);
}

Read<Import> readNibbles(const TextLines &text)
{
    const auto rows = text.lines();
    Read<Map> map =
        blankMap(rows.front().trimmed().size(), std::ssize(rows), text.placeOf(rows.front()));
    if (!map)
        return map.error();

    std::map<QChar, QList<Cell>> warps;
    for (int y = 0; y < map->height(); ++y) {
        const QStringView row = rows[y].trimmed();
        if (row.size() != map->width())
            return FileError{.code = cause::unevenRow,
                             .place = text.placeOf(rows[y]),
                             .found = QString::number(row.size()),
                             .range = {0, map->width()},
                             .cell = {0, y}};
        for (int x = 0; x < map->width(); ++x) {
            const std::optional<Tile> tile = nibblesTile(row[x]);
            if (!tile)
                return FileError{.code = cause::badNibblesCharacter,
                                 .place = text.placeOf(row.sliced(x)),
                                 .found = firstCharacter(row.sliced(x))};
            map->set({x, y}, *tile);
            if (isWarpLetter(row[x]))
                warps[row[x]].append({x, y});
        }
    }

    Import result{{{.map = *map, .edges = Edges::Wrap, .length = wormLength}}};
    QList<Cell> portals;
    QList<Cell> dropped;
    for (const auto &[letter, cells] : warps) {
        const int number = static_cast<int>(portals.size()) / 2 + 1;
        const bool isPair = cells.size() == 2 && number <= maxPortalPairs;
        (isPair ? portals : dropped) += cells;
        for (const Cell cell : cells)
            result.level.map.set(cell, isPair ? portalTile(number) : Tile::Floor);
    }
    if (map->size() != nibblesSize)
        result.notes.append({ImportNote::Code::OddSize});
    result.note(ImportNote::Code::WarpsToPortals, portals);
    result.note(ImportNote::Code::WarpsDropped, dropped);
    return result;
}

} // namespace

const Importer nibblesImporter{isNibbles, readNibbles};

} // namespace beansnake

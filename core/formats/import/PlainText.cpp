#include "core/formats/import/Importers.h"
#include "core/formats/import/TypedRows.h"
#include "core/formats/text/TextCauses.h"

namespace beansnake {

namespace {

constexpr QStringView consoleLetters = u"*$HX";

// Prose is full of the pieces' letters, so they only count for a map if nothing else is there.
bool isPlainText(const TextLines &text)
{
    qsizetype plain = 0;
    qsizetype pieceLetters = 0;
    qsizetype foreign = 0;
    bool hasStart = false;
    for (const QChar character : text.whole()) {
        if (character.isSpace() || character == u'"' || character == u',')
            continue;
        const std::optional<Tile> tile = tileFromCharacter(character.unicode());
        hasStart = hasStart || character == u'H' || (tile && isStart(*tile));
        if (!tile && !consoleLetters.contains(character))
            ++foreign;
        else
            ++(tile && isPiece(*tile) && character.isLetter() ? pieceLetters : plain);
    }
    return plain > foreign + pieceLetters || (foreign == 0 && hasStart);
}

/// Wipes out the cells of its value that those steps join to the first, and counts them.
qsizetype flood(Grid<char> &marks, Cell first, std::span<const QPoint> steps)
{
    const char value = marks.at(first);
    QList<Cell> reached{first};
    marks.set(first, -1);
    for (qsizetype index = 0; index < reached.size(); ++index) {
        for (const QPoint step : steps) {
            if (const Cell next = reached[index] + step;
                marks.contains(next) && marks.at(next) == value) {
                marks.set(next, -1);
                reached.append(next);
            }
        }
    }
    return reached.size();
}

constexpr std::array<QPoint, 8> around{
    {{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};
constexpr auto beside = std::span(around).first<4>();

bool closesARing(const Grid<char> &isCross)
{
    Grid<char> framed(isCross.size() + QSize(2, 2), 0);
    for (const Cell cell : isCross.cellsOf(1))
        framed.set(cell + QPoint(1, 1), 1);
    flood(framed, {0, 0}, around);
    return !framed.cellsOf(0).isEmpty();
}

/// A body is in one piece, touches its head, and has no loose end but its tail.
bool isALineFrom(Cell head, Grid<char> isCross)
{
    const QList<Cell> crosses = isCross.cellsOf(1);
    const auto neighboursOf = [&](Cell cell) {
        return std::ranges::count_if(beside, [&](QPoint step) {
            return cell + step == head
                   || (isCross.contains(cell + step) && isCross.at(cell + step) == 1);
        });
    };
    return neighboursOf(head) > 0 && std::ranges::count(crosses, 1, neighboursOf) <= 1
           && flood(isCross, crosses.first(), beside) == crosses.size();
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
    const Read<TypedRows> typed = typedRowsOf(text);
    if (!typed)
        return typed.error();

    Import result{{{.map = typed->blank}}, typed->notes};
    Level &level = result.level;
    Grid<char> isBody(level.map.size(), 0);
    QList<Cell> heads;
    QList<Cell> padded;
    for (int y = 0; y < level.map.height(); ++y) {
        const QList<QStringView> &row = typed->rows[y];
        if (row.size() < level.map.width())
            padded.append({static_cast<int>(row.size()), y});
        for (int x = 0; x < row.size(); ++x) {
            constexpr std::array consoleTiles{Tile::Wall, Tile::Bean, Tile::Floor, Tile::Floor};
            const QChar character = row[x].isEmpty() ? u'.' : row[x].front();
            const qsizetype console = consoleLetters.indexOf(character);
            const auto tile =
                console >= 0 ? consoleTiles[console] : tileFromCharacter(character.unicode());
            if (!tile)
                return FileError{.code = cause::badMapCharacter,
                                 .place = text.placeOf(row[x]),
                                 .found = firstCharacter({row[x].begin(), text.whole().end()}),
                                 .cell = {x, y}};
            level.map.set({x, y}, *tile);
            isBody.set({x, y}, character == u'X' ? 1 : 0);
            if (character == u'H')
                heads.append({x, y});
        }
    }

    const QList<Cell> crosses = isBody.cellsOf(1);
    const bool crossesAreWalls =
        !crosses.isEmpty() && !hasAny(level.map, TileKind::Wall)
        && (heads.isEmpty() || closesARing(isBody) || !isALineFrom(heads.first(), isBody));
    if (crossesAreWalls) {
        for (const Cell cell : crosses) {
            level.map.set(cell, Tile::Wall);
            isBody.set(cell, 0);
        }
        result.note(ImportNote::Code::CrossesToWalls, crosses);
    }

    const QList<Cell> body = isBody.cellsOf(1);
    if (!heads.isEmpty()) {
        const Cell head = heads.takeFirst();
        level.map.set(head, startTile(headingOf(level.map, head, isBody)));
    }
    if (!crossesAreWalls && (!body.isEmpty() || text.whole().contains(u'H')))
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

#include "core/formats/import/ImportCauses.h"
#include "core/formats/import/Importers.h"
#include "core/formats/text/MapText.h"

#include <QRegularExpression>
#include <QSet>

namespace beansnake {

namespace {

constexpr int googleSnakeLength = 4;
constexpr Range lockTypes{0, 23};

QRegularExpressionMatch sizeIn(QStringView line)
{
    static const QRegularExpression size(R"(^\s*+([0-9]{1,9})[xX×]([0-9]{1,9})(?!\S))",
                                         QRegularExpression::UseUnicodePropertiesOption);
    return size.match(line.left(100).toString());
}

struct Entry
{
    QChar letter;
    Cell cell;
    /// Whatever follows the cell and its comma.
    std::optional<QStringView> fields;

    QStringView thirdField() const { return fields ? fields->left(fields->indexOf(u',')) : u""; }
};

std::optional<Entry> entryIn(QStringView word)
{
    const qsizetype comma = word.indexOf(u',');
    if (comma < 0 || !word.front().isLetter())
        return std::nullopt;
    const QStringView rest = word.sliced(comma + 1);
    const qsizetype end = rest.indexOf(u',');
    bool hasX = false;
    bool hasY = false;
    const Cell cell(word.sliced(1, comma - 1).toInt(&hasX), rest.left(end).toInt(&hasY));
    if (!hasX || !hasY)
        return std::nullopt;
    return Entry{word.front().toUpper(), cell,
                 end < 0 ? std::nullopt : std::optional(rest.sliced(end + 1))};
}

// A size alone on its line may also head a typed map, which has no commas between numbers.
bool isGoogleSnake(const TextLines &text)
{
    static const QRegularExpression cellOrSize("[0-9][,xX×][0-9]");
    const auto lines = text.lines();
    const QRegularExpressionMatch size = sizeIn(lines.front());
    const auto rest = withoutBlankEnds(lines.subspan(1));
    return size.hasMatch()
           && (!lines.front().sliced(size.capturedEnd()).trimmed().isEmpty() || rest.empty()
               || rest.front().left(100).contains(cellOrSize));
}

std::optional<int> lockTypeOf(const Entry &entry)
{
    bool isNumber = false;
    const int type = entry.thirdField().toInt(&isNumber);
    const bool hasOne =
        (entry.letter == u'K' || entry.letter == u'L') && isNumber && lockTypes.contains(type);
    return hasOne ? std::optional(type) : std::nullopt;
}

/// The lowest that have both a key and a lock, as many as there are letters for.
QList<int> keptLockTypes(const QList<Entry> &entries)
{
    QSet<int> keys;
    QSet<int> locks;
    for (const Entry &entry : entries) {
        if (const auto type = lockTypeOf(entry))
            (entry.letter == u'K' ? keys : locks).insert(*type);
    }
    QList<int> types = (keys & locks).values();
    std::ranges::sort(types);
    return types.mid(0, pairCount);
}

std::optional<Tile> pieceOf(const Entry &entry, const QList<int> &keptTypes)
{
    if (const auto type = lockTypeOf(entry); type && keptTypes.contains(*type))
        return tileOf(entry.letter == u'K' ? TileKind::Key : TileKind::Door,
                      static_cast<int>(keptTypes.indexOf(*type)));
    if (entry.letter != u'V')
        return std::nullopt;
    const auto way =
        fromKeyword<int>(entry.thirdField().toString(),
                         std::array{"u", "r", "d", "l", "up", "right", "down", "left"});
    return way ? std::optional(arrowTile(allDirections[*way % allDirections.size()]))
               : std::nullopt;
}

std::optional<Tile> plainTileOf(const Entry &entry)
{
    constexpr std::array tiles{Tile::Wall, Tile::Bean, Tile::StartRight};
    const qsizetype index = QStringView(u"WAS").indexOf(entry.letter);
    return index < 0 ? std::nullopt : std::optional(tiles[index]);
}

std::optional<Cell> startOfLongestRun(const Map &map)
{
    std::optional<Cell> best;
    int longest = 0;
    for (int y = map.height() - 1; y >= 0; --y) {
        int run = 0;
        for (int x = map.width() - 1; x >= 0; --x) {
            run = map.at({x, y}) == Tile::Wall ? 0 : run + 1;
            if (map.at({x, y}) == Tile::Floor && run >= longest) {
                best = Cell(x, y);
                longest = run;
            }
        }
    }
    return best;
}

void keepOneStart(Import &result)
{
    Map &map = result.level.map;
    QList<Cell> heads = map.cellsWhere(isStart);
    if (!heads.isEmpty()) {
        heads.removeFirst();
    } else if (const auto start = startOfLongestRun(map)) {
        map.set(*start, Tile::StartRight);
        result.note(ImportNote::Code::StartChosen, {*start});
    }
    for (const Cell head : heads)
        map.set(head, Tile::Floor);
    result.note(ImportNote::Code::StartsDropped, heads);
}

void noteDropped(const Grid<char16_t> &letters, Import &result)
{
    result.note(ImportNote::Code::BoxesDropped, letters.cellsOf(u'B'));
    const QList<Cell> others =
        letters.cellsWhere([](char16_t letter) { return letter != 0 && letter != u'B'; });
    QString kinds;
    for (const Cell cell : others) {
        if (constexpr int mostNamed = 26;
            kinds.size() < mostNamed && !kinds.contains(letters.at(cell)))
            kinds += letters.at(cell);
    }
    if (!others.isEmpty())
        result.notes.append({ImportNote::Code::ThingsDropped, others, kinds});
}

Import levelOf(const QList<Entry> &entries, const Map &blank)
{
    Import result{{{.map = blank, .length = googleSnakeLength}}};
    Map &map = result.level.map;
    // Pieces need the goal of eating all beans.
    const bool takesPieces = std::ranges::count(entries, QChar(u'A'), &Entry::letter) > 0;
    const QList<int> keptTypes = keptLockTypes(entries);

    Grid<char16_t> dropped(map.size(), 0);
    Grid<char> repeated(map.size(), 0);
    Grid<char> shortened(map.size(), 0);
    for (const Entry &entry : entries) {
        const auto piece = takesPieces ? pieceOf(entry, keptTypes) : std::nullopt;
        const auto tile = piece ? piece : plainTileOf(entry);
        if (!tile) {
            dropped.set(entry.cell, entry.letter.unicode());
            continue;
        }
        if (map.at(entry.cell) != Tile::Floor && map.at(entry.cell) != *tile)
            repeated.set(entry.cell, 1);
        if (entry.fields && (!piece || entry.fields->contains(u',')))
            shortened.set(entry.cell, 1);
        map.set(entry.cell, *tile);
    }
    result.level.goal = impliedGoal(map);

    keepOneStart(result);
    result.note(ImportNote::Code::LocksToDoors,
                map.cellsWhere([](Tile tile) { return kindOf(tile) == TileKind::Door; }));
    result.note(ImportNote::Code::ArrowsStay, map.cellsWhere(isArrow));
    noteDropped(dropped, result);
    result.note(ImportNote::Code::CellsRepeated, repeated.cellsOf(1));
    result.note(ImportNote::Code::FieldsIgnored, shortened.cellsOf(1));
    return result;
}

Read<Import> readGoogleSnake(const TextLines &text)
{
    const auto lines = text.lines();
    const QRegularExpressionMatch size = sizeIn(lines.front());
    const Read<Map> blank = blankMap(size.capturedView(1).toInt(), size.capturedView(2).toInt(),
                                     text.placeOf(lines.front()));
    if (!blank)
        return blank.error();

    // A mail program may have wrapped the code, so it goes on until the next one begins.
    const auto next = std::find_if(lines.begin() + 1, lines.end(), [](QStringView line) {
        return line.size() >= 3 && sizeIn(line).hasMatch();
    });
    const auto *const end = next[-1].end();
    const auto isSpace = [](QChar character) { return character.isSpace(); };
    QList<Entry> entries;
    for (const auto *at = lines.front().begin() + size.capturedEnd();
         (at = std::find_if_not(at, end, isSpace)) != end;) {
        const QStringView word(at, std::find_if(at, end, isSpace));
        const std::optional<Entry> entry = entryIn(word);
        if (!entry || !blank->contains(entry->cell))
            return FileError{.code = entry ? cause::cellOffTheBoard : cause::badCellEntry,
                             .place = text.placeOf(word),
                             .found = word.toString()};
        entries.append(*entry);
        at = word.end();
    }

    Import result = levelOf(entries, *blank);
    if (next != lines.end())
        result.notes.append({ImportNote::Code::CodesDropped});
    return result;
}

} // namespace

const Importer googleSnakeImporter{isGoogleSnake, readGoogleSnake};

} // namespace beansnake

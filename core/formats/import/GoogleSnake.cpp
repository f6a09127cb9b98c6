#include "core/formats/import/Importers.h"
#include "core/formats/text/MapText.h"

#include <QRegularExpression>

namespace beansnake {

namespace {

constexpr int googleSnakeLength = 4;

QRegularExpressionMatch sizeIn(QStringView line)
{
    static const QRegularExpression size(R"(^\s*+([0-9]{1,9})[xX×]([0-9]{1,9})(?!\S))",
                                         QRegularExpression::UseUnicodePropertiesOption);
    return size.match(line.left(100).toString());
}

bool isGoogleSnake(const TextLines &text)
{
    return sizeIn(text.lines().front()).hasMatch();
}

struct Entry
{
    QChar letter;
    Cell cell;
};

std::optional<Entry> entryIn(QStringView word)
{
    const qsizetype comma = word.indexOf(u',');
    if (comma < 0 || !word.front().isLetter())
        return std::nullopt;
    bool hasX = false;
    bool hasY = false;
    const Cell cell(word.sliced(1, comma - 1).toInt(&hasX), word.sliced(comma + 1).toInt(&hasY));
    return hasX && hasY ? std::optional(Entry{word.front().toUpper(), cell}) : std::nullopt;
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

Import levelOfLetters(const Grid<char16_t> &letters, const Map &blank)
{
    Import result{{{.map = blank, .length = googleSnakeLength}}};
    Map &map = result.level.map;
    for (const Cell cell : letters.cellsOf(u'W'))
        map.set(cell, Tile::Wall);
    for (const Cell cell : letters.cellsOf(u'A')) {
        map.set(cell, Tile::Bean);
        result.level.goal = Goal::EatAll;
    }
    QList<Cell> heads = letters.cellsOf(u'S');
    if (!heads.isEmpty()) {
        map.set(heads.takeFirst(), Tile::StartRight);
    } else if (const auto start = startOfLongestRun(map)) {
        map.set(*start, Tile::StartRight);
        result.note(ImportNote::Code::StartChosen, {*start});
    }
    result.note(ImportNote::Code::StartsDropped, heads);
    result.note(ImportNote::Code::BoxesDropped, letters.cellsOf(u'B'));

    const QList<Cell> others =
        letters.cellsWhere([](char16_t letter) { return !QStringView(u".WASB").contains(letter); });
    QString kinds;
    for (const Cell cell : others) {
        if (constexpr int mostNamed = 26;
            kinds.size() < mostNamed && !kinds.contains(letters.at(cell)))
            kinds += letters.at(cell);
    }
    if (!others.isEmpty())
        result.notes.append({ImportNote::Code::ThingsDropped, others, kinds});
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
    Grid<char16_t> letters(blank->size(), u'.');
    Grid<char> repeated(blank->size(), 0);
    for (const auto *at = lines.front().begin() + size.capturedEnd();
         (at = std::find_if_not(at, end, isSpace)) != end;) {
        const QStringView word(at, std::find_if(at, end, isSpace));
        const std::optional<Entry> entry = entryIn(word);
        if (!entry || !letters.contains(entry->cell))
            return FileError{.code = entry ? FileError::Code::CellOffTheBoard
                                           : FileError::Code::BadCellEntry,
                             .place = text.placeOf(word),
                             .found = word.toString()};
        if (letters.at(entry->cell) != u'.' && letters.at(entry->cell) != entry->letter)
            repeated.set(entry->cell, 1);
        letters.set(entry->cell, entry->letter.unicode());
        at = word.end();
    }

    Import result = levelOfLetters(letters, *blank);
    result.note(ImportNote::Code::CellsRepeated, repeated.cellsOf(1));
    if (next != lines.end())
        result.notes.append({ImportNote::Code::CodesDropped});
    return result;
}

} // namespace

const Importer googleSnakeImporter{isGoogleSnake, readGoogleSnake};

} // namespace beansnake

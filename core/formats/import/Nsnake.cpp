#include "core/formats/import/ImportCauses.h"
#include "core/formats/import/Importers.h"
#include "core/formats/text/MapText.h"
#include "core/level/Arena.h"

namespace beansnake {

namespace {

using Lines = std::span<const QStringView>;

QStringView withoutComment(QStringView line)
{
    const auto comment = std::ranges::find_if(
        line, [](QChar character) { return character == u';' || character == u'#'; });
    return QStringView(line.begin(), comment).trimmed();
}

Lines::iterator findWord(Lines lines, QStringView word)
{
    return std::ranges::find_if(lines, [word](QStringView line) {
        return withoutComment(line).compare(word, Qt::CaseInsensitive) == 0;
    });
}

bool isNsnake(const TextLines &text)
{
    return findWord(text.lines(), u"start") != text.lines().end();
}

void noteOnce(Import &result, ImportNote::Code code, const QString &subject)
{
    constexpr int mostOfAKind = 10;
    const auto earlier = std::ranges::count(result.notes, code, &ImportNote::code);
    const ImportNote note{code, {}, subject};
    if (earlier < (code == ImportNote::Code::LineDropped ? 1 : mostOfAKind)
        && !result.notes.contains(note))
        result.notes.append(note);
}

void readKeys(const TextLines &text, Lines lines, Import &result)
{
    for (const QStringView &whole : lines) {
        const QStringView line = withoutComment(whole);
        const qsizetype equals = line.indexOf(u'=');
        if (equals <= 0 && !line.isEmpty())
            noteOnce(result, ImportNote::Code::LineDropped, QString::number(text.numberOf(whole)));
        const QString value = equals > 0 ? line.sliced(equals + 1).trimmed().toString() : QString();
        if (value.isEmpty())
            continue;
        const QString key =
            limited(line.first(equals).trimmed().toString().toLower(), maxNameLength);
        Level &level = result.level;
        QString *field = key == "name"      ? &level.name
                         : key == "author"  ? &level.author
                         : key == "comment" ? &level.description
                                            : nullptr;
        if (field == nullptr || !field->isEmpty()) {
            noteOnce(result, ImportNote::Code::KeyDropped, key);
            continue;
        }
        *field = limited(value, key == "comment" ? maxDescriptionLength : maxNameLength);
        if (*field != value)
            noteOnce(result, ImportNote::Code::TextCut, key);
    }
}

void readGrid(Lines rows, Import &result)
{
    Map &map = result.level.map;
    const QRect inside = map.rect().adjusted(1, 1, -1, -1);
    QList<Cell> walled;
    QList<Cell> padded;
    QList<Cell> cut;
    QList<Cell> heads;
    for (int y = 0; y < map.height(); ++y) {
        const QList<uint> row = rows[y].trimmed().toUcs4();
        if (row.size() != map.width())
            (row.size() < map.width() ? padded : cut).append({map.width() - 1, y});
        for (int x = 0; x < map.width(); ++x) {
            if (row.value(x) == U'#' || !inside.contains(x, y))
                map.set({x, y}, Tile::Wall);
            if (row.value(x) != U'#' && !inside.contains(x, y))
                walled.append({x, y});
            else if (row.value(x) == U'@')
                heads.append({x, y});
        }
    }
    if (!heads.isEmpty())
        map.set(heads.takeFirst(), Tile::StartRight);
    result.note(ImportNote::Code::RingWalled, walled);
    result.note(ImportNote::Code::RowsPadded, padded);
    result.note(ImportNote::Code::RowsCut, cut);
    result.note(ImportNote::Code::StartsDropped, heads);
}

// In nSnake wrapping is the player's option, and jumps over the ring.
void wrapIfThatOpensFloor(Import &result)
{
    const Map &ringed = result.level.map;
    Map inner(ringed.size() - QSize(2, 2), Tile::Floor);
    for (const Cell cell : inner.cells())
        inner.set(cell, ringed.at(cell + Cell(1, 1)));
    if (!sideRange.contains(inner.width()) || !sideRange.contains(inner.height()))
        return;
    const Arena solid(inner, Edges::Solid);
    const Arena wrapping(inner, Edges::Wrap);
    const auto opens = [&](Cell cell) {
        return wrapping.isReachable(cell) && !solid.isReachable(cell);
    };
    if (std::ranges::none_of(inner.cellsWhere(isFloor), opens))
        return;

    result.level.map = inner;
    result.level.edges = Edges::Wrap;
    result.notes.removeIf(
        [](const ImportNote &note) { return note.code == ImportNote::Code::RingWalled; });
    for (ImportNote &note : result.notes) {
        for (Cell &cell : note.cells)
            cell = {std::clamp(cell.x() - 1, 0, inner.width() - 1),
                    std::clamp(cell.y() - 1, 0, inner.height() - 1)};
    }
    result.notes.append({ImportNote::Code::RingDropped});
}

Read<Import> readNsnake(const TextLines &text)
{
    const Lines lines = text.lines();
    const auto start = findWord(lines, u"start");
    const auto end = findWord({start, lines.end()}, u"end");
    if (end == lines.end())
        return FileError{cause::unclosedGrid, text.placeOf(*start)};
    const Lines rows = withoutBlankEnds({start + 1, end});
    const Read<Map> map = blankMap(rows.empty() ? 0 : rows.front().trimmed().toUcs4().size(),
                                   std::ssize(rows), text.placeOf(start[1]));
    if (!map)
        return map.error();

    Import result{{{.map = *map}}};
    readKeys(text, {lines.begin(), start}, result);
    readKeys(text, {end + 1, lines.end()}, result);
    readGrid(rows, result);
    wrapIfThatOpensFloor(result);
    return result;
}

} // namespace

const Importer nsnakeImporter{isNsnake, readNsnake};

} // namespace beansnake

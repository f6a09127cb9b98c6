#include "core/formats/import/TypedRows.h"

#include "core/formats/text/MapText.h"

#include <QRegularExpression>

namespace beansnake {
namespace {

using Rows = QList<QStringView>;
using Note = ImportNote::Code;

/// A spreadsheet's empty rows are nothing but tabs, and count also at the top and bottom.
Rows linesOf(const TextLines &text)
{
    const auto all = text.linesWithBlankEnds();
    const qsizetype tabs = text.lines().front().count(u'\t');
    const auto isRow = [tabs](QStringView line) {
        return !line.trimmed().isEmpty()
               || (tabs >= sideRange.min - 1 && line.count(u'\t') == tabs);
    };
    return {std::ranges::find_if(all, isRow), std::find_if(all.rbegin(), all.rend(), isRow).base()};
}

std::optional<Rows> withoutQuoteMarks(const Rows &lines)
{
    Rows rest;
    for (const QStringView line : lines) {
        if (!line.startsWith(u"> ") && line != u">")
            return std::nullopt;
        rest.append(line.mid(2));
    }
    const auto hasStart = [](QStringView line) {
        return std::ranges::any_of(line, [](QChar character) {
            return character == u'H'
                   || isStart(tileFromCharacter(character.unicode()).value_or(Tile::Floor));
        });
    };
    if (std::ranges::none_of(rest, hasStart))
        return std::nullopt;
    const auto content = withoutBlankEnds(rest);
    return Rows(content.begin(), content.end());
}

bool isSpreadsheet(const Rows &lines)
{
    for (const QStringView line : lines) {
        for (const QStringView cell : line.tokenize(u'\t')) {
            if (cell.trimmed().size() > 1)
                return false;
        }
    }
    return std::ranges::any_of(lines, [](QStringView line) { return line.contains(u'\t'); });
}

bool isSpaced(const Rows &rows)
{
    return std::ranges::all_of(rows,
                               [](QStringView row) {
                                   for (qsizetype index = 1; index < row.size(); index += 2) {
                                       if (!row[index].isSpace())
                                           return false;
                                   }
                                   return true;
                               })
           && std::ranges::any_of(rows, [](QStringView row) { return row.contains(u'.'); });
}

Read<TypedRows> cellsBetweenTabs(const Rows &lines)
{
    qsizetype width = 0;
    for (const QStringView line : lines)
        width = std::max(width, line.count(u'\t') + 1);
    const Read<Map> blank = blankMap(width, lines.size(), {});
    if (!blank)
        return blank.error();

    TypedRows typed{.blank = *blank, .notes = {{Note::TabsDropped}}};
    for (const QStringView line : lines) {
        typed.rows.append(line.split(u'\t'));
        for (QStringView &cell : typed.rows.last())
            cell = cell.trimmed();
    }
    return typed;
}

Read<TypedRows> cellsOf(const Rows &lines)
{
    if (isSpreadsheet(lines))
        return cellsBetweenTabs(lines);

    const auto [rows, width] = mapRowsOf(lines);
    const int stride = width > qsizetype{2} * (sideRange.min - 1) && isSpaced(rows) ? 2 : 1;
    const Read<Map> blank = blankMap((width + stride - 1) / stride, rows.size(), {});
    if (!blank)
        return blank.error();

    TypedRows typed{.blank = *blank};
    if (stride > 1)
        typed.notes.append({Note::SpacesDropped});
    for (const QStringView row : rows) {
        typed.rows.emplaceBack();
        for (qsizetype index = 0; index < row.size(); index += stride)
            typed.rows.last().append(row.sliced(index, 1));
    }
    return typed;
}

/// Digits are portals too, so the line must give the true sizes, in either order.
std::optional<TypedRows> cellsBelowSizeLine(const Rows &lines)
{
    static const QRegularExpression sizes(R"(^([0-9]{1,3})(?:\s*[xX×*,]\s*|\s+)([0-9]{1,3})$)");
    const QRegularExpressionMatch match = sizes.match(lines.first().trimmed().left(100).toString());
    if (!match.hasMatch())
        return std::nullopt;
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    const auto below =
        std::find_if_not(lines.begin() + 1, lines.end(), std::mem_fn(&QStringView::isEmpty));
    Read<TypedRows> typed = cellsOf({below, lines.end()});
    if (!typed || (typed->blank.size() != size && typed->blank.size() != size.transposed()))
        return std::nullopt;
    typed->notes.prepend({Note::SizeLineDropped});
    return *typed;
}

} // namespace

Read<TypedRows> typedRowsOf(const TextLines &text)
{
    constexpr int deepestQuote = 8;
    Rows lines = linesOf(text);
    int depth = 0;
    for (; depth < deepestQuote; ++depth) {
        std::optional<Rows> rest = withoutQuoteMarks(lines);
        if (!rest)
            break;
        lines = std::move(*rest);
    }

    const std::optional<TypedRows> headed = cellsBelowSizeLine(lines);
    Read<TypedRows> typed = headed ? *headed : cellsOf(lines);
    if (typed && depth > 0)
        typed->notes.prepend({Note::QuoteMarksDropped});
    return typed;
}

} // namespace beansnake

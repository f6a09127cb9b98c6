#include "core/formats/import/ImportNote.h"

#include <QCoreApplication>

namespace beansnake {

namespace {

struct ImportText
{
    Q_DECLARE_TR_FUNCTIONS(ImportText)

public:
    static QString of(const ImportNote &note);
};

QString ImportText::of(const ImportNote &note)
{
    using enum ImportNote::Code;
    const int count = static_cast<int>(note.cells.size());
    switch (note.code) {
    case OddSize:
        return tr(
            "Nibbles levels have 92 columns and 66 rows. This one does not, so part of it may be missing.");
    case WarpsToPortals:
        return tr("Two-way warps became portals of one cell.");
    case WarpsDropped:
        return tr("One-way and random warps became floor.");
    case KeyDropped:
        return tr("The file's “%1” is not kept.").arg(note.subject);
    case LineDropped:
        return tr("Lines that are neither a key nor the map were skipped, the first being line %1.")
            .arg(note.subject);
    case TextCut:
        return tr("The file's “%1” was too long, and is cut short.").arg(note.subject);
    case RingWalled:
        return tr("The outer ring is all wall, as it is in nSnake.");
    case RingDropped:
        return tr(
            "The outer ring was dropped and the edges wrap, since part of the floor is only reached that way.");
    case RowsPadded:
        return tr("Short rows were filled up with floor.");
    case RowsCut:
        return tr("Rows longer than the first were cut to its length.");
    case BoxesDropped:
        return tr("%Ln box(es) became floor.", nullptr, count);
    case ThingsDropped:
        return tr("Things that Beansnake does not have became floor: %1").arg(note.subject);
    case CellsRepeated:
        return tr("Some cells are given twice, and the later entry counts.");
    case StartChosen:
        return tr("There was no snake, so it starts where it has the longest way ahead.");
    case StartsDropped:
        return tr("There were several snakes, and only the first is kept.");
    case CodesDropped:
        return tr("There are several codes, and only the first was read.");
    case SnakeCoiled:
        return tr("The snake starts coiled on its head's cell, and uncoils to the length drawn.");
    case LocksToDoors:
        return tr("Locks became doors. An opened door is floor, and does not turn into a bean.");
    case ArrowsStay:
        return tr("Arrows stay on the board, and are not used up once crossed.");
    case FieldsIgnored:
        return tr("Some cells have further fields, which were ignored.");
    case QuoteMarksDropped:
        return tr("The “>” of a quoted reply was taken off each row.");
    case SizeLineDropped:
        return tr("The first line only gives the map's size, and is no row.");
    case SpacesDropped:
        return tr("The spaces between the cells were left out.");
    case TabsDropped:
        return tr("Tabs were read as the borders between cells, and empty cells as floor.");
    case CrossesToWalls:
        return tr("Each “X” was read as a wall.");
    }
    return {};
}

} // namespace

QString describe(const ImportNote &note)
{
    return ImportText::of(note);
}

} // namespace beansnake

#pragma once

#include "core/level/Grid.h"

namespace beansnake {

/// Something that an import dropped or changed.
struct ImportNote
{
    enum class Code : std::uint8_t {
        OddSize,
        WarpsToPortals,
        WarpsDropped,
        KeyDropped,  ///< subject: the key
        LineDropped, ///< subject: the first one's number
        TextCut,     ///< subject: the key
        RingWalled,
        RingDropped,
        RowsPadded,
        RowsCut,
        BoxesDropped,
        ThingsDropped, ///< subject: their letters
        CellsRepeated,
        StartChosen,
        StartsDropped,
        CodesDropped,
        SnakeCoiled,
        LocksToDoors,
        ArrowsStay,
        FieldsIgnored,
        QuoteMarksDropped,
        SizeLineDropped,
        SpacesDropped,
        TabsDropped,
        CrossesToWalls,
    };

    Code code = Code::OddSize;
    QList<Cell> cells;
    QString subject;

    bool operator==(const ImportNote &) const = default;
};

/// A sentence in the user's language.
QString describe(const ImportNote &note);

} // namespace beansnake

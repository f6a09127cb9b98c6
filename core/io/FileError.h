#pragma once

#include "core/level/Level.h"

namespace beansnake {

/// Line and column in a text, counted from 1. Line 0 means that there is no place to name.
struct Place
{
    int line = 0;
    int column = 0;
};

Place placeOf(QStringView text, qsizetype offset);

/// Why a file could not be read or written.
struct FileError
{
    enum class Code : std::uint8_t {
        NotFound,
        NoSuchBuiltin,
        NotAFile,
        CannotRead,  ///< found: the system's words
        CannotWrite, ///< found: the system's words
        CannotTrash, ///< found: the path
        TooLarge,    ///< range.max: the limit in MiB
        Empty,
        BadEncoding,
        ExpectedValue, ///< found: the character, or nothing at the end of the text
        ExpectedKey,   ///< found: likewise
        ExpectedToken, ///< found: likewise; wanted: the characters that would do
        ExpectedEnd,   ///< found: likewise
        UnclosedText,
        UnclosedComment,
        BadEscape,
        TooDeep,      ///< range.max: the limit
        DuplicateKey, ///< key
        MissingKey,   ///< key
        NotAnObject,
        NotText,       ///< key, found
        NotAList,      ///< key, found
        NotAPair,      ///< key, found
        BadNumber,     ///< key, found, range
        BadKeyword,    ///< key, found, wanted
        TextTooLong,   ///< key, range.max
        BadCount,      ///< key, found, range
        RepeatedEntry, ///< key, found
        TooFewStarts,
        PiecesInVersus,
        IsReplay,
        IsPack,
        NoSuchMember, ///< number, range
        NotAPack,
        ForeignJson,
        NewerVersion,    ///< found
        BadHeight,       ///< found, range
        BadWidth,        ///< found, range
        UnevenRow,       ///< cell.y, found: its width, range.max: the first row's
        BadMapCharacter, ///< cell, found
        BadMove,         ///< key, number, found
        BadSpawn,        ///< number, cell
        SpawnsRanOut,    ///< number
        UnknownFormat,
        CodeCutOff,
        CodeAltered,
        TooManyCodes,        ///< range.max: the limit
        CodeVersion,         ///< found
        BadNibblesCharacter, ///< found
        UnclosedGrid,
        BadCellEntry,    ///< found
        CellOffTheBoard, ///< found
        IsImportedFile,
        Cancelled,
    };

    Code code = Code::NotFound;
    Place place;
    QString key;
    QString found;
    QStringList wanted;
    Range range;
    Cell cell;
    int number = 0;
};

template <typename Value>
using Read = Expected<Value, FileError>;

/// The place and the cause in the user's language, without the file's name.
QString describe(const FileError &error);

} // namespace beansnake

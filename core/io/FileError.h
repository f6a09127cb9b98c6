#pragma once

#include "core/level/Expected.h"
#include "core/level/Range.h"

#include <QPoint>
#include <QStringList>

namespace beansnake {

/// Line and column in a text, counted from 1. Line 0 means that there is no place to name.
struct Place
{
    int line = 0;
    int column = 0;
};

Place placeOf(QStringView text, qsizetype offset);

/// One of a FileError's fields, as it fills a gap in a sentence. Whole is `found`, not shortened.
enum class Fact : std::uint8_t {
    None,
    Key,
    Found,
    Whole,
    Character,
    Wanted,
    Min,
    Max,
    Number,
    Row,
    Column,
    X,
    Y,
    MapCharacters
};

/// An untranslated sentence, with the facts for its gaps. Each reader declares its own.
struct Cause
{
    const char *text = "";
    std::array<Fact, 4> facts{};
    /// What to say instead when the range is a single number.
    const Cause *ifExact = nullptr;

    bool operator==(const Cause &other) const { return qstrcmp(text, other.text) == 0; }
};

namespace cause {

inline constexpr Cause notFound{QT_TRANSLATE_NOOP("FileErrorText", "There is no such file.")};
inline constexpr Cause notAFile{
    QT_TRANSLATE_NOOP("FileErrorText", "This is a folder, a pipe or a device, not a file.")};
inline constexpr Cause cannotRead{QT_TRANSLATE_NOOP("FileErrorText", "The file cannot be read: %1"),
                                  {Fact::Whole}};
inline constexpr Cause cannotWrite{
    QT_TRANSLATE_NOOP("FileErrorText", "The file cannot be written: %1"), {Fact::Whole}};
inline constexpr Cause cannotTrash{
    QT_TRANSLATE_NOOP("FileErrorText",
                      "It could not be moved to the trash, so it is still there.\n%1"),
    {Fact::Whole}};
inline constexpr Cause tooLarge{
    QT_TRANSLATE_NOOP("FileErrorText", "The file is larger than the limit of %1 MiB."),
    {Fact::Max}};
inline constexpr Cause cancelled{
    QT_TRANSLATE_NOOP("FileErrorText", "It was cancelled, and nothing has changed.")};

} // namespace cause

/// Why a file could not be read or written.
struct FileError
{
    Cause code = cause::notFound;
    Place place;
    QString key;
    QString found;
    QStringList wanted;
    Range range;
    QPoint cell;
    int number = 0;
};

template <typename Value>
using Read = Expected<Value, FileError>;

/// The place and the cause in the user's language, without the file's name.
QString describe(const FileError &error);

} // namespace beansnake

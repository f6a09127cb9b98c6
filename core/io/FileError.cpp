#include "core/io/FileError.h"

#include <QCoreApplication>

namespace beansnake {

namespace {

using Code = FileError::Code;

struct FileErrorText
{
    Q_DECLARE_TR_FUNCTIONS(FileErrorText)

public:
    static QString of(const FileError &error);

private:
    static QString cause(const FileError &error);
    static QString character(const QString &found);
    static QString alternatives(const QStringList &wanted);
};

QString shortened(const QString &text)
{
    constexpr int limit = 40;
    return text.size() <= limit
               ? text
               : text.left(text[limit].isLowSurrogate() ? limit - 1 : limit) + u'…';
}

QString FileErrorText::of(const FileError &error)
{
    if (error.place.line == 0)
        return cause(error);
    return tr("Line %1, column %2: %3")
        .arg(QString::number(error.place.line), QString::number(error.place.column), cause(error));
}

// Look-alikes such as a full-width comma are only told apart by their number.
QString FileErrorText::character(const QString &found)
{
    if (found.isEmpty())
        return tr("the end of the file");
    const char32_t code = found.toUcs4().constFirst();
    QString number = "U+" + QString::number(code, 16).toUpper().rightJustified(4, u'0');
    if (!QChar::isPrint(code) || QChar::isSpace(code))
        return number;
    return code < 0x80 ? tr("“%1”").arg(found) : tr("“%1” (%2)").arg(found, number);
}

QString FileErrorText::alternatives(const QStringList &wanted)
{
    return wanted.size() == 1
               ? tr("“%1”").arg(wanted[0])
               : tr("“%1” or “%2”")
                     .arg(wanted.first(wanted.size() - 1).join(tr("”, “", "between quoted words")),
                          wanted.last());
}

QString FileErrorText::cause(const FileError &error)
{
    const QString key = shortened(error.key);
    const QString found = shortened(error.found);
    const QString min = QString::number(error.range.min);
    const QString max = QString::number(error.range.max);
    const QString number = QString::number(error.number);
    const QString row = QString::number(error.cell.y() + 1);

    switch (error.code) {
    case Code::NotFound:
        return tr("There is no such file.");
    case Code::NoSuchBuiltin:
        return tr("There is no such built-in level. “beansnake levels” lists them.");
    case Code::NotAFile:
        return tr("This is a folder, a pipe or a device, not a file.");
    case Code::CannotRead:
        return tr("The file cannot be read: %1").arg(error.found);
    case Code::CannotWrite:
        return tr("The file cannot be written: %1").arg(error.found);
    case Code::CannotTrash:
        return tr("It could not be moved to the trash, so it is still there.") + u'\n'
               + error.found;
    case Code::TooLarge:
        return tr("The file is larger than the limit of %1 MiB.").arg(max);
    case Code::Empty:
        return tr("The file is empty, or holds only comments.");
    case Code::BadEncoding:
        return tr(
            "The text is cut off or in another encoding, such as GBK or Windows-1252. Save it as UTF-8.");
    case Code::ExpectedValue:
        return tr("Broken JSON: expected a value, but found %1.").arg(character(found));
    case Code::ExpectedKey:
        return tr("Broken JSON: expected a key in straight double quotes, but found %1.")
            .arg(character(found));
    case Code::ExpectedToken:
        return tr("Broken JSON: expected %1, but found %2.")
            .arg(alternatives(error.wanted), character(found));
    case Code::ExpectedEnd:
        return tr("Broken JSON: expected the end of the file, but found %1.").arg(character(found));
    case Code::UnclosedText:
        return tr("Broken JSON: this text has no closing quote on its line.");
    case Code::UnclosedComment:
        return tr("Broken JSON: this comment is never closed.");
    case Code::BadEscape:
        return tr("Broken JSON: a control character or a wrong backslash escape in a text.");
    case Code::TooDeep:
        return tr("The JSON is nested more than %1 levels deep.").arg(max);
    case Code::DuplicateKey:
        return tr("The key “%1” is given twice.").arg(key);
    case Code::MissingKey:
        return tr("The key “%1” is missing.").arg(key);
    case Code::NotAnObject:
        return tr("Expected a JSON object, which begins with “{”.");
    case Code::NotText:
        return tr("“%1” needs text in double quotes, not %2.").arg(key, found);
    case Code::NotAList:
        return tr("“%1” must be a list in square brackets, not %2.").arg(key, found);
    case Code::NotAPair:
        return tr("Each entry of “%1” must be a list of two numbers, not %2.").arg(key, found);
    case Code::BadNumber:
        if (min == max)
            return tr("“%1” must be %2, not %3.").arg(key, min, found);
        return tr("“%1” needs a whole number from %2 to %3, not %4.").arg(key, min, max, found);
    case Code::BadKeyword:
        return tr("“%1” must be %2, not %3.").arg(key, alternatives(error.wanted), found);
    case Code::TextTooLong:
        return tr("“%1” is longer than %2 characters.").arg(key, max);
    case Code::BadCount:
        if (min == max)
            return tr("The number of entries in “%1” must be %2, not %3.").arg(key, min, found);
        return tr("The number of entries in “%1” must be from %2 to %3, not %4.")
            .arg(key, min, max, found);
    case Code::RepeatedEntry:
        return tr("“%1” holds %2 twice.").arg(key, found);
    case Code::TooFewStarts:
        return tr("The level has fewer starts than there are players.");
    case Code::PiecesInVersus:
        return tr("The level has pieces, which are for solo play only.");
    case Code::IsReplay:
        return tr("This is a replay, not a level.");
    case Code::IsPack:
        return tr(
            "This is a pack, not a level. With #1 after its name, it is the pack's first level.");
    case Code::NoSuchMember:
        return tr("The pack has no level %1: its levels are 1 to %2.").arg(number, max);
    case Code::NotAPack:
        return tr("This is not a pack.");
    case Code::ForeignJson:
        return tr("This is JSON, but not a Beansnake level: it has no “map”.");
    case Code::NewerVersion:
        return tr("The file has “version” %1, so it needs a newer Beansnake.").arg(found);
    case Code::BadHeight:
        return tr("“map” must have %1 to %2 rows, not %3.").arg(min, max, found);
    case Code::BadWidth:
        return tr("“map” must have %1 to %2 columns, not %3.").arg(min, max, found);
    case Code::UnevenRow:
        return tr("Row %1 of “map” has a length of %2, but row 1 has %3.").arg(row, found, max);
    case Code::BadMapCharacter:
        return tr("Row %1, column %2 of “map” holds %3. A map is made of these characters: %4")
            .arg(row, QString::number(error.cell.x() + 1), character(found), mapCharacters());
    case Code::BadMove:
        return tr("Move %1 of “%2” is %3. Moves are U, D, L and R.")
            .arg(number, key, character(found));
    case Code::BadSpawn:
        return tr("Entry %1 of “spawns”, [%2, %3], is not a free open cell.")
            .arg(number)
            .arg(error.cell.x())
            .arg(error.cell.y());
    case Code::SpawnsRanOut:
        return tr("“spawns” runs out: new bean number %1 has no entry.").arg(number);
    case Code::UnknownFormat:
        return tr(
            "This is not a level in a known format: Beansnake's JSON or share code, GNOME Nibbles, nSnake, a Google Snake code, or rows of map characters.");
    case Code::CodeCutOff:
        return tr("The share code is cut off or was altered. Copy all of it again.");
    case Code::CodeAltered:
        return tr(
            "The share code was altered or cut: its checksum does not match. Copy all of it again.");
    case Code::TooManyCodes:
        return tr("The text holds more than %1 share codes.").arg(max);
    case Code::CodeVersion:
        return tr("The share code has version %1, so it was altered or needs a newer Beansnake.")
            .arg(found);
    case Code::BadNibblesCharacter:
        return tr("A GNOME Nibbles level cannot hold %1.").arg(character(found));
    case Code::UnclosedGrid:
        return tr("This nSnake level has a line “start”, but no line “end” after it.");
    case Code::BadCellEntry:
        return tr("“%1” is not a cell of a Google Snake code, such as W3,4.").arg(found);
    case Code::CellOffTheBoard:
        return tr("“%1” lies outside the board.").arg(found);
    case Code::IsImportedFile:
        return tr(
            "The level was imported from this file, which is never overwritten. Choose another name.");
    case Code::Cancelled:
        return tr("It was cancelled, and nothing has changed.");
    }
    return {};
}

} // namespace

Place placeOf(QStringView text, qsizetype offset)
{
    Place place{1, 1};
    for (qsizetype index = 0; index < offset; ++index) {
        if (text[index] == u'\n'
            || (text[index] == u'\r' && !text.mid(index + 1).startsWith(u'\n')))
            place = {place.line + 1, 1};
        else if (!text[index].isLowSurrogate())
            ++place.column;
    }
    return place;
}

QString describe(const FileError &error)
{
    return FileErrorText::of(error);
}

} // namespace beansnake

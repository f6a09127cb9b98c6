#include "core/io/FileError.h"

#include "core/level/Map.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace beansnake {

namespace {

struct FileErrorText
{
    Q_DECLARE_TR_FUNCTIONS(FileErrorText)

public:
    static QString of(const FileError &error);

private:
    static QString sentence(const FileError &error);
    static QString fact(Fact fact, const FileError &error);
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
        return sentence(error);
    return tr("Line %1, column %2: %3")
        .arg(QString::number(error.place.line), QString::number(error.place.column),
             sentence(error));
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

QString FileErrorText::fact(Fact fact, const FileError &error)
{
    const QString found = shortened(error.found);
    const auto number = [](int value) { return QString::number(value); };
    switch (fact) {
    case Fact::Key:
        return shortened(error.key);
    case Fact::Found:
        return found;
    case Fact::Whole:
        return error.found;
    case Fact::Character:
        return character(found);
    case Fact::Wanted:
        return alternatives(error.wanted);
    case Fact::Min:
        return number(error.range.min);
    case Fact::Max:
        return number(error.range.max);
    case Fact::Number:
        return number(error.number);
    case Fact::Row:
        return number(error.cell.y() + 1);
    case Fact::Column:
        return number(error.cell.x() + 1);
    case Fact::X:
        return number(error.cell.x());
    case Fact::Y:
        return number(error.cell.y());
    case Fact::MapCharacters:
        return mapCharacters();
    case Fact::None:
        break;
    }
    return {};
}

QString FileErrorText::sentence(const FileError &error)
{
    const bool isExact = error.code.ifExact != nullptr && error.range.min == error.range.max;
    const Cause &cause = isExact ? *error.code.ifExact : error.code;
    QString text = tr(cause.text);
    // From the end, so that a user's own %1 is never taken for a gap.
    static const QRegularExpression gap("%[1-4]");
    for (qsizetype at = text.size(); at > 0 && (at = text.lastIndexOf(gap, at - 1)) >= 0;)
        text.replace(at, 2, fact(cause.facts[text[at + 1].digitValue() - 1], error));
    return text;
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

#include "core/formats/text/TextDecoding.h"

#include <QStringDecoder>

namespace beansnake {

namespace {

// Without a mark, UTF-16 gives itself away by the zero half of each ASCII character.
QStringConverter::Encoding guessEncoding(const QByteArray &bytes)
{
    const qsizetype pairs = std::min<qsizetype>(bytes.size() / 2, 8'192);
    std::array<qsizetype, 2> zeros{};
    for (qsizetype pair = 0; pair < pairs; ++pair) {
        const bool firstIsZero = bytes[2 * pair] == '\0';
        if (firstIsZero != (bytes[2 * pair + 1] == '\0'))
            ++zeros[firstIsZero ? 0 : 1];
    }
    if (std::max(zeros[0], zeros[1]) < 4)
        return QStringConverter::Utf8;
    return zeros[0] > zeros[1] ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
}

qsizetype firstLoneSurrogate(QStringView text)
{
    for (qsizetype index = 0; index < text.size(); ++index) {
        if (text[index].isHighSurrogate() && index + 1 < text.size()
            && text[index + 1].isLowSurrogate())
            ++index;
        else if (text[index].isSurrogate())
            return index;
    }
    return -1;
}

/// Whether people write such a run of characters outside ASCII.
bool isPlausible(QStringView run, bool touchesLatinLetter)
{
    const auto allWithin = [run](char16_t first, char16_t last) {
        return std::ranges::all_of(run, [=](QChar character) {
            return character >= QChar(first) && character <= QChar(last);
        });
    };
    if (allWithin(0xa1, 0xff) || (touchesLatinLetter && allWithin(0xa1, 0x36f)))
        return true;
    const auto risesInCase = [](QChar first, QChar second) {
        return first.isLower() && second.isUpper();
    };
    // The everyday letters of Greek, Cyrillic, Armenian, Hebrew and Arabic.
    return (allWithin(0x3a3, 0x3ce) || allWithin(0x410, 0x44f) || allWithin(0x531, 0x586)
            || allWithin(0x5d0, 0x5ea) || allWithin(0x621, 0x669))
           && std::ranges::adjacent_find(run, risesInCase) == run.end();
}

// Some Chinese words in GBK happen to be valid UTF-8, and come out as a jumble of rare letters. The
// text is taken for GBK if all of it could be, and it holds such a jumble.
qsizetype firstMisreadGbk(QStringView text)
{
    const auto isAscii = [](QChar character) { return character.unicode() < 0x80; };
    const auto fitsGb2312 = [&](QChar character) {
        return isAscii(character)
               || (character.unicode() < 0x800 && (character.unicode() & 0x3fU) >= 0x21);
    };
    if (!std::ranges::all_of(text, fitsGb2312))
        return -1;
    const auto *begin = std::ranges::find_if_not(text, isAscii);
    while (begin != text.end()) {
        const auto *end = std::find_if(begin, text.end(), isAscii);
        const bool touchesLetter = (begin != text.begin() && begin[-1].isLetter())
                                   || (end != text.end() && end->isLetter());
        if (!isPlausible({begin, end}, touchesLetter))
            return begin - text.begin();
        begin = std::find_if_not(end, text.end(), isAscii);
    }
    return -1;
}

} // namespace

Read<QString> decodeText(const QByteArray &bytes)
{
    const auto marked = QStringConverter::encodingForData(bytes);
    const QStringConverter::Encoding encoding = marked.value_or(guessEncoding(bytes));
    // Only a stateless decoder reports a character that is cut off at the end.
    QStringDecoder decoder(encoding, QStringConverter::Flag::Stateless);
    QString text = decoder.decode(bytes);

    qsizetype fault = -1;
    if (encoding != QStringConverter::Utf8)
        fault =
            decoder.hasError() || bytes.size() % 2 != 0 ? text.size() : firstLoneSurrogate(text);
    else if (decoder.hasError())
        fault = std::max<qsizetype>(text.indexOf(QChar::ReplacementCharacter), 0);
    else if (!marked)
        fault = firstMisreadGbk(text);
    if (fault >= 0)
        return FileError{FileError::Code::BadEncoding, placeOf(text, fault)};
    return text;
}

bool isMistakenForGbk(QStringView text)
{
    return firstMisreadGbk(text) >= 0;
}

void blankCodeFence(QString &text)
{
    const QStringView content = QStringView(text).trimmed();
    if (!content.startsWith(u"```") && !content.startsWith(u"~~~"))
        return;
    const QChar mark = content.front();
    qsizetype first = content.data() - text.constData();
    qsizetype end = first + content.size();
    for (; first < end && (text[first] == mark || text[first] == u' '); ++first)
        text[first] = u' ';
    // The language's name, unless that is the start of a share code.
    qsizetype nameEnd = first;
    while (nameEnd < end && text[nameEnd].isLetterOrNumber())
        ++nameEnd;
    for (; first < nameEnd && (nameEnd == end || text[nameEnd] != u'-'); ++first)
        text[first] = u' ';
    for (; end > first && text[end - 1] == mark; --end)
        text[end - 1] = u' ';
}

} // namespace beansnake

#include "core/formats/TextDecoding.h"

#include <QStringDecoder>

namespace beansnake {

namespace {

// Without a mark, UTF-16 gives itself away by the zero half of each ASCII character.
QStringConverter::Encoding guessEncoding(const QByteArray &bytes)
{
    const qsizetype pairs = std::min<qsizetype>(bytes.size() / 2, 256);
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

// Some Chinese words in GBK happen to be valid UTF-8, and come out as a jumble of alphabets or as
// phonetic signs. The text is taken for GBK if all of it could be, and it shows such a jumble.
qsizetype firstMisreadGbk(QStringView text)
{
    qsizetype jumble = -1;
    QChar::Script previous = QChar::Script_Common;
    for (qsizetype index = 0; index < text.size(); ++index) {
        const char16_t code = text[index].unicode();
        if (code < 0x80) {
            previous = QChar::Script_Common;
            continue;
        }
        const bool fitsGb2312 = code < 0x800 && (code & 0x3fU) >= 0x21;
        if (!fitsGb2312)
            return -1;
        const QChar::Script script = text[index].script();
        const bool mixed =
            script > QChar::Script_Common && previous > QChar::Script_Common && script != previous;
        const bool phonetic = code >= 0x260 && code <= 0x2b8;
        const bool inLatinWord =
            (index > 0 && text[index - 1].unicode() < 0x80 && text[index - 1].isLetter())
            || (index + 1 < text.size() && text[index + 1].unicode() < 0x80
                && text[index + 1].isLetter());
        if (jumble < 0 && (mixed || script == QChar::Script_Unknown || (phonetic && !inLatinWord)))
            jumble = index;
        previous = script;
    }
    return jumble;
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
    for (; first < end && text[first].isLetterOrNumber(); ++first) // the language's name
        text[first] = u' ';
    for (; end > first && text[end - 1] == mark; --end)
        text[end - 1] = u' ';
}

} // namespace beansnake

#include "core/formats/text/TextDecoding.h"

#include "core/formats/text/TextCauses.h"

#include <QStringDecoder>

namespace beansnake {

Read<QString> decodeText(const QByteArray &bytes)
{
    const auto encoding =
        QStringConverter::encodingForData(bytes, u'{').value_or(QStringConverter::Utf8);
    // Only a stateless decoder reports a character that is cut off at the end, and only in UTF-8.
    QStringDecoder decoder(encoding, QStringConverter::Flag::Stateless);
    QString text = decoder.decode(bytes);
    if (!decoder.hasError() && text.isValidUtf16()
        && (encoding == QStringConverter::Utf8 || bytes.size() % 2 == 0))
        return text;
    const qsizetype fault = text.indexOf(QChar::ReplacementCharacter);
    return FileError{cause::badEncoding, fault < 0 ? Place() : placeOf(text, fault)};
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

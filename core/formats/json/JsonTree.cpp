#include "core/formats/json/JsonTree.h"

#include "core/formats/text/TextDecoding.h"

namespace beansnake {

namespace {

constexpr QStringView escapeLetters = u"\"\\bfnrt";
constexpr QStringView escapedCharacters = u"\"\\\b\f\n\r\t";

} // namespace

QStringView JsonValue::source() const
{
    return QStringView(m_tree->text).sliced(node().begin, node().end - node().begin);
}

QString JsonValue::text() const
{
    if (type() != JsonType::String)
        return source().toString();
    const QStringView content = source().sliced(1).chopped(1);
    QString result;
    result.reserve(content.size());
    for (qsizetype index = 0; index < content.size(); ++index) {
        if (content[index] != u'\\') {
            result += content[index];
        } else if (content[++index] == u'u') {
            result += QChar(content.sliced(index + 1, 4).toUShort(nullptr, 16));
            index += 4;
        } else {
            const qsizetype escape = escapeLetters.indexOf(content[index]);
            result += escape < 0 ? content[index] : escapedCharacters[escape];
        }
    }
    return result;
}

QString JsonValue::toJson() const
{
    if (type() == JsonType::String)
        return jsonQuoted(text());
    if (type() != JsonType::Array && type() != JsonType::Object)
        return text();
    const bool isObject = type() == JsonType::Object;
    QString json = isObject ? "{" : "[";
    const QList<JsonValue> values = children();
    for (qsizetype index = 0; index < values.size(); ++index) {
        if (index > 0)
            json += isObject && index % 2 == 1 ? u':' : u',';
        json += values[index].toJson();
    }
    return json + (isObject ? u'}' : u']');
}

QList<JsonValue> JsonValue::children() const
{
    QList<JsonValue> values;
    for (int child = m_index + 1; child < node().next; child = m_tree->nodes[child].next)
        values.emplaceBack(*m_tree, child);
    return values;
}

QString jsonQuoted(QStringView text)
{
    const bool staysInAscii = isMistakenForGbk(text);
    QString json = "\"";
    for (const QChar character : text) {
        if (const qsizetype escape = escapedCharacters.indexOf(character); escape >= 0)
            json.append(u'\\').append(escapeLetters[escape]);
        else if (character.category() == QChar::Other_Control
                 || (staysInAscii && character.unicode() >= 0x80))
            json += QString::asprintf("\\u%04x", character.unicode());
        else
            json += character;
    }
    return json + u'"';
}

} // namespace beansnake

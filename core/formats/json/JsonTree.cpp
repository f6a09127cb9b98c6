#include "core/formats/json/JsonTree.h"

namespace beansnake {

QStringView JsonValue::source() const
{
    return QStringView(m_tree->text).sliced(node().begin, node().end - node().begin);
}

Place JsonValue::place() const
{
    auto &[offset, place] = m_tree->lastPlace;
    if (offset > node().begin)
        m_tree->lastPlace = {0, {1, 1}};
    const Place further = placeOf(QStringView(m_tree->text).sliced(offset), node().begin - offset);
    offset = node().begin;
    place = {place.line + further.line - 1,
             further.column + (further.line == 1 ? place.column - 1 : 0)};
    return place;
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
            const qsizetype escape = jsonEscapeLetters.indexOf(content[index]);
            result += escape < 0 ? content[index] : jsonEscapedCharacters[escape];
        }
    }
    return result;
}

Json JsonValue::toJson() const
{
    if (type() != JsonType::Array && type() != JsonType::Object)
        return type() == JsonType::String ? Json(text()) : Json::verbatim(text());
    const QList<JsonValue> values = children();
    if (type() == JsonType::Array)
        return Json::list(values, &JsonValue::toJson);
    Json::Members members;
    for (qsizetype index = 0; index < values.size(); index += 2)
        members.append({values[index].text(), values[index + 1].toJson()});
    return Json::object(members);
}

QList<JsonValue> JsonValue::children() const
{
    QList<JsonValue> values;
    for (int child = m_index + 1; child < node().next; child = m_tree->nodes[child].next)
        values.emplaceBack(*m_tree, child);
    return values;
}

} // namespace beansnake

#include "core/formats/json/JsonFields.h"

#include "core/formats/json/JsonCauses.h"

#include <cmath>

namespace beansnake {

namespace {

QString folded(const QString &key)
{
    return key.trimmed().toCaseFolded();
}

std::optional<double> numberIn(JsonValue value)
{
    if (value.type() != JsonType::Number && value.type() != JsonType::String)
        return std::nullopt;
    bool ok = false;
    // The normal form turns full-width digits into plain ones.
    const double number =
        value.text().normalized(QString::NormalizationForm_KC).trimmed().toDouble(&ok);
    return ok && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

std::optional<int> wholeNumberIn(JsonValue value, Range range)
{
    const std::optional<double> number = numberIn(value);
    const bool fits =
        number && *number == std::floor(*number) && *number >= range.min && *number <= range.max;
    return fits ? std::optional(static_cast<int>(*number)) : std::nullopt;
}

} // namespace

JsonFields::JsonFields(JsonValue object)
    : m_object(object)
{
    if (object.type() != JsonType::Object) {
        fail(object, {cause::notAnObject});
        return;
    }
    m_children = object.children();
    for (qsizetype index = 0; index < m_children.size(); index += 2) {
        const QString key = m_children[index].text();
        if (m_untaken.contains(folded(key)))
            fail(m_children[index], {.code = cause::duplicateKey, .key = key.trimmed()});
        m_untaken.insert(folded(key), index + 1);
    }
}

void JsonFields::fail(JsonValue where, FileError error)
{
    if (m_error)
        return;
    error.place = where.place();
    m_error = std::move(error);
}

std::optional<JsonValue> JsonFields::peek(const QString &key) const
{
    const qsizetype index = m_untaken.value(folded(key));
    return index == 0 ? std::nullopt : std::optional(m_children[index]);
}

bool JsonFields::hasNumber(const QString &key, Range range) const
{
    const std::optional<JsonValue> value = peek(key);
    return value && wholeNumberIn(*value, range);
}

std::optional<JsonValue> JsonFields::take(const QString &key)
{
    // No value has index 0, which is what an absent key gives.
    const qsizetype index = m_untaken.take(folded(key));
    if (index == 0 || m_children[index].type() == JsonType::Null)
        return std::nullopt;
    return m_children[index];
}

std::optional<JsonValue> JsonFields::require(const QString &key)
{
    const std::optional<JsonValue> value = take(key);
    if (!value)
        fail(m_object, {.code = cause::missingKey, .key = key});
    return value;
}

QList<UnknownKey> JsonFields::untaken() const
{
    QList<qsizetype> indices = m_untaken.values();
    std::ranges::sort(indices);
    QList<UnknownKey> keys;
    for (const qsizetype index : indices)
        keys.append({m_children[index - 1].text(), m_children[index].toJson().text()});
    return keys;
}

int JsonFields::takeHeader(const char *format, int newestVersion)
{
    takeKeyword<int>("format", std::array{format});
    if (const auto version = take("version")) {
        if (numberIn(*version) >= newestVersion + 1)
            fail(*version, {.code = cause::newerVersion, .found = version->text()});
        return toNumber(*version, "version", {1, newestVersion}).value_or(1);
    }
    return 1;
}

std::optional<int> JsonFields::takeNumber(const QString &key, Range range)
{
    const std::optional<JsonValue> value = take(key);
    return value ? toNumber(*value, key, range) : std::nullopt;
}

bool JsonFields::takeFlag(const QString &key)
{
    return takeKeyword<bool>(key, std::array{"false", "true"}).value_or(false);
}

QString JsonFields::takeText(const QString &key, int maxLength)
{
    const std::optional<JsonValue> value = take(key);
    const QString text = value ? toText(*value, key) : QString();
    if (text.size() > maxLength && text.toUcs4().size() > maxLength)
        fail(*value, {.code = cause::textTooLong, .key = key, .range = {0, maxLength}});
    return text;
}

Moves JsonFields::takeMoves(const QString &key)
{
    const std::optional<JsonValue> value = take(key);
    return value ? toMoves(*value, key) : Moves();
}

Moves JsonFields::toMoves(JsonValue value, const QString &key)
{
    const auto moves = parseMoves(toText(value, key));
    if (moves)
        return *moves;
    fail(value, {.code = cause::badMove,
                 .key = key,
                 .found = moves.error().letter,
                 .number = moves.error().number});
    return {};
}

std::optional<int> JsonFields::toNumber(JsonValue value, const QString &key, Range range)
{
    if (const std::optional<int> number = wholeNumberIn(value, range))
        return number;
    fail(value,
         {.code = cause::badNumber, .key = key, .found = value.toJson().text(), .range = range});
    return std::nullopt;
}

QString JsonFields::toText(JsonValue value, const QString &key)
{
    if (value.type() == JsonType::String)
        return value.text();
    fail(value, {.code = cause::notText, .key = key, .found = value.toJson().text()});
    return {};
}

QList<JsonValue> JsonFields::toList(JsonValue value, const QString &key)
{
    if (value.type() == JsonType::Array)
        return value.children();
    fail(value, {.code = cause::notAList, .key = key, .found = value.toJson().text()});
    return {};
}

void JsonFields::failKeyword(JsonValue value, const QString &key, const QStringList &keywords)
{
    fail(value, {.code = cause::badKeyword,
                 .key = key,
                 .found = value.toJson().text(),
                 .wanted = keywords});
}

} // namespace beansnake

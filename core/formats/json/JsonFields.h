#pragma once

#include "core/formats/json/JsonTree.h"
#include "core/level/Level.h"

#include <QHash>

namespace beansnake {

/// Takes typed values out of a JSON object, forgiving letter case, spaces around keys and keywords,
/// numbers in quotes and null. It keeps the first error, so a reader can take every field and then
/// look once.
class JsonFields
{
public:
    explicit JsonFields(JsonValue object);

    const std::optional<FileError> &error() const { return m_error; }
    /// Records the error, at the place of the value, unless there already is one.
    void fail(JsonValue where, FileError error);
    void failKeyword(JsonValue value, const QString &key, const QStringList &keywords);

    /// Without taking it.
    std::optional<JsonValue> peek(const QString &key) const;
    /// Nothing if the key is absent or null.
    std::optional<JsonValue> take(const QString &key);
    std::optional<JsonValue> require(const QString &key);
    /// The members that nobody took, in the file's order.
    QList<UnknownKey> untaken() const;
    bool hasUntaken() const { return !m_untaken.isEmpty(); }

    /// Returns the version, which is 1 unless the file says otherwise.
    int takeHeader(const char *format, int newestVersion);
    bool hasNumber(const QString &key, Range range) const;
    std::optional<int> takeNumber(const QString &key, Range range);
    /// False if it is absent.
    bool takeFlag(const QString &key);
    QString takeText(const QString &key, int maxLength);
    Moves takeMoves(const QString &key);

    template <typename Enum, std::size_t Count>
    std::optional<Enum> takeKeyword(const QString &key,
                                    const std::array<const char *, Count> &keywords)
    {
        const std::optional<JsonValue> value = take(key);
        return value ? toKeyword<Enum>(*value, key, keywords) : std::nullopt;
    }

    template <typename Enum, std::size_t Count>
    std::optional<Enum> toKeyword(JsonValue value, const QString &key,
                                  const std::array<const char *, Count> &keywords)
    {
        const auto found = fromKeyword<Enum>(value.text(), keywords);
        if (!found)
            failKeyword(value, key, QStringList(keywords.begin(), keywords.end()));
        return found;
    }

    std::optional<int> toNumber(JsonValue value, const QString &key, Range range);
    QString toText(JsonValue value, const QString &key);
    Moves toMoves(JsonValue value, const QString &key);
    QList<JsonValue> toList(JsonValue value, const QString &key);

private:
    JsonValue m_object;
    /// Keys and values in turn.
    QList<JsonValue> m_children;
    /// From a folded key to the index of its value.
    QHash<QString, qsizetype> m_untaken;
    std::optional<FileError> m_error;
};

} // namespace beansnake

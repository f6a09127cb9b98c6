#pragma once

#include <QPoint>
#include <QStringList>

#include <concepts>
#include <functional>

namespace beansnake {

inline constexpr QStringView jsonEscapeLetters = u"\"\\bfnrt";
inline constexpr QStringView jsonEscapedCharacters = u"\"\\\b\f\n\r\t";

/// A JSON value as it is written. Unlike QJsonDocument it keeps the order of keys, lays each list
/// out as asked, and holds any 64-bit number. Control characters are escaped, so it is safe on a
/// terminal.
class Json
{
public:
    enum class Layout : std::uint8_t { Compact, Spaced, OneALine };
    using Members = QList<std::pair<QString, Json>>;

    /// Null.
    Json() = default;
    Json(const QString &text);
    Json(const char *text)
        : Json(QString(text))
    {
    }
    template <std::integral Number>
    Json(Number number)
    {
        if constexpr (std::same_as<Number, bool>)
            m_text = number ? "true" : "false";
        else
            m_text = QString::number(number);
    }

    /// The text must be JSON already.
    static Json verbatim(QString text);
    static Json object(const Members &members, Layout layout = Layout::Compact);
    template <typename Items, typename Convert = std::identity>
    static Json list(const Items &items, Convert convert = {}, Layout layout = Layout::Compact)
    {
        QStringList texts;
        for (const auto &item : items)
            texts.append(Json(std::invoke(convert, item)).m_text);
        return joined(texts, u"[]", layout);
    }
    static Json cells(const QList<QPoint> &cells, Layout layout = Layout::Compact);

    const QString &text() const { return m_text; }
    Json onOneLine() const;
    /// With a line end.
    QByteArray toUtf8() const { return m_text.toUtf8() + '\n'; }

private:
    static Json joined(const QStringList &texts, QStringView brackets, Layout layout);

    QString m_text = QStringLiteral("null");
};

} // namespace beansnake

#include "core/formats/json/Json.h"

#include <array>

namespace beansnake {

Json::Json(const QString &text)
    : m_text(u'"')
{
    for (const QChar character : text) {
        if (const qsizetype escape = jsonEscapedCharacters.indexOf(character); escape >= 0)
            m_text.append(u'\\').append(jsonEscapeLetters[escape]);
        else if (character.category() == QChar::Other_Control)
            m_text += QString::asprintf("\\u%04x", character.unicode());
        else
            m_text += character;
    }
    m_text += u'"';
}

Json Json::verbatim(QString text)
{
    Json json;
    json.m_text = std::move(text);
    return json;
}

Json Json::object(const Members &members, Layout layout)
{
    QStringList texts;
    for (const auto &[key, value] : members)
        texts.append(Json(key).m_text + (layout == Layout::Compact ? ":" : ": ") + value.m_text);
    return joined(texts, u"{}", layout);
}

Json Json::cells(const QList<QPoint> &cells, Layout layout)
{
    const auto pair = [layout](QPoint cell) {
        return list(std::array{cell.x(), cell.y()}, {}, layout);
    };
    return list(cells, pair, layout);
}

// A line break within a value is always escaped, so those in the text are all layout.
Json Json::onOneLine() const
{
    QString line;
    for (const QStringView part : QStringView(m_text).tokenize(u'\n'))
        line += part.trimmed();
    return verbatim(line);
}

Json Json::joined(const QStringList &texts, QStringView brackets, Layout layout)
{
    constexpr std::array separators{",", ", ", ",\n"};
    QString inside = texts.join(separators[static_cast<int>(layout)]);
    if (layout == Layout::OneALine)
        inside.prepend(u'\n').replace(u'\n', "\n    ").append(u'\n');
    return verbatim(brackets[0] + inside + brackets[1]);
}

} // namespace beansnake

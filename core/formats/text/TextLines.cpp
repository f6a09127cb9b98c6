#include "core/formats/text/TextLines.h"

#include "core/formats/text/TextDecoding.h"

namespace beansnake {

TextLines::TextLines(QString text)
    : m_text(std::move(text))
{
    // Twice converted, a Windows line end has two returns.
    m_text.replace("\r\r\n", "\n").replace("\r\n", "\n");
    for (const QChar end : QStringView(u"\r\u0085\u2028\u2029"))
        m_text.replace(end, u'\n');
    m_text.removeIf([](QChar character) { return invisibleMarks.contains(character); });

    m_lines.reserve(m_text.count(u'\n') + 1);
    for (const QStringView line : QStringView(m_text).tokenize(u'\n'))
        m_lines.push_back(line);
    m_content = withoutBlankEnds(m_lines);
}

std::span<const QStringView> withoutBlankEnds(std::span<const QStringView> lines)
{
    while (!lines.empty() && lines.back().trimmed().isEmpty())
        lines = lines.first(lines.size() - 1);
    while (!lines.empty() && lines.front().trimmed().isEmpty())
        lines = lines.subspan(1);
    return lines;
}

QString firstCharacter(QStringView text)
{
    return text.left(!text.isEmpty() && text.front().isHighSurrogate() ? 2 : 1).toString();
}

} // namespace beansnake

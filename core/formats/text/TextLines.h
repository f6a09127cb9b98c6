#pragma once

#include "core/io/FileError.h"

#include <span>
#include <vector>

namespace beansnake {

/// A text as lines, whatever ends them, less the blank ones before and after.
class TextLines
{
public:
    explicit TextLines(QString text);
    Q_DISABLE_COPY_MOVE(TextLines)
    ~TextLines() = default;

    QStringView whole() const { return m_text; }
    std::span<const QStringView> lines() const { return m_content; }
    std::span<const QStringView> linesWithBlankEnds() const { return m_lines; }
    /// Of an element of lines(), counted from 1.
    int numberOf(const QStringView &line) const
    {
        return static_cast<int>(&line - m_lines.data()) + 1;
    }
    /// Of any part of the text. It takes time in proportion to the text, so ask only for an error.
    Place placeOf(QStringView part) const
    {
        return beansnake::placeOf(m_text, part.data() - m_text.constData());
    }

private:
    QString m_text;
    std::vector<QStringView> m_lines;
    std::span<const QStringView> m_content;
};

std::span<const QStringView> withoutBlankEnds(std::span<const QStringView> lines);
/// Both halves, if it has two.
QString firstCharacter(QStringView text);

} // namespace beansnake

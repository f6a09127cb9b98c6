#include "app/pages/kit/ShortLabel.h"

#include "core/ui/Messages.h"

#include <QEvent>
#include <QStyle>

namespace beansnake {

namespace {

bool letsALineBreak(QChar c)
{
    return c == u' ' || c.script() == QChar::Script_Han || c.script() == QChar::Script_Katakana
           || c.script() == QChar::Script_Hiragana;
}

} // namespace

ShortLabel::ShortLabel(TextRole role, const char *name, std::function<int()> room)
    : m_room(std::move(room))
{
    setObjectName(name);
    setTextFormat(Qt::PlainText);
    setProperty("role", roleNames[static_cast<int>(role)]);
    if (!m_room)
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void ShortLabel::setWhole(const QString &text)
{
    m_whole = text;
    shorten();
}

void ShortLabel::resizeEvent(QResizeEvent * /*event*/)
{
    shorten();
}

void ShortLabel::changeEvent(QEvent *event)
{
    QLabel::changeEvent(event);
    if (event->type() == QEvent::FontChange || event->type() == QEvent::LayoutDirectionChange)
        shorten();
}

void ShortLabel::shorten()
{
    if (m_whole.isEmpty() && text().isEmpty())
        return;
    // Its font comes from its page's style sheet.
    if (PageLook::of(*this) != nullptr)
        ensurePolished();
    // A label would go by the direction of its text, and a name may be in any script.
    if (alignment() == (Qt::AlignLeft | Qt::AlignVCenter)
        || alignment().testFlag(Qt::AlignAbsolute))
        setAlignment(QStyle::visualAlignment(layoutDirection(), Qt::AlignLeft | Qt::AlignVCenter));
    const int line = m_room ? m_room() : width() - 2;
    const bool breaks = wordWrap() && std::ranges::any_of(m_whole, letsALineBreak);
    setText(fontMetrics().elidedText(m_whole.simplified(), Qt::ElideRight,
                                     breaks ? line * 5 / 3 : line));
    setToolTip(text() == m_whole ? QString() : asToolTip(m_whole));
}

} // namespace beansnake

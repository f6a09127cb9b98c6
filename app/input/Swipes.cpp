#include "app/input/Swipes.h"

#include <QMouseEvent>
#include <QWidget>

namespace beansnake {

Swipes::Swipes(QWidget *surface)
    : QObject(surface)
{
    surface->installEventFilter(this);
}

bool Swipes::eventFilter(QObject * /*watched*/, QEvent *event)
{
    constexpr qreal shortestSwipe = 24;
    const QEvent::Type type = event->type();
    if (type != QEvent::MouseButtonPress && type != QEvent::MouseButtonDblClick
        && type != QEvent::MouseMove && type != QEvent::MouseButtonRelease)
        return false;
    const auto *mouse = static_cast<QMouseEvent *>(event);
    if (type != QEvent::MouseMove && mouse->button() != Qt::LeftButton)
        return false;
    if (type == QEvent::MouseButtonPress || type == QEvent::MouseButtonDblClick) {
        m_anchor = mouse->position();
        m_last.reset();
    }
    if (!m_anchor)
        return false;

    const QPointF way = mouse->position() - *m_anchor;
    const auto along = [way](Direction direction) {
        return QPointF::dotProduct(way, offset(direction));
    };
    if (const Direction direction = std::ranges::max(allDirections, {}, along);
        along(direction) >= shortestSwipe) {
        m_anchor = mouse->position();
        if (std::exchange(m_last, direction) != direction) {
            emit swiped(direction);
        }
    }
    if (type == QEvent::MouseButtonRelease) {
        m_anchor.reset();
        if (!m_last) {
            emit tapped();
        }
    }
    return true;
}

} // namespace beansnake

#include "app/pages/kit/Today.h"

#include <QEvent>
#include <QWidget>

namespace beansnake {

Today::Today(QWidget *page)
    : QObject(page)
    , m_midnight(this)
{
    // A coarse timer may be an hour late over a whole day.
    m_midnight.setTimerType(Qt::PreciseTimer);
    connect(&m_midnight, &QTimer::timeout, this, &Today::check);
    page->installEventFilter(this);
}

// The timer stands still while the computer sleeps, and knows nothing of a clock that is set.
bool Today::eventFilter(QObject * /*watched*/, QEvent *event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::WindowActivate || type == QEvent::Show || type == QEvent::Enter)
        check();
    return false;
}

void Today::check()
{
    const QDateTime now = QDateTime::currentDateTime();
    m_midnight.start(std::chrono::milliseconds(now.msecsTo(now.date().addDays(1).startOfDay())));
    if (std::exchange(m_date, now.date()) != now.date())
        emit changed();
}

} // namespace beansnake

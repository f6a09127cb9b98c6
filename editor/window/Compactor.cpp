#include "editor/window/Compactor.h"

#include <QEvent>
#include <QLayout>
#include <QToolBar>
#include <QToolButton>

namespace beansnake {

Compactor::Compactor(QWidget &window, QToolBar &toolBar, QWidget &palette)
    : QObject(&window)
    , m_window(window)
    , m_toolBar(toolBar)
    , m_tools(palette.findChildren<QToolButton *>())
{
    for (QAction *action : toolBar.actions()) {
        auto *button = qobject_cast<QToolButton *>(toolBar.widgetForAction(action));
        if (button != nullptr && button->toolButtonStyle() == Qt::ToolButtonTextBesideIcon)
            m_worded.append(button);
    }
    m_worded.removeLast();
    window.installEventFilter(this);
}

bool Compactor::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::Resize)
        fit();
    else if (event->type() == QEvent::LanguageChange)
        QMetaObject::invokeMethod(this, &Compactor::fit, Qt::QueuedConnection);
    return false;
}

void Compactor::fit()
{
    constexpr int heightForLargeIcons = 630;
    for (QToolButton *tool : std::as_const(m_tools))
        tool->setIconSize(m_window.height() < heightForLargeIcons ? QSize(18, 18) : QSize(26, 26));
    for (QToolButton *button : std::as_const(m_worded))
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    for (auto button = m_worded.rbegin(); button != m_worded.rend(); ++button) {
        m_toolBar.layout()->invalidate();
        if (m_toolBar.sizeHint().width() > m_window.width())
            (*button)->setToolButtonStyle(Qt::ToolButtonIconOnly);
    }
}

} // namespace beansnake

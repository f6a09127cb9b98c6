#include "editor/window/EditorMenus.h"

#include "editor/window/EditorWindow.h"

#include <QToolBar>
#include <QToolButton>

namespace beansnake {

EditorMenus::EditorMenus(EditorWindow &window, QToolBar &toolBar)
    : MenuBuilder(window)
    , m_window(window)
    , m_toolBar(toolBar)
{
}

void EditorMenus::putOnToolBar(QAction *action, Symbol symbol, bool withText)
{
    action->setIcon(icon(symbol));
    m_toolBar.addAction(action);
    if (withText)
        qobject_cast<QToolButton *>(m_toolBar.widgetForAction(action))
            ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

} // namespace beansnake

#pragma once

#include "core/ui/Icons.h"
#include "core/ui/MenuBuilder.h"

class QToolBar;

namespace beansnake {

class EditorWindow;

/// What the builders of the editor's menus share.
class EditorMenus : public MenuBuilder
{
protected:
    EditorMenus(EditorWindow &window, QToolBar &toolBar);

    EditorWindow &window() const { return m_window; }
    QToolBar &toolBar() const { return m_toolBar; }
    void putOnToolBar(QAction *action, Symbol symbol, bool withText = false);

private:
    EditorWindow &m_window;
    QToolBar &m_toolBar;
};

} // namespace beansnake

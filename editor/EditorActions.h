#pragma once

#include "editor/widgets/Icons.h"
#include "editor/widgets/MenuBuilder.h"

class QToolBar;

namespace beansnake {

class EditorWindow;

/// Builds the editor's menus, its toolbar and its palette of tools.
class EditorActions : public MenuBuilder
{
    Q_OBJECT

public:
    EditorActions(EditorWindow &window, QToolBar &toolBar, QWidget &palette);

private:
    void putOnToolBar(QAction *action, Glyph glyph, bool withText = false);

    void addFileMenu();
    void addEditMenu();
    void addHistory(QMenu *menu);
    void addDrawMenu(QWidget &palette);
    void addMirrors(QMenu *menu);
    void addMapMenu();
    void addViewMenu();
    void addPlayMenu();

    EditorWindow &m_window;
    QToolBar &m_toolBar;
};

} // namespace beansnake

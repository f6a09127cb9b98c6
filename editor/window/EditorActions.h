#pragma once

#include "editor/window/EditorMenus.h"

namespace beansnake {

/// Builds the editor's menus and its toolbar.
class EditorActions : public EditorMenus
{
    Q_OBJECT

public:
    EditorActions(EditorWindow &editor, QToolBar &bar, QWidget &palette);

private:
    void addFileMenu();
    void addSharing(QMenu *menu);
    void addEditMenu();
    void addHistory(QMenu *menu);

    void addMapMenu();
    void addViewMenu();
    void addPlayMenu();
};

} // namespace beansnake

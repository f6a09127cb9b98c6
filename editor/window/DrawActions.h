#pragma once

#include "editor/window/EditorMenus.h"

namespace beansnake {

/// Builds the editor's Draw menu and its palette of tools.
class DrawActions : public EditorMenus
{
    Q_OBJECT

public:
    DrawActions(EditorWindow &editor, QToolBar &bar, QWidget &palette);

private:
    void addMirrors(QMenu *menu);
};

} // namespace beansnake

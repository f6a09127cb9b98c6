#pragma once

#include "editor/window/EditorMenus.h"

class QGridLayout;
class QToolButton;

namespace beansnake {

struct Brush;

/// Builds the editor's Draw menu and its palette of tools.
class DrawActions : public EditorMenus
{
    Q_OBJECT

public:
    DrawActions(EditorWindow &editor, QToolBar &bar, QWidget &palette);

private:
    QToolButton *asTool(QAction *action, const QIcon &picture,
                        const std::function<bool(const Brush &)> &isChosen);
    void addPieces(QMenu *drawMenu, QGridLayout *grid);
    void addMirrors(QMenu *menu);
};

} // namespace beansnake

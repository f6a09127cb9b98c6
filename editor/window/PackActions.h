#pragma once

#include "core/formats/PackFolders.h"
#include "editor/files/EditorContext.h"
#include "editor/window/EditorMenus.h"

class QLabel;

namespace beansnake {

/// Saves into a pack, and steps through the pack of the level on show.
class PackActions : public EditorMenus
{
    Q_OBJECT

public:
    /// It adds to that menu.
    PackActions(EditorWindow &editor, QToolBar &bar, QMenu *menu, const EditorContext &context);

private:
    void fillSaveMenu(QMenu &menu);
    void followDocument();
    void showOverview();
    void step(int by);

    EditorContext m_context;
    PackFolders m_folders;
    QLabel *m_place;
    QAction *m_previous = nullptr;
    QAction *m_next = nullptr;
    QAction *m_overview = nullptr;
    /// Those that are only there for a level of a pack.
    QList<QAction *> m_onToolBar;
};

} // namespace beansnake

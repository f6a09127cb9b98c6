#pragma once

#include "editor/widgets/Icons.h"

#include <QKeySequence>
#include <QObject>

class QAction;
class QMenu;
class QToolBar;

namespace beansnake {

class EditorWindow;
class Retranslator;

/// Builds the editor's menus, its toolbar and its palette of tools.
class EditorActions : public QObject
{
    Q_OBJECT

public:
    EditorActions(EditorWindow &window, QToolBar &toolBar, QWidget &palette);

private:
    /// The texts are untranslated.
    QMenu *addMenu(const char *title);
    QAction *add(QMenu *menu, const char *name, const char *text, const QList<QKeySequence> &keys,
                 std::function<void()> run);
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
    Retranslator *m_texts;
};

} // namespace beansnake

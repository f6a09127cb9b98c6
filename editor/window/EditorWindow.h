#pragma once

#include "editor/files/LevelFiles.h"
#include "editor/tools/Toolbox.h"

#include <QMainWindow>

namespace beansnake {

class Canvas;
class FileDrop;
class GuestStack;
class SolverPanel;
class StatusLine;

/// The level editor. It knows nothing of the game's window: it asks for a level to be played, and
/// makes room for whatever page the program gives it.
class EditorWindow : public QMainWindow
{
    Q_OBJECT

public:
    /// The document and the tools must outlive it.
    EditorWindow(LevelDocument &document, Toolbox &tools, const EditorContext &context);
    /// Hiding pauses a play test, which must happen while the window is whole.
    ~EditorWindow() override { hide(); }

    LevelDocument &document() { return m_document; }
    Toolbox &tools() { return m_tools; }
    LevelFiles &files() { return *m_files; }
    const EditorContext &context() const { return m_context; }
    Canvas &canvas() const { return *m_canvas; }
    const Theme &theme() const { return m_context.appearance->theme(); }

    void askForNewLevel();
    void paste();
    void pasteLevel();
    void askToResize();
    void askToScatter();
    void askToGenerate();
    void askForText();
    void showHelp();
    /// Against rivals if the level has starts for them, unless it is to be played alone.
    void playTest(bool alone);
    /// Alone, from the move that the slider shows.
    void playTestFromSlider();
    void playInGame();

    /// Writes the recovery copy at once, with the stroke under way. Returns whether that worked.
    bool keepUnsavedWork();

    GuestStack &pages() const { return *m_pages; }
    /// Judges the moves, and stores them as the solution if they are the shortest win known.
    void playTestEnded(const Moves &moves);

signals:
    /// The opening is played before the designer takes over.
    void playTestRequested(const beansnake::Level &level, bool alone,
                           const beansnake::Moves &opening = {});
    void newWindowRequested();
    /// The level holds the solution to play.
    void watchRequested(const beansnake::Level &level);
    void playRequested(const QString &path);
    void settingsRequested();
    void activated();

protected:
    void changeEvent(QEvent *event) override;
    void closeEvent(QCloseEvent *event) override;

private:
    QWidget *buildSideColumn();
    template <typename Dialog>
    void applyFromDialog(Edit edit);
    void offerEatAllGoal();
    bool isPlayable();

    EditorContext m_context;
    LevelDocument &m_document;
    Toolbox &m_tools;
    LevelFiles *m_files;
    FileDrop *m_drop;
    GuestStack *m_pages;
    Canvas *m_canvas;
    StatusLine *m_status;
    SolverPanel *m_solver = nullptr;
};

} // namespace beansnake

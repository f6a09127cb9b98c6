#pragma once

#include "core/ui/Appearance.h"
#include "editor/canvas/CanvasPicture.h"
#include "editor/canvas/MapScrollArea.h"

namespace beansnake {

class LevelDocument;
class SpokenGrid;
class Toolbox;

/// Shows the document with the game's art, and turns the mouse and the keys into the toolbox's
/// pointer.
class Canvas : public MapScrollArea
{
    Q_OBJECT

public:
    Canvas(LevelDocument &document, Toolbox &tools, const Appearance &appearance,
           QWidget *parent = nullptr);

    const CanvasPicture &picture() const { return m_picture; }
    void setGridVisible(bool visible);
    /// Until the next edit.
    void mark(const QList<Cell> &cells);
    void showFinding(const Finding &finding);
    /// At the pointer, or else in the middle.
    void zoomAtPointer(int steps);

protected:
    bool viewportEvent(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void keyReleaseEvent(QKeyEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;

private:
    void refresh();
    void clickAtCursor();
    void sayCursor();
    void moveCursor(Direction direction, Qt::KeyboardModifiers modifiers);

    LevelDocument &m_document;
    Toolbox &m_tools;
    const Theme &m_theme;
    TilePainter m_tiles;
    CanvasPicture m_picture;
    SpokenGrid *m_spoken;
    std::optional<QPointF> m_panFrom;
    bool m_dragsByKeyboard = false;
    /// While Space is held: whether letting it go will still be a click, as no drag has used it.
    std::optional<bool> m_spaceClicks;
};

} // namespace beansnake

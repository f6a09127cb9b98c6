#pragma once

#include "editor/tools/Gesture.h"

#include <QObject>

namespace beansnake {

class LevelDocument;

/// The brush, the selection and the gesture under way. The mouse and the keyboard both drive it.
class Toolbox : public QObject
{
    Q_OBJECT

public:
    explicit Toolbox(LevelDocument &document, QObject *parent = nullptr);

    const Brush &brush() const { return m_brush; }
    /// Each also changes the other where the two would not go together.
    void setItem(Item item);
    void setPiece(Tile piece);
    void setShape(Shape shape);
    /// Makes the tile under the pointer the brush.
    void pick();
    /// Whether a drag from the pointer would move the bean, the piece or the portal there.
    bool canCarry() const;
    void setMirrors(bool leftRight, bool topBottom);

    std::optional<Cell> pointer() const { return m_pointer; }
    void moveTo(std::optional<Cell> cell);
    void press(bool erases);
    void release();
    /// Drops the gesture, or else the clip being pasted, or else the selection.
    void cancel();
    bool isDragging() const { return m_gesture != nullptr; }
    bool isPasting() const { return m_clip.has_value(); }
    /// The drag so far, or what a click would do.
    const std::optional<Outcome> &preview() const { return m_preview; }
    /// One line on how to use the current tool.
    QString hint() const;

    QRect selection() const { return m_selection; }
    void selectAll();
    void copy() const;
    void cut();
    /// False if the clipboard holds something other than map rows.
    bool paste();
    /// The clip follows the pointer until a click puts it down. A stamp leaves what is under its
    /// floor.
    void hold(const Map &clip, bool isStamp);
    /// The selection, or else the cell under the pointer.
    void erase();
    /// The clip being pasted, or else the selection, or else the whole map.
    void transform(Transform transform);

signals:
    /// The brush, the selection or the kind of thing that a click does.
    void modeChanged();
    void previewChanged();
    /// The level had none before.
    void firstPiecePlaced();
    void notice(const QString &text);

private:
    std::unique_ptr<Gesture> newGesture(bool erases) const;
    Map ground() const;
    void setBrush(const Brush &brush);
    void commit(const Outcome &outcome);
    void refresh();
    void refreshMode();

    LevelDocument &m_document;
    Brush m_brush;
    std::optional<Cell> m_pointer;
    /// Where the last click was. A preview there would hide what it just did.
    std::optional<Cell> m_justClicked;
    std::unique_ptr<Gesture> m_gesture;
    std::optional<Outcome> m_preview;
    std::optional<Map> m_clip;
    bool m_isStamp = false;
    QRect m_selection;
    /// See Outcome. It holds until something else changes the map.
    std::optional<Map> m_ground;
    /// Where the selection would be had the map's edge not pushed it, so that turning never drifts.
    QRect m_unpushed;
};

} // namespace beansnake

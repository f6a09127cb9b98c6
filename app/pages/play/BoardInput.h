#pragma once

#include "app/input/KeyMap.h"

#include <QObject>

namespace beansnake {

class BoardPage;

/// Turns the keys, pads and swipes that reach a board's page into its presses, and leaves out those
/// that were not meant.
class BoardInput : public QObject
{
public:
    /// It listens to that many sets of steering keys.
    BoardInput(BoardPage &page, int keySets);

private:
    bool eventFilter(QObject *watched, QEvent *event) override;
    /// Both return false to leave it to another widget.
    bool takeKey(const QKeyEvent &event);
    bool takePad(const PadEvent &event);
    /// With two-key steering, the keys are read as the snake sees them, with Up for straight on.
    std::optional<KeyAction> actionOf(const QKeyEvent &event) const;
    /// Unless it comes too soon after the end, or is a held key.
    void pressIfMeant(KeyAction action, bool isRepeat);
    bool isGuarded() const;

    BoardPage &m_page;
    int m_keySets;
    qint64 m_undoneMs = 0;
};

} // namespace beansnake

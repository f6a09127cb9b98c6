#pragma once

#include <QByteArray>

class QWidget;

namespace beansnake {

// A window's size, position and state. In full screen Qt forgets that a window was maximised, and
// afterwards how large it was before that. These remember both.

void toggleFullScreen(QWidget &window);
QByteArray savePlace(QWidget &window);
/// Also takes what QWidget::saveGeometry() gives, and fits the window to a smaller screen.
bool restorePlace(QWidget &window, const QByteArray &place);

} // namespace beansnake

#pragma once

#include <QTimer>

namespace beansnake {

/// Keeps the screen on while a gamepad is in use, which desktops do not count as activity.
class ScreenWaker : public QObject
{
public:
    ScreenWaker();

    void notePress();

private:
    /// Runs from the last press.
    QTimer m_patience{this};
};

} // namespace beansnake

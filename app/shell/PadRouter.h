#pragma once

#include "app/input/PadEvent.h"

#include <QGuiApplication>

namespace beansnake {

class Gamepads;
class Settings;

/// Brings what is pressed on a pad to the widget with the focus: as a PadEvent if that knows pads,
/// and otherwise as the key that does the same there. It also notes which device was last used.
class PadRouter : public QObject
{
public:
    PadRouter(const Gamepads &pads, Settings &settings,
              const QString &platform = QGuiApplication::platformName());
    ~PadRouter() override;

private:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void deliver(int pad, PadInput input, bool isRepeat);

    const Gamepads &m_pads;
    Settings &m_settings;
    bool m_isWayland;
};

} // namespace beansnake

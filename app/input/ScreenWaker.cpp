#include "app/input/ScreenWaker.h"

#include <QGuiApplication>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif
#ifdef Q_OS_MACOS
#include <IOKit/pwr_mgt/IOPMLib.h>
#endif
#ifdef BEANSNAKE_XCB
#include <xcb/xcb.h>
#endif
#ifdef BEANSNAKE_DBUS
#include <QDBusConnection>
#include <QDBusPendingReply>
#endif

namespace beansnake {

namespace {

/// As a key would.
void resetIdleTime()
{
#if defined(Q_OS_WIN)
    SetThreadExecutionState(ES_DISPLAY_REQUIRED | ES_SYSTEM_REQUIRED);
#elif defined(Q_OS_MACOS)
    static IOPMAssertionID activity = kIOPMNullAssertionID;
    IOPMAssertionDeclareUserActivity(CFSTR("Beansnake"), kIOPMUserActiveLocal, &activity);
#elif defined(BEANSNAKE_XCB)
    if (const auto *x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
        x11 != nullptr && x11->connection() != nullptr) {
        xcb_force_screen_saver(x11->connection(), XCB_SCREEN_SAVER_RESET);
        xcb_flush(x11->connection());
    }
#endif
}

/// Wayland has no such thing, but its desktops can be asked to wait. The request ends with the
/// timer or with the program.
void inhibitUntil([[maybe_unused]] const QTimer &timer)
{
#ifdef BEANSNAKE_DBUS
    const auto call = [](const char *method, const QVariantList &arguments) {
        const QString name = "org.freedesktop.ScreenSaver";
        QDBusMessage message =
            QDBusMessage::createMethodCall(name, "/org/freedesktop/ScreenSaver", name, method);
        message.setArguments(arguments);
        return QDBusConnection::sessionBus().asyncCall(message);
    };
    const QDBusPendingReply<uint> cookie =
        call("Inhibit", {QString("Beansnake"),
                         QCoreApplication::translate("ScreenWaker", "Playing with a gamepad")});
    const auto end = [call, cookie] {
        if (cookie.isValid())
            call("UnInhibit", {cookie.value()});
    };
    QObject::connect(&timer, &QTimer::timeout, &timer, end, Qt::SingleShotConnection);
#endif
}

} // namespace

ScreenWaker::ScreenWaker()
{
    m_patience.setSingleShot(true);
    m_patience.setInterval(std::chrono::minutes(5));
}

void ScreenWaker::notePress()
{
    resetIdleTime();
    if (!m_patience.isActive())
        inhibitUntil(m_patience);
    m_patience.start();
}

} // namespace beansnake

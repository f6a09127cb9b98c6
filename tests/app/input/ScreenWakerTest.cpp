#include "app/input/ScreenWaker.h"

#include "tests/support/Processes.h"
#include "tests/support/Suite.h"

#include <QGuiApplication>

#ifdef BEANSNAKE_DBUS
#include <QDBusConnection>
#endif

using namespace beansnake;

/// It also plays the desktop's screen saver, on a bus of its own.
class ScreenWakerTest : public QObject
{
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.ScreenSaver")

public slots:
    // NOLINTBEGIN(readability-identifier-naming)
    uint Inhibit(const QString &program, const QString & /*reason*/)
    {
        m_calls.append(program);
        return 42;
    }
    void UnInhibit(uint cookie) { m_calls.append(QString::number(cookie)); }
    // NOLINTEND(readability-identifier-naming)

private slots:
    void theDesktopWaitsForAsLongAsAPadIsUsed()
    {
#ifdef BEANSNAKE_DBUS
        const QTemporaryDir folder;
        ScopedProcess daemon(
            "dbus-daemon",
            {"--session", "--print-address", "--address=unix:path=" + folder.filePath("bus")},
            bareEnvironment(folder.path()));
        QVERIFY2(daemon.waitForReadyRead(20'000), "dbus-daemon is needed");
        qputenv("DBUS_SESSION_BUS_ADDRESS", daemon.readLine().trimmed());
        QDBusConnection bus = QDBusConnection::sessionBus();
        QVERIFY(bus.registerService("org.freedesktop.ScreenSaver"));
        QVERIFY(bus.registerObject("/org/freedesktop/ScreenSaver", this,
                                   QDBusConnection::ExportAllSlots));

        ScreenWaker waker;
        waker.notePress();
        waker.notePress();
        QTRY_COMPARE(m_calls, QStringList{"Beansnake"});
        waker.findChild<QTimer *>()->start(0);
        QTRY_COMPARE(m_calls, QStringList({"Beansnake", "42"}));
        waker.notePress();
        QTRY_COMPARE(m_calls, QStringList({"Beansnake", "42", "Beansnake"}));
#else
        QSKIP("needs D-Bus");
#endif
    }

private:
    QStringList m_calls;
};

BEANSNAKE_SUITE(QGuiApplication, ScreenWakerTest)
#include "ScreenWakerTest.moc"

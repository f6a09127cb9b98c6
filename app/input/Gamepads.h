#pragma once

#include "app/input/PadDriver.h"
#include "app/input/Tilt.h"

#include <QAbstractNativeEventFilter>
#include <QDeadlineTimer>
#include <QFileSystemWatcher>
#include <QMap>
#include <QTimer>

namespace beansnake {

/// The pads that are plugged in. They are polled only while there is one and the program is
/// active; that one may have come, Linux and Windows say by themselves. Elsewhere it keeps looking.
class Gamepads : public QObject, QAbstractNativeEventFilter
{
    Q_OBJECT

public:
    /// The folder is where Linux lists its input devices.
    explicit Gamepads(const QString &deviceFolder = "/dev/input");

    /// One more than the highest number that a pad has.
    int count() const { return m_pads.isEmpty() ? 0 : m_pads.lastKey() + 1; }
    PadLabels labelsOf(int pad) const { return m_pads.value(pad).last.labels; }
    bool isPolling() const { return m_timer.isActive(); }
    void poll();

signals:
    void pressed(int pad, beansnake::PadInput input, bool isRepeat);
    void countChanged();

private:
    struct Pad
    {
        PadReading last;
        Tilt tilt;
        QDeadlineTimer nextRepeat;
    };

    bool nativeEventFilter(const QByteArray &type, void *message, qintptr *result) override;
    bool mayHavePad() const;
    void lookForPads();
    void follow(int number, const PadReading &reading, bool isQuiet);

    QString m_deviceFolder;
    std::optional<PadDriver> m_driver;
    QMap<int, Pad> m_pads;
    QTimer m_timer;
    /// A new device takes a moment to become readable.
    QDeadlineTimer m_looking;
    /// What was pressed in another program is not for this one.
    bool m_wasAway = false;
    QFileSystemWatcher m_devices;
};

} // namespace beansnake

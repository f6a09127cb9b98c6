#include "app/input/Gamepads.h"

#include <QDir>
#include <QGuiApplication>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace beansnake {

namespace {

constexpr int pollMs = 8;
constexpr int lookMs = 250;
/// On Windows, SDL looks for the last time two seconds after a device has come.
constexpr int lookingTimeMs = 3'000;
constexpr int firstRepeatMs = 400;
constexpr int repeatMs = 110;

} // namespace

Gamepads::Gamepads(const QString &deviceFolder)
    : m_deviceFolder(deviceFolder)
{
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &Gamepads::poll);
#if defined(Q_OS_LINUX) || defined(Q_OS_WIN)
    if (QDir(deviceFolder).exists())
        m_devices.addPath(deviceFolder);
    connect(&m_devices, &QFileSystemWatcher::directoryChanged, this, &Gamepads::lookForPads);
#else
    m_looking = QDeadlineTimer::Forever;
#endif
#ifdef Q_OS_WIN
    qApp->installNativeEventFilter(this);
#endif
    const auto followState = [this](Qt::ApplicationState state) {
        m_wasAway = true;
        if (state != Qt::ApplicationActive)
            m_timer.stop();
        else if (m_driver || !m_looking.hasExpired() || mayHavePad())
            m_timer.start(pollMs);
    };
    connect(qApp, &QGuiApplication::applicationStateChanged, this, followState);
    followState(QGuiApplication::applicationState());
}

void Gamepads::poll()
{
    if (!m_driver)
        m_driver.emplace();
    const QList<PadReading> readings = m_driver->read();
    const bool wasAway = std::exchange(m_wasAway, false);
    QList<int> gone;
    QList<PadReading> added = readings;
    for (const int number : m_pads.keys()) {
        const int id = m_pads[number].last.id;
        if (added.removeIf([id](const PadReading &reading) { return reading.id == id; }) == 0) {
            m_pads.remove(number);
            gone.append(number);
        }
    }
    for (const PadReading &reading : std::as_const(added)) {
        int number = 0;
        while (m_pads.contains(number))
            ++number;
        m_pads.insert(number, {reading});
    }
    if (m_pads.isEmpty() && m_looking.hasExpired())
        m_timer.stop();
    else if (const int interval = m_pads.isEmpty() ? lookMs : pollMs;
             interval != m_timer.interval())
        m_timer.setInterval(interval);

    if (!gone.isEmpty() || !added.isEmpty())
        emit countChanged();
    for (const int number : std::as_const(gone))
        emit pressed(number, PadInput::Unplugged, false);
    for (const int number : m_pads.keys())
        follow(number, *std::ranges::find(readings, m_pads[number].last.id, &PadReading::id),
               wasAway);
}

bool Gamepads::nativeEventFilter(const QByteArray & /*type*/, [[maybe_unused]] void *message,
                                 qintptr * /*result*/)
{
#ifdef Q_OS_WIN
    if (static_cast<MSG *>(message)->message == WM_DEVICECHANGE)
        lookForPads();
#endif
    return false;
}

bool Gamepads::mayHavePad() const
{
#ifdef Q_OS_LINUX
    return std::ranges::any_of(std::array{"", "/by-id", "/by-path"}, [this](const char *part) {
        return !QDir(m_deviceFolder + part)
                    .entryList({"js*", "*-joystick"}, QDir::Files | QDir::System)
                    .isEmpty();
    });
#else
    return true;
#endif
}

void Gamepads::lookForPads()
{
    m_looking.setRemainingTime(lookingTimeMs);
    if (QGuiApplication::applicationState() == Qt::ApplicationActive && !m_timer.isActive())
        m_timer.start(pollMs);
}

void Gamepads::follow(int number, const PadReading &reading, bool isQuiet)
{
    Pad &pad = m_pads[number];
    QList<PadInput> inputs = reading.buttons;
    inputs.removeIf([&pad](PadInput button) { return pad.last.buttons.contains(button); });
    pad.last = reading;
    const std::optional<Direction> turn = pad.tilt.moveTo(reading.tilt);
    const bool repeats = !turn && pad.tilt.held() && pad.nextRepeat.hasExpired();
    if (turn || repeats) {
        pad.nextRepeat.setRemainingTime(repeats ? repeatMs : firstRepeatMs);
        inputs.prepend(static_cast<PadInput>(*pad.tilt.held()));
    }
    for (const PadInput input : isQuiet ? QList<PadInput>() : inputs)
        emit pressed(number, input, repeats && isDirection(input));
}

} // namespace beansnake

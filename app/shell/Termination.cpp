#include "app/shell/Termination.h"

#include <QCoreApplication>
#include <QSocketNotifier>
#include <QThread>

#include <array>
#include <csignal>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace beansnake {

namespace {

// Handlers take no context.
std::function<void()> lastCall;
QtMessageHandler printMessage = nullptr;

// Qt has no signal for a lost display. It prints one of these, and exits.
void watchMessage(QtMsgType type, const QMessageLogContext &context, const QString &text)
{
    printMessage(type, context, text);
    if ((text.startsWith("The X11 connection broke") || text.startsWith("The Wayland connection"))
        && lastCall && QThread::currentThread() == QCoreApplication::instance()->thread()) {
        std::exchange(lastCall, nullptr)();
        std::_Exit(EXIT_FAILURE);
    }
}

#ifdef Q_OS_UNIX
std::array<int, 2> wakeUp{};

void passOn(int number)
{
    constexpr unsigned patienceSeconds = 10;
    // A program that hangs must still end.
    alarm(patienceSeconds);
    std::ignore = ::write(wakeUp[1], &number, sizeof number);
}

void watchSignals(QObject *parent)
{
    if (pipe(wakeUp.data()) != 0)
        return;
    auto *notifier = new QSocketNotifier(wakeUp[0], QSocketNotifier::Read, parent);
    QObject::connect(notifier, &QSocketNotifier::activated, parent, [] {
        int number = SIGTERM;
        std::ignore = ::read(wakeUp[0], &number, sizeof number);
        lastCall();
        std::signal(number, SIG_DFL);
        std::raise(number);
    });
    for (const int number : {SIGTERM, SIGHUP, SIGINT}) {
        if (std::signal(number, passOn) == SIG_IGN) // as under nohup
            std::signal(number, SIG_IGN);
    }
}
#endif

} // namespace

Termination::Termination(std::function<void()> lastWords)
{
    lastCall = std::move(lastWords);
    printMessage = qInstallMessageHandler(watchMessage);
#ifdef Q_OS_UNIX
    watchSignals(this);
#endif
}

Termination::~Termination()
{
    qInstallMessageHandler(printMessage);
    lastCall = nullptr;
}

} // namespace beansnake

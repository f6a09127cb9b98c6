#include "tests/support/Processes.h"

#include <QTest>

namespace beansnake {

Finished runToEnd(const QString &program, const QStringList &arguments,
                  const QProcessEnvironment &environment)
{
    ScopedProcess process(program, arguments, environment);
    const bool ended =
        process.waitForFinished(60'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

QProcessEnvironment bareEnvironment(const QString &home)
{
    QProcessEnvironment environment;
    for (const char *name :
         {"PATH", "LD_LIBRARY_PATH", "ASAN_OPTIONS", "LSAN_OPTIONS", "SystemRoot"}) {
        if (qEnvironmentVariableIsSet(name))
            environment.insert(name, qEnvironmentVariable(name));
    }
    environment.insert("HOME", home);
    environment.insert("XDG_RUNTIME_DIR", home);
    environment.insert("PULSE_SERVER", "unix:" + home + "/none");
    environment.insert("LC_ALL", "C");
    return environment;
}

ScopedProcess::ScopedProcess(const QString &program, const QStringList &arguments,
                             const QProcessEnvironment &environment)
{
    setProcessEnvironment(environment);
    start(program, arguments);
}

ScopedProcess::~ScopedProcess()
{
    terminate();
    if (state() != NotRunning && !waitForFinished(2'000)) {
        kill();
        waitForFinished();
    }
}

SoundServer::SoundServer()
{
    restart();
}

void SoundServer::restart()
{
    m_process.emplace("pulseaudio",
                      QStringList{"-n", "--daemonize=no", "--exit-idle-time=-1",
                                  "--use-pid-file=no", "--disable-shm", "-L",
                                  "module-null-sink sink_name=test norewinds=1", "-L",
                                  "module-native-protocol-unix auth-anonymous=1 socket="
                                      + m_home.filePath("socket")},
                      bareEnvironment(m_home.path()));
}

bool SoundServer::waitUntilReady() const
{
    return QTest::qWaitFor(
        [this] { return runToEnd("pactl", {"info"}, environment()).status == 0; }, 20'000);
}

QProcessEnvironment SoundServer::environment() const
{
    QProcessEnvironment environment = bareEnvironment(m_home.path());
    environment.insert("PULSE_SERVER", address());
    return environment;
}

void SoundServer::hang() const
{
    QProcess::execute("sh", {"-c", "kill -STOP " + QString::number(m_process->processId())});
}

} // namespace beansnake

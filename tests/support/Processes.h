#pragma once

#include <QProcess>
#include <QTemporaryDir>

#include <optional>

namespace beansnake {

struct Finished
{
    /// -1 if it crashed or did not end.
    int status = -1;
    QByteArray output;
    QByteArray errors;
};

Finished runToEnd(const QString &program, const QStringList &arguments,
                  const QProcessEnvironment &environment);

/// Has no display, sound server or settings, and the folder as its home.
QProcessEnvironment bareEnvironment(const QString &home);

/// A process that ends with its scope.
class ScopedProcess : public QProcess
{
public:
    ScopedProcess(const QString &program, const QStringList &arguments,
                  const QProcessEnvironment &environment);
    ~ScopedProcess() override;
};

/// A private PulseAudio whose only output goes nowhere, but can be recorded.
class SoundServer
{
public:
    SoundServer();

    bool waitUntilReady() const;
    /// For PULSE_SERVER.
    QString address() const { return "unix:" + m_home.filePath("socket"); }
    QProcessEnvironment environment() const;
    /// It keeps its socket but answers no more.
    void hang() const;
    void restart();

private:
    QTemporaryDir m_home;
    std::optional<ScopedProcess> m_process;
};

} // namespace beansnake

#include "app/cli/CommandLine.h"
#include "app/cli/Commands.h"
#include "app/language/Language.h"
#include "app/shell/Desktop.h"

#include <QApplication>
#include <QLoggingCategory>

using namespace beansnake;

namespace {

// Qt would abort instead of saying so.
bool hasDisplay()
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               [](const char *name) { return !qEnvironmentVariableIsEmpty(name); });
#else
    return true;
#endif
}

/// For a command that paints, and so needs fonts.
ExitStatus runOffScreen(int &argc, char **argv, const Invocation &invocation)
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    // The desktop's own plugins would look for its display.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    qunsetenv("QT_IM_MODULE");
    QGuiApplication::setDesktopSettingsAware(false); // on Windows, Qt 6.4 would crash
#endif
    QLoggingCategory::setFilterRules("default.warning=false");
    const QGuiApplication application(argc, argv);
    QLoggingCategory::setFilterRules({});
    Language language;
    language.use(invocation.language.value_or(QString()));
    return Commands::execute(invocation);
}

/// Returns the exit status, or the invocation if that needs windows or fonts.
std::variant<ExitStatus, Invocation> runWithoutWindows(int &argc, char **argv)
{
    // Qt's notice about a locale that is not UTF-8 is no concern of a script's.
    QLoggingCategory::setFilterRules("default.warning=false");
    const QCoreApplication application(argc, argv);
    QLoggingCategory::setFilterRules({});

    CommandLine commandLine(QCoreApplication::arguments());
    Language language;
    language.use(commandLine.language());

    const auto invocation = commandLine.invocation();
    if (!invocation) {
        console::printError(invocation.error());
        console::printError(
            QCoreApplication::translate("Program", "“beansnake --help” explains the commands."));
        return ExitStatus::BadCall;
    }
    if (invocation->draws())
        return *invocation;
    if (!invocation->needsDisplay())
        return Commands::execute(*invocation);
    if (invocation->namesPlatform || hasDisplay())
        return *invocation;
    console::printError(QCoreApplication::translate(
        "Program",
        "There is no display to open a window on. “beansnake --help” lists the commands that need none."));
    return ExitStatus::BadCall;
}

} // namespace

int main(int argc, char *argv[])
{
#ifdef __MINGW32__
    // MinGW frees a thread's storage before Qt frees the JIT's stack in it, which would crash.
    qputenv("QT_ENABLE_REGEXP_JIT", "0");
#endif
    console::attach();

    QCoreApplication::setApplicationVersion(BEANSNAKE_VERSION);
    const auto outcome = runWithoutWindows(argc, argv);
    if (const auto *status = std::get_if<ExitStatus>(&outcome))
        return static_cast<int>(*status);
    if (const auto &invocation = std::get<Invocation>(outcome); invocation.draws())
        return static_cast<int>(runOffScreen(argc, argv, invocation));

    QCoreApplication::setApplicationName("beansnake");
    const QApplication application(argc, argv);
    return runDesktop(std::get<Invocation>(outcome));
}

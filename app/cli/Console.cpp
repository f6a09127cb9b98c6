#include "app/cli/Console.h"

#include <cstdio>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#endif

namespace beansnake::console {

namespace {

QByteArray safeLine(const QString &text)
{
    QString safe;
    safe.reserve(text.size());
    for (const QChar character : text) {
        if (character.category() == QChar::Other_Control)
            safe += QString::asprintf("\\u%04x", character.unicode());
        else
            safe += character;
    }
    return safe.toUtf8() + '\n';
}

void write(const QByteArray &bytes, std::FILE *stream)
{
#ifdef Q_OS_WIN
    // A terminal would read bytes in its own code page.
    auto *const handle = reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
    if (DWORD result = 0; GetConsoleMode(handle, &result) != 0) {
        const QString text = QString::fromUtf8(bytes);
        WriteConsoleW(handle, text.utf16(), static_cast<DWORD>(text.size()), &result, nullptr);
        return;
    }
#endif
    std::fwrite(bytes.constData(), 1, bytes.size(), stream);
}

} // namespace

void attach()
{
#ifdef Q_OS_WIN
    const bool hasTerminal = AttachConsole(ATTACH_PARENT_PROCESS) != 0;
    for (std::FILE *stream : {stdout, stderr}) {
        const bool isOpen = _fileno(stream) >= 0 && _get_osfhandle(_fileno(stream)) > 0;
        if (isOpen || (hasTerminal && std::freopen("CONOUT$", "w+", stream) != nullptr))
            _setmode(_fileno(stream), _O_BINARY);
    }
#endif
}

void printLine(const QString &line)
{
    printBytes(safeLine(line));
}

void printJson(const Json::Members &members)
{
    printBytes(Json::object(members).toUtf8());
}

void printBytes(const QByteArray &bytes)
{
    write(bytes, stdout);
}

void printError(const QString &message)
{
    std::fflush(stdout);
    write(safeLine("beansnake: " + message), stderr);
    std::fflush(stderr);
}

bool flush()
{
    return std::fflush(stdout) == 0 && std::ferror(stdout) == 0;
}

} // namespace beansnake::console

#include "app/cli/Console.h"

#include <cstdio>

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

} // namespace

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
    std::fwrite(bytes.constData(), 1, bytes.size(), stdout);
}

void printError(const QString &message)
{
    std::fflush(stdout);
    std::fputs(safeLine("beansnake: " + message).constData(), stderr);
}

bool flush()
{
    return std::fflush(stdout) == 0 && std::ferror(stdout) == 0;
}

} // namespace beansnake::console

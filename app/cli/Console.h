#pragma once

#include "core/formats/json/Json.h"

namespace beansnake {

enum class ExitStatus : std::uint8_t { Fine = 0, LevelError = 1, BadCall = 2, Undecided = 3 };

/// These write UTF-8 under any locale, and never a control character from a user's text.
namespace console {

/// On Windows, a program with windows has no terminal unless it joins the one that started it.
void attach();

void printLine(const QString &line);
void printJson(const Json::Members &members);
/// For text that is safe as it is.
void printBytes(const QByteArray &bytes);
/// On standard error, after the program's name.
void printError(const QString &message);
/// False if some output was lost, as on a full disk.
bool flush();

} // namespace console

} // namespace beansnake

#pragma once

#include "app/cli/Console.h"
#include "app/cli/Invocation.h"
#include "core/formats/LevelFile.h"

#include <QCoreApplication>

namespace beansnake {

/// The commands that need no display, sound or settings.
class Commands
{
    Q_DECLARE_TR_FUNCTIONS(Commands)

public:
    static ExitStatus execute(const Invocation &invocation);

private:
    static ExitStatus dispatch(const Invocation &invocation);
    static ExitStatus check(const QString &file, const LevelFile &loaded, bool json);
    static ExitStatus listPack(const QString &file, bool json);
    static ExitStatus listLevels(bool json);
};

} // namespace beansnake

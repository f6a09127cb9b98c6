#pragma once

#include "app/cli/Console.h"
#include "app/cli/Invocation.h"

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
    static ExitStatus check(const QString &file, bool json);

    static ExitStatus convert(const Invocation &invocation);
    static ExitStatus writeCode(const Invocation &invocation, const Level &level);
    static ExitStatus listLevels(bool json);
};

} // namespace beansnake

#pragma once

#include "app/cli/Console.h"
#include "app/cli/Invocation.h"

#include <QCoreApplication>

namespace beansnake {

/// "beansnake autoplay": lets the autopilot play, and prints each game as it ends.
class AutoplayCommand
{
    Q_DECLARE_TR_FUNCTIONS(AutoplayCommand)

public:
    static ExitStatus execute(const Invocation &invocation);
};

} // namespace beansnake

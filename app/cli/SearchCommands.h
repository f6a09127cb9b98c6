#pragma once

#include "app/cli/Console.h"
#include "app/cli/Invocation.h"

#include <QCoreApplication>

namespace beansnake {

/// The commands that search: solve, analyse and fill.
class SearchCommands
{
    Q_DECLARE_TR_FUNCTIONS(SearchCommands)

public:
    static ExitStatus solve(const Invocation &invocation);
    static ExitStatus analyse(const Invocation &invocation);
    static ExitStatus fill(const Invocation &invocation);
};

} // namespace beansnake

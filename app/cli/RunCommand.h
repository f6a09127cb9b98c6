#pragma once

#include "app/cli/Console.h"
#include "app/cli/Invocation.h"
#include "core/game/Match.h"

#include <QCoreApplication>

namespace beansnake {

/// "beansnake run": plays moves on a level, or a replay, and prints how the game stands.
class RunCommand
{
    Q_DECLARE_TR_FUNCTIONS(RunCommand)

public:
    static ExitStatus execute(const Invocation &invocation);

private:
    static ExitStatus runMatch(const Match &match, const Invocation &invocation);
    static void printForPeople(const Game &game);
};

} // namespace beansnake

#pragma once

#include "app/cli/Console.h"
#include "app/cli/Invocation.h"
#include "core/game/Match.h"

#include <QCoreApplication>

namespace beansnake {

/// "beansnake match": plays versus rounds among rivals and programs, and prints each as it ends.
class MatchCommand
{
    Q_DECLARE_TR_FUNCTIONS(MatchCommand)

public:
    static ExitStatus execute(const Invocation &invocation);
    /// A line for each player.
    static void printTotals(const Match &match);

private:
    class Table;

    static void printRound(int round, const Game &game, bool json);
};

} // namespace beansnake

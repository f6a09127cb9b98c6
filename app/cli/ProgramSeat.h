#pragma once

#include "core/game/Game.h"

#include <QCoreApplication>
#include <QProcess>

namespace beansnake {

/// A program that steers a snake: it reads a line of JSON, and answers with a move.
class ProgramSeat
{
    Q_DECLARE_TR_FUNCTIONS(ProgramSeat)

public:
    /// It is split at spaces, except within double quotes. No shell is involved.
    explicit ProgramSeat(const QString &command);
    ~ProgramSeat();
    Q_DISABLE_COPY_MOVE(ProgramSeat)

    /// Its move, or why there is none.
    Expected<Direction, QString> ask(int round, const Game &game, const Snake &snake);

private:
    QProcess m_process;
};

} // namespace beansnake

#pragma once

#include "core/solver/analysis/Losses.h"
#include "core/solver/analysis/Needs.h"
#include "core/solver/analysis/Precedence.h"
#include "editor/panels/Reply.h"

#include <QCoreApplication>

namespace beansnake {

/// Such as "Box [2, 3]", by the numbers that the status line shows.
QString atCell(const QString &name, Cell cell);

/// Words the answers about what a win must do.
class TrickReplies
{
    Q_DECLARE_TR_FUNCTIONS(TrickReplies)

public:
    static QString nameAt(const Map &map, Cell cell);

    static Reply needs(const Level &level, const QList<Need> &needs, bool isFinal);
    static Reply precedences(const Level &level, const QList<Precedence> &direct, bool isComplete);
    static Reply story(const Level &level, const Moves &moves);
    static Reply losses(const Level &level, const QList<Cell> &dead, const QList<Moves> &traps,
                        bool isComplete);
    /// Of a play-test that won, beside the shortest win known. The trick's cells may be empty.
    static Reply ownWin(const Level &level, const Moves &own, const Moves &shortest,
                        const QList<Cell> &trick);
    /// Of a play-test that was left unfinished. Its last move may have crashed.
    static Reply ownLoss(const Level &level, Moves own, Budget &budget);

private:
    static Row losingMove(const Level &level, const Moves &moves);
};

} // namespace beansnake

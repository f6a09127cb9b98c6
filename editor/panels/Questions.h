#pragma once

#include "core/solver/analysis/Variants.h"

#include <QCoreApplication>

namespace beansnake {

/// Worded when it is shown, in the language of that moment.
using Words = std::function<QString()>;

/// A change that one click applies.
struct Proposal
{
    Words text;
    Level level;
    /// Where it differs.
    QList<Cell> cells;
};

/// The answer to one of a designer's questions.
struct Reply
{
    Words text;
    /// Wins to step through.
    QList<Moves> ways;
    /// To draw beside the shortest win.
    Moves otherWay;
    QList<Cell> cells;
    QList<Proposal> proposals;
};

/// What a designer can ask after the verdict. The answers are worked out on any thread.
class Questions
{
    Q_DECLARE_TR_FUNCTIONS(Questions)

public:
    enum class Question : std::uint8_t {
        OtherWays,
        IdlePieces,
        Harder,
        Difficulty,
        WhyNot,
        GiveARound
    };

    /// For an object's name.
    static const char *keyword(Question question);
    static QString text(Question question);
    static qint64 budgetFor(Question question);
    static Reply answer(Question question, const Level &level, const Solution &solution,
                        Budget &budget);
    static Reply run(const Moves &moves, const QString &player);
    /// Of a designer's own win with the shortest known.
    static Reply comparison(const Level &level, const Moves &own, const Moves &shortest);

private:
    static Reply withChanges(Words text, const Found<Variant> &found, const Level &level);
    static Reply wallChanges(const Level &level, Budget &budget);
};

} // namespace beansnake

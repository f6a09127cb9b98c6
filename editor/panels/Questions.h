#pragma once

#include "core/pilot/Fairness.h"
#include "core/solver/analysis/Variants.h"
#include "editor/panels/Reply.h"

#include <QCoreApplication>

namespace beansnake {

/// What a designer can ask after the verdict. The answers are worked out on any thread.
class Questions
{
    Q_DECLARE_TR_FUNCTIONS(Questions)

public:
    enum class Question : std::uint8_t {
        Story,
        Needed,
        First,
        Lost,
        OtherWays,
        Difficulty,
        Harder,
        WhyNot,
        Fair,
        WhyNoRound,
        GiveARound
    };
    /// For an answer that fills in as it goes.
    using Show = std::function<void(const Reply &)>;

    /// For an object's name.
    static const char *keyword(Question question);
    static Symbol symbol(Question question);
    static QString text(Question question);
    static qint64 budgetFor(Question question);
    /// The solution is the level's own, with the win that is on show.
    static Reply answer(Question question, const Level &level, const Solution &solution,
                        Budget &budget, const Show &show);
    static Reply run(const Level &level, const Moves &moves, const QString &player);

private:
    static Reply forcedOrders(const Level &level, const Moves &win, Budget &budget,
                              const Show &show);
    static Reply withChanges(Words text, const Found<Variant> &found, const Level &level);
    static Reply fairness(const Fairness &fairness, bool isComplete);
    static Reply wallChanges(const Level &level, Budget &budget);
};

} // namespace beansnake

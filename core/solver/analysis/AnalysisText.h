#pragma once

#include "core/solver/analysis/Difficulty.h"
#include "core/solver/analysis/Variants.h"

#include <QCoreApplication>

namespace beansnake {

/// The answers to a designer's questions, in the user's language.
class AnalysisText
{
    Q_DECLARE_TR_FUNCTIONS(AnalysisText)

public:
    static QString orders(const Found<Moves> &orders);
    static QString idle(const Found<Cell> &idle, const Level &level);
    static QString fixes(const Found<Variant> &fixes);
    static QString harder(const Found<Variant> &harder);
    /// The grade, and then two to four short lines of why.
    static QString difficulty(const Difficulty &difficulty);
};

} // namespace beansnake

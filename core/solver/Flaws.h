#pragma once

#include "core/solver/search/Verdict.h"

namespace beansnake {

/// Why a level might disappoint whoever is sent it.
struct Flaw
{
    /// Its place among the levels, from 1.
    int number = 0;
    Solution solution;
};

/// The levels that have an error, and the eat-all ones for which no win is found. The budget is
/// for each level. The function is told how many are done, and returns whether to go on.
QList<Flaw> findFlaws(const QList<Level> &levels, qint64 budget,
                      const std::function<bool(int done)> &goOn);

/// A sentence in the user's language, without the level's name.
QString describe(const Flaw &flaw);

} // namespace beansnake

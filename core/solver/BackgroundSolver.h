#pragma once

#include "core/io/Background.h"
#include "core/solver/Solver.h"

namespace beansnake {

/// Runs one search at a time. Nothing is signalled for one that has been replaced or cancelled.
class BackgroundSolver : public Background
{
    Q_OBJECT

public:
    /// The options' callbacks are not used. After stop(), finished() gives the best so far.
    void search(const std::variant<Level, Game> &position, const SolveOptions &options = {});

signals:
    void progressed(int percent);
    void improved(const beansnake::Solution &solution);
    void finished(const beansnake::Solution &solution);
};

} // namespace beansnake

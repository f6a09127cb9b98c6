#pragma once

#include "core/solver/Solver.h"

#include <QObject>
#include <QThreadPool>

#include <atomic>

namespace beansnake {

/// One thread of low priority, with the stack that a deep search needs.
void prepareForSearches(QThreadPool &pool);

/// Runs one search at a time on a thread of its own. Nothing is ever signalled for a search that
/// has been replaced or dropped.
class BackgroundSolver : public QObject
{
    Q_OBJECT

public:
    explicit BackgroundSolver(QObject *parent = nullptr);
    ~BackgroundSolver() override;

    /// The options' callbacks are not used.
    void start(const std::variant<Level, Game> &position, SolveOptions options = {});
    bool isSearching() const { return m_stop != nullptr; }
    /// Ends the search early; finished() then gives the best so far.
    void stop();
    void drop();

signals:
    void progressed(int percent);
    void improved(const beansnake::Solution &solution);
    void finished(const beansnake::Solution &solution);

private:
    /// The running search's flag, which also identifies it.
    std::shared_ptr<std::atomic<bool>> m_stop;
    QThreadPool m_thread;
};

} // namespace beansnake

#pragma once

#include "core/game/Game.h"
#include "core/solver/search/Budget.h"
#include "core/solver/search/SolveOptions.h"

namespace beansnake {

/// What the searches of one position have found so far, and what they may still spend.
class Findings
{
public:
    /// More moves than any win takes.
    static constexpr int never = 1'000'000;

    Findings(const Game &game, const SolveOptions &options);
    Q_DISABLE_COPY_MOVE(Findings)
    ~Findings() = default;

    Budget &budget() { return m_budget; }
    bool hasWin() const { return m_best.isWin(); }
    int lowerBound() const { return m_best.lowerBound; }
    /// A win is only of use if it takes fewer.
    int moveLimit() const { return hasWin() ? static_cast<int>(m_best.moves.size()) : never; }
    const Moves &win() const { return m_best.moves; }
    bool isOver() const;
    Solution result() const;

    /// Whether to go on, and if so with how much.
    bool begin(qint64 effort);
    /// It is played through the rules before it counts.
    void offer(const std::optional<Moves> &moves);
    /// Whether moves that leave so many beans are worth noting, while there is no win.
    bool isBestAttempt(int beansLeft, int moves) const
    {
        return !hasWin()
               && std::pair<int, qsizetype>(beansLeft, moves)
                      < std::pair(m_attemptLeaves, m_attempt.size());
    }
    void noteAttempt(const Moves &moves, int beansLeft);
    void raiseBound(int bound);
    void refuse(const Reason &reason);

private:
    const Game &m_game;
    const SolveOptions &m_options;
    Budget m_budget;
    Solution m_best;
    Moves m_attempt;
    int m_attemptLeaves;
};

} // namespace beansnake

#pragma once

#include "core/game/GameModel.h"
#include "core/solver/BackgroundSolver.h"

namespace beansnake {

/// What the solver has to say during one eat-all game: its par, and hints.
class Advisor : public QObject
{
    Q_OBJECT

public:
    enum class Hint : std::uint8_t { None, Thinking, Found, NoWin, NotSure };

    explicit Advisor(GameModel &model);

    /// Takes the stored solution, or else starts looking for one. The game must not have begun.
    void findSolution();

    bool canAdvise() const
    {
        return m_model.game().level().goal == Goal::EatAll && !m_model.game().isVersus();
    }
    /// From the start; its length is the par. Empty while there is none.
    const Moves &solution() const { return m_solution; }
    bool isSeekingSolution() const { return m_solutionSearch.isBusy(); }

    /// Pauses the game while it thinks.
    void askForHint();
    Hint hint() const { return m_hint; }
    /// The next few moves of the win that was found, for as long as the player follows them.
    Moves hintedMoves() const
    {
        return m_win.mid(m_followed, m_hint == Hint::Found ? m_shown - m_followed : 0);
    }
    int movesToWin() const { return static_cast<int>(m_win.size()) - m_followed; }

signals:
    void solutionChanged();
    void hintChanged();

private:
    void takeHint(const Solution &solution);
    void follow(const Step &step);
    void setHint(Hint hint);

    GameModel &m_model;
    Moves m_solution;
    /// A win that the game has kept to for that many moves.
    Moves m_win;
    int m_followed = 0;
    int m_shown = 0;
    Hint m_hint = Hint::None;
    BackgroundSolver m_solutionSearch;
    BackgroundSolver m_hintSearch;
};

} // namespace beansnake

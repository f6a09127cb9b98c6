#pragma once

#include "core/game/GameModel.h"
#include "core/solver/BackgroundSolver.h"
#include "core/solver/analysis/Nudge.h"
#include "core/solver/analysis/Story.h"

namespace beansnake {

/// What the solver has to say during one eat-all game: its par, and hints.
class Advisor : public QObject
{
    Q_OBJECT

public:
    /// Asking again goes on from a nudge to the next deed, and from that to the next moves.
    enum class Hint : std::uint8_t { None, Thinking, Lost, NoWin, NotSure, Nudge, Deed, Way };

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

    /// Pauses the game while it thinks. The moves are those of the game so far.
    void askForHint(const Moves &played);
    Hint hint() const { return m_hint; }
    /// Whether it has ever gone beyond a nudge.
    bool hasHelped() const { return m_hasHelped; }
    /// For Lost: the move that lost the game, from 1.
    int lostAt() const { return m_advice.lostAt; }
    /// For Nudge: the level's own hint or one that was made for it, in the user's language.
    QString nudge() const;
    /// For Deed. It stays until it is done, or something else is taken.
    const Beat &deed() const { return m_advice.deed; }
    /// Where the deed is done, after the box that it pushes, if any.
    QList<Cell> hintedCells() const;
    /// The next few moves of the win that was found, for as long as the player follows them.
    Moves hintedMoves() const
    {
        return m_win.mid(m_followed, m_hint == Hint::Way ? m_shown - m_followed : 0);
    }
    int movesToWin() const { return static_cast<int>(m_win.size()) - m_followed; }

signals:
    void solutionChanged();
    void hintChanged();

private:
    struct Advice
    {
        Hint hint = Hint::None;
        Moves win;
        int lostAt = 0;
        Nudge nudge = Nudge::ThinkBack;
        Beat deed;
        std::optional<Cell> box;
    };

    static Advice advise(Hint wanted, const Level &level, const Moves &played,
                         const Moves &knownWin, const Background::Job &job);
    void take(const Advice &advice);
    void follow(const Step &step);
    void setHint(Hint hint);

    GameModel &m_model;
    Moves m_solution;
    /// A win that the game has kept to for that many moves.
    Moves m_win;
    int m_followed = 0;
    int m_shown = 0;
    Hint m_hint = Hint::None;
    Advice m_advice;
    bool m_hasHelped = false;
    BackgroundSolver m_solutionSearch;
    Background m_hintSearch;
};

} // namespace beansnake

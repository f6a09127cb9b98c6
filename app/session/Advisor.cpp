#include "app/session/Advisor.h"

#include "core/check/LevelCheck.h"

namespace beansnake {

namespace {

constexpr int movesInAHint = 16;
/// A player who waits wants a good way soon more than the best one.
constexpr qint64 hintBudgetOnceWon = defaultBudget / 10;

} // namespace

Advisor::Advisor(GameModel &model)
    : m_model(model)
{
    connect(&m_solutionSearch, &BackgroundSolver::finished, this, [this](const Solution &solution) {
        m_solution = solution.moves;
        emit solutionChanged();
    });
    connect(&m_hintSearch, &BackgroundSolver::finished, this, &Advisor::takeHint);
    connect(&model, &GameModel::stepped, this, &Advisor::follow);
    connect(&model, &GameModel::phaseChanged, this, [this](GameModel::Phase phase) {
        if (m_hint == Hint::Thinking && phase != GameModel::Phase::Paused) {
            m_hintSearch.cancel();
            setHint(Hint::None);
        }
    });
    connect(&model, &GameModel::restored, this, [this] {
        m_hintSearch.cancel();
        m_win.clear();
        m_followed = 0;
        if (m_hint != Hint::None)
            setHint(Hint::None);
    });
}

void Advisor::findSolution()
{
    const Game &game = m_model.game();
    if (canAdvise() && winsOnLastMove(game, game.level().solution)) {
        m_solution = m_win = game.level().solution;
        emit solutionChanged();
    } else if (canAdvise()) {
        m_solutionSearch.search(game);
    }
}

void Advisor::askForHint()
{
    if (!canAdvise() || m_model.phase() == GameModel::Phase::Finished || m_hint == Hint::Thinking)
        return;
    m_model.pause();
    m_hintSearch.search(m_model.game(),
                        {.budgetOnceWon = hintBudgetOnceWon, .knownWin = m_win.mid(m_followed)});
    setHint(Hint::Thinking);
}

void Advisor::takeHint(const Solution &solution)
{
    m_win = solution.moves;
    m_followed = 0;
    m_shown = movesInAHint;
    if (solution.isWin())
        setHint(Hint::Found);
    else
        setHint(solution.verdict == Verdict::Unwinnable ? Hint::NoWin : Hint::NotSure);
    if (m_model.isStepByStep())
        m_model.resume();
}

void Advisor::follow(const Step &step)
{
    if (movesToWin() > 0 && m_win[m_followed] == step.snakes.first().direction) {
        ++m_followed;
    } else {
        m_win.clear();
        m_followed = 0;
    }
    if (m_hint != Hint::None)
        setHint(hintedMoves().isEmpty() || m_followed >= m_shown ? Hint::None : Hint::Found);
}

void Advisor::setHint(Hint hint)
{
    m_hint = hint;
    emit hintChanged();
}

} // namespace beansnake

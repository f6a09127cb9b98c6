#include "app/session/Advisor.h"

#include "core/check/LevelCheck.h"
#include "core/formats/BuiltinLevels.h"
#include "core/solver/analysis/Losses.h"

namespace beansnake {

namespace {

/// A player who waits wants a good way soon more than the best one.
constexpr qint64 hintBudgetOnceWon = defaultBudget / 10;

/// A few, and none that would be drawn over another.
int movesWorthShowing(Game game, const Moves &win)
{
    constexpr int most = 6;
    NoBeans none;
    QList<Cell> passed;
    for (const Direction move : win.mid(0, most)) {
        game.step(move, none);
        if (passed.contains(game.player().head()))
            break;
        passed.append(game.player().head());
    }
    return static_cast<int>(passed.size());
}

} // namespace

Advisor::Advisor(GameModel &model)
    : m_model(model)
{
    connect(&m_solutionSearch, &BackgroundSolver::finished, this, [this](const Solution &solution) {
        m_solution = solution.moves;
        emit solutionChanged();
    });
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

void Advisor::askForHint(const Moves &played)
{
    if (!canAdvise() || m_hint == Hint::Thinking)
        return;
    // Only a player who has just been told the price, or has paid it, gets more than a nudge.
    const Hint wanted = m_hint == Hint::Deed || m_hint == Hint::Way ? Hint::Way
                        : m_hint == Hint::Nudge || m_hasHelped      ? Hint::Deed
                                                                    : Hint::Nudge;
    m_model.pause();
    m_hintSearch.start(
        std::bind_front(advise, wanted, m_model.game().level(), played, m_win.mid(m_followed)),
        std::bind_front(&Advisor::take, this));
    setHint(Hint::Thinking);
}

QString Advisor::nudge() const
{
    const QString own = m_model.game().level().hint;
    return own.trimmed().isEmpty() ? describe(m_advice.nudge)
                                   : translatedLevelText(own).simplified();
}

QList<Cell> Advisor::hintedCells() const
{
    if (m_hint != Hint::Deed)
        return {};
    return m_advice.box ? QList{*m_advice.box, deed().cell} : QList{deed().cell};
}

Advisor::Advice Advisor::advise(Hint wanted, const Level &level, const Moves &played,
                                const Moves &knownWin, const Background::Job &job)
{
    const auto isStopped = [&job] { return job.isStopped(); };
    const Game game = gameAfter(level, played);
    Budget budget(2 * defaultBudget, isStopped);
    const Solution rest =
        solveWithin(game,
                    {.budget = defaultBudget,
                     .budgetOnceWon = wanted == Hint::Nudge ? 0 : hintBudgetOnceWon,
                     .knownWin = knownWin},
                    budget);
    Advice advice{wanted, rest.moves};
    if (rest.verdict == Verdict::Unwinnable) {
        advice.lostAt = findLostAt(level, played, budget);
        advice.hint = advice.lostAt > 0 ? Hint::Lost : Hint::NoWin;
    } else if (wanted == Hint::Nudge) {
        Budget little(hintBudgetOnceWon, isStopped);
        if (level.hint.trimmed().isEmpty() && rest.isWin())
            advice.nudge = findNudge(level, played + rest.moves, little);
    } else if (!rest.isWin()) {
        advice.hint = Hint::NotSure;
    } else {
        const QList<Beat> story = storyOf(level, played + rest.moves);
        advice.deed = *std::ranges::upper_bound(story, played.size(), {}, &Beat::moves);
        NoBeans none;
        Game ahead = game;
        for (const Direction move : rest.moves.first(advice.deed.moves - played.size())) {
            if (ahead.step(move, none).snakes.first().boxTo && !advice.box)
                advice.box = ahead.player().head();
        }
    }
    return advice;
}

void Advisor::take(const Advice &advice)
{
    m_advice = advice;
    m_win = advice.win;
    m_followed = 0;
    m_shown = movesWorthShowing(m_model.game(), m_win);
    m_hasHelped = m_hasHelped || advice.hint > Hint::Nudge;
    setHint(advice.hint);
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
    if (m_hint == Hint::None)
        return;
    const SnakeStep &move = step.snakes.first();
    if (move.boxTo && m_advice.box == move.passage.to)
        m_advice.box = move.boxTo;
    const bool isDone = move.ate || move.tookKey || move.passage.portal == deed().cell
                        || m_advice.box.value_or(move.passage.to) == deed().cell;
    const bool stays =
        m_hint == Hint::Deed ? !isDone : m_followed < m_shown && !hintedMoves().isEmpty();
    setHint(stays && m_model.game().state() == GameState::Playing ? m_hint : Hint::None);
}

void Advisor::setHint(Hint hint)
{
    m_hint = hint;
    emit hintChanged();
}

} // namespace beansnake

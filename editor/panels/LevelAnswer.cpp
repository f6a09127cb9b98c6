#include "editor/panels/LevelAnswer.h"

#include "core/solver/analysis/Needs.h"
#include "core/solver/search/JobBudget.h"
#include "editor/document/LevelDocument.h"

namespace beansnake {

LevelAnswer::LevelAnswer(LevelDocument &document)
    : m_document(document)
{
    constexpr int delayMs = 200;
    m_delay.setSingleShot(true);
    m_delay.setInterval(delayMs);
    connect(&m_delay, &QTimer::timeout, this, &LevelAnswer::search);
    connect(&document, &LevelDocument::changed, this, &LevelAnswer::noticeEdit);
    connect(&m_solver, &BackgroundSolver::improved, this, &LevelAnswer::take);
    connect(&m_solver, &BackgroundSolver::finished, this, &LevelAnswer::take);
    connect(&m_solver, &BackgroundSolver::progressed, this, &LevelAnswer::progressed);
    noticeEdit();
}

bool LevelAnswer::lacksBeans() const
{
    return m_answer && m_answer->reason.code == Reason::Code::LevelError
           && m_answer->reason.error.code == Problem::Code::NoBeans;
}

void LevelAnswer::noticeEdit()
{
    const QByteArray question = m_document.level().signature();
    if (std::exchange(m_question, question) == question)
        return;
    m_solver.cancel();
    m_roundSearch.cancel();
    m_answer.reset();
    m_round.reset();
    m_budget = defaultBudget;
    m_delay.start();
    emit outdated();
    emit changed();
}

void LevelAnswer::search()
{
    emit progressed(0);
    if (m_document.level().goal == Goal::Classic)
        searchForARound();
    else
        m_solver.search(m_document.level(),
                        {.budget = m_budget, .knownWin = m_document.shortestWin()});
    emit changed();
}

void LevelAnswer::searchForARound()
{
    const auto work = [this, level = m_document.level(),
                       limit = m_budget](const Background::Job &job) {
        JobBudget budget(limit, job, std::bind_front(&LevelAnswer::progressed, this));
        return findRound(level, budget);
    };
    m_roundSearch.start(work, [this](const RoundAnswer &answer) {
        m_round = answer;
        emit changed();
    });
}

void LevelAnswer::searchLongerOrStop()
{
    constexpr int longerFactor = 8;
    if (isSearching()) {
        m_solver.stop();
        m_roundSearch.stop();
        return;
    }
    if (m_round || m_answer->states >= m_budget)
        m_budget *= longerFactor;
    search();
}

void LevelAnswer::take(const Solution &solution)
{
    // A longer search begins again from nothing, but what was proved before still holds.
    const int provedBefore = m_answer ? m_answer->lowerBound : 0;
    m_answer = solution;
    m_answer->lowerBound = std::max(solution.lowerBound, provedBefore);
    if (solution.isWin())
        m_document.noteWin(solution.moves);
    emit changed();
}

QList<Questions::Question> LevelAnswer::questions() const
{
    const Map &map = m_document.map();
    const bool isPlayable = m_round ? m_round->code != RoundAnswer::Code::LevelError
                                    : m_answer && m_answer->reason.code != Reason::Code::LevelError;
    QList<Questions::Question> all = soloQuestions();
    if (isPlayable && std::ranges::count_if(map.values(), isStart) > 1 && !hasPieces(map))
        all.append(Questions::Question::Fair);
    return all;
}

QList<Questions::Question> LevelAnswer::soloQuestions() const
{
    using enum Questions::Question;
    if (m_round)
        return m_round->hasRound() || m_round->code == RoundAnswer::Code::LevelError
                   ? QList<Questions::Question>()
               : m_round->code == RoundAnswer::Code::Colours && !m_round->isOddRectangle
                   ? QList{WhyNoRound, GiveARound}
                   : QList{GiveARound};
    if (!m_answer || (isSearching() && !m_answer->isWin()) || lacksBeans()
        || m_answer->verdict == Verdict::Unknown)
        return {};
    if (!m_answer->isWin())
        return {WhyNot};
    QList all{Story, Needed, First, Lost, OtherWays, Difficulty, Harder};
    if (std::ranges::none_of(m_document.map().values(), isPart))
        all.removeOne(Needed);
    return all;
}

} // namespace beansnake

#pragma once

#include "core/solver/BackgroundSolver.h"
#include "core/solver/round/Round.h"
#include "editor/panels/Questions.h"

#include <QTimer>

namespace beansnake {

class LevelDocument;

/// Works out "Can it be won?", or for a classic level "Can it be filled?", shortly after each edit.
/// It never holds the answer for an earlier map.
class LevelAnswer : public QObject
{
    Q_OBJECT

public:
    explicit LevelAnswer(LevelDocument &document);

    // At most one of these has a value.
    const std::optional<Solution> &solution() const { return m_answer; }
    const std::optional<RoundAnswer> &round() const { return m_round; }
    bool isSearching() const { return m_solver.isBusy() || m_roundSearch.isBusy(); }
    /// How every new level begins, so it is no cause for alarm.
    bool lacksBeans() const;
    /// Those that make sense after this answer.
    QList<Questions::Question> questions() const;
    void searchLongerOrStop();

signals:
    /// The level has other rules now.
    void outdated();
    void changed();
    void progressed(int percent);

private:
    QList<Questions::Question> soloQuestions() const;
    void noticeEdit();
    void search();
    void searchForARound();
    void take(const Solution &solution);

    LevelDocument &m_document;
    /// The signature of the level that the answer is about.
    QByteArray m_question;
    std::optional<Solution> m_answer;
    std::optional<RoundAnswer> m_round;
    qint64 m_budget = defaultBudget;
    QTimer m_delay;
    BackgroundSolver m_solver;
    Background m_roundSearch;
};

} // namespace beansnake

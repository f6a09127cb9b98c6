#pragma once

#include "core/art/Route.h"
#include "core/solver/BackgroundSolver.h"

#include <QFrame>
#include <QTimer>

class QCheckBox;
class QLabel;
class QProgressBar;
class QPushButton;

namespace beansnake {

class LevelDocument;

/// Answers "Can it be won?" shortly after each edit, and never for an earlier map.
class SolverPanel : public QFrame
{
    Q_OBJECT

public:
    explicit SolverPanel(LevelDocument &document, QWidget *parent = nullptr);

signals:
    /// What to draw on the map: a win's route, or the cells behind a "No".
    void findingChanged(const beansnake::Route &route, const QList<beansnake::Cell> &cells);
    void watchWanted();

private:
    void noticeEdit();
    void search();
    void searchLongerOrStop();
    void take(const Solution &solution);
    void showAnswer();
    void showFinding();

    LevelDocument &m_document;
    /// The signature of the level that the answer is about.
    QByteArray m_question;
    std::optional<Solution> m_answer;
    qint64 m_budget = defaultBudget;
    QTimer m_delay;
    BackgroundSolver m_solver;
    QLabel *m_headline;
    QLabel *m_details;
    QProgressBar *m_progress;
    QCheckBox *m_showsRoute;
    QPushButton *m_watch;
    QPushButton *m_longer;
};

} // namespace beansnake

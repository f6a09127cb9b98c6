#pragma once

#include "core/solver/BackgroundSolver.h"
#include "core/solver/round/Round.h"
#include "editor/canvas/Finding.h"
#include "editor/panels/Questions.h"

#include <QFrame>
#include <QTimer>

class QCheckBox;
class QLabel;
class QProgressBar;
class QPushButton;
class QSlider;

namespace beansnake {

class LevelDocument;
class ReplyPanel;

/// Answers "Can it be won?", or for a classic level "Can it be filled?", shortly after each edit
/// and never for an earlier map. Further questions are one click away.
class SolverPanel : public QFrame
{
    Q_OBJECT

public:
    explicit SolverPanel(LevelDocument &document, QWidget *parent = nullptr);

    /// Sets the designer's own win beside the shortest known.
    void compare(const Moves &own);

signals:
    void findingChanged(const beansnake::Finding &finding);
    /// Whether the level is proved to have no win, though it has no error.
    void hopelessChanged(bool isHopeless);
    void watchWanted();
    /// The map should have the focus again.
    void done();

private:
    void noticeEdit();
    void search();
    void searchForARound();
    void searchLongerOrStop();
    void take(const Solution &solution);
    bool isSearching() const { return m_solver.isBusy() || m_roundSearch.isBusy(); }
    QList<Questions::Question> questions() const;
    Moves shownWin() const;
    void showAnswer();
    void showQuestions();
    void showFinding();

    LevelDocument &m_document;
    /// The signature of the level that the answer is about.
    QByteArray m_question;
    std::optional<Solution> m_answer;
    std::optional<RoundAnswer> m_round;
    qint64 m_budget = defaultBudget;
    QTimer m_delay;
    BackgroundSolver m_solver;
    Background m_roundSearch;
    QLabel *m_headline;
    QLabel *m_details;
    QProgressBar *m_progress;
    QCheckBox *m_showsRoute;
    QSlider *m_move;
    QPushButton *m_ask;
    ReplyPanel *m_reply;
    QPushButton *m_watch;
    QPushButton *m_longer;
};

} // namespace beansnake

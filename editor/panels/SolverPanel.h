#pragma once

#include "editor/panels/LevelAnswer.h"
#include "editor/panels/TrickWatch.h"

#include <QFrame>

class QCheckBox;
class QLabel;
class QProgressBar;
class QPushButton;
class QSlider;

namespace beansnake {

class QuestionPage;
class ReplyPanel;

/// Shows the level's verdict and its trick, and tells the map what to draw for them and for the
/// answer on the page of questions.
class SolverPanel : public QFrame
{
    Q_OBJECT

public:
    SolverPanel(LevelDocument &document, SettingsFile &settings, QuestionPage &questions);

    /// The moves up to the slider, from which a play-test can go on.
    Moves opening() const;
    /// Says how a play-test compares with the shortest win, or where it was lost.
    void judge(const Moves &own);

signals:
    void findingChanged(const beansnake::Finding &finding);
    /// Whether the level is proved to have no win, though it has no error.
    void hopelessChanged(bool isHopeless);
    void watchWanted(const beansnake::Moves &win);
    void playWanted();
    void trickBypassed();
    /// The map should have the focus again.
    void done();

private:
    void followQuestions();
    /// The moves that the route and the slider are about.
    Moves shownWay() const;
    void showAnswer();
    void showTrick();
    void showFinding();

    LevelDocument &m_document;
    LevelAnswer m_known;
    TrickWatch m_watched;
    QuestionPage &m_questions;
    ReplyPanel &m_reply;
    QLabel *m_headline;
    QLabel *m_details;
    QProgressBar *m_progress;
    QCheckBox *m_showsRoute;
    QSlider *m_move;
    QPushButton *m_watch;
    QPushButton *m_play;
    QPushButton *m_longer;
    QPushButton *m_trick;
};

} // namespace beansnake

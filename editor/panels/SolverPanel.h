#pragma once

#include "editor/canvas/Finding.h"
#include "editor/panels/LevelAnswer.h"

#include <QFrame>

class QCheckBox;
class QLabel;
class QProgressBar;
class QPushButton;
class QSlider;

namespace beansnake {

class LevelDocument;
class ReplyPanel;

/// Shows the level's answer, and the further questions that are one click away.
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
    Moves shownWin() const;
    void showAnswer();
    void showQuestions();
    void showFinding();

    LevelDocument &m_document;
    LevelAnswer m_known;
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

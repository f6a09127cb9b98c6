#pragma once

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QSlider;

namespace beansnake {

class PlaySession;

/// The controls under a game that is being watched.
class ReplayBar : public QWidget
{
    Q_OBJECT

public:
    explicit ReplayBar(QWidget *parent = nullptr);

    /// It must live until another replaces it.
    void setSession(PlaySession &session);
    void togglePlaying();
    void stepBy(int steps);
    /// By that many notches; 0 is the game's own pace again.
    void changePace(int notches);

private:
    void showState();
    void saveCopy();

    PlaySession *m_session = nullptr;
    QPushButton *m_play;
    QSlider *m_position;
    QLabel *m_count;
    QPushButton *m_pace;
    int m_paceIndex;
};

} // namespace beansnake

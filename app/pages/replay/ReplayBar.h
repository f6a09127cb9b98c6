#pragma once

#include "app/input/KeyMap.h"
#include "core/formats/LevelFile.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QSlider;

namespace beansnake {

class Session;

/// The controls under a game that is being watched.
class ReplayBar : public QWidget
{
    Q_OBJECT

public:
    explicit ReplayBar(ReplaySaver save);

    void setSession(const std::shared_ptr<Session> &session);
    void press(KeyAction action);

private:
    void togglePlaying();
    void stepBy(int steps);
    /// By that many notches; 0 is the game's own pace again.
    void changePace(int notches);
    void showState();
    void saveCopy();

    ReplaySaver m_save;
    std::shared_ptr<Session> m_session;
    QPushButton *m_play;
    QSlider *m_position;
    QLabel *m_count;
    QPushButton *m_pace;
    int m_paceIndex;
};

} // namespace beansnake

#pragma once

#include "app/input/KeyMap.h"
#include "core/formats/LevelFile.h"

#include <QWidget>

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
    /// Without a saver, "Save" writes the session's replay.
    explicit ReplayBar(ReplaySaver save = {});

    /// It must live until another replaces it.
    void setSession(PlaySession &session);
    void press(KeyAction action);
    static bool takesRepeats(KeyAction action) { return action.key == GameKey::Steer; }

private:
    void togglePlaying();
    void stepBy(int steps);
    /// By that many notches; 0 is the game's own pace again.
    void changePace(int notches);
    void showState();
    void saveCopy();

    ReplaySaver m_save;
    PlaySession *m_session = nullptr;
    QPushButton *m_play;
    QSlider *m_position;
    QLabel *m_count;
    QPushButton *m_pace;
    int m_paceIndex;
};

} // namespace beansnake

#pragma once

#include "app/input/KeyMap.h"
#include "app/pages/kit/PageButton.h"
#include "app/pages/kit/Paper.h"
#include "core/formats/LevelFile.h"

class QLabel;

class QSlider;

namespace beansnake {

class ReplaySession;

/// The controls under a game that is being watched.
class ReplayBar : public Paper
{
    Q_OBJECT

public:
    explicit ReplayBar(ReplaySaver save);

    void setSession(const std::shared_ptr<ReplaySession> &session);
    void press(KeyAction action);

private:
    void togglePlaying();
    void stepBy(int steps);
    /// By that many notches; 0 is the game's own pace again.
    void changePace(int notches);
    void showState();
    void saveCopy();

    ReplaySaver m_save;
    std::shared_ptr<ReplaySession> m_session;
    PageButton *m_play;
    QSlider *m_position;
    QLabel *m_count;
    QPushButton *m_pace;
    int m_paceIndex;
};

} // namespace beansnake

#pragma once

#include "app/pages/solo/PlayPage.h"

namespace beansnake {

/// Plays a level from the editor by its own rules, and files nothing.
class PlayTestPage : public PlayPage
{
    Q_OBJECT

public:
    PlayTestPage(const Settings &settings, SoundPlayer &sounds, const LevelChoice &choice);

signals:
    void won(const beansnake::Moves &moves);

private:
    void test(const std::shared_ptr<SoloSession> &session);
    bool canUndoRestart() const override;
    void undoRestart() override;
    void press(KeyAction action) override;

    LevelChoice m_choice;
    /// What restarts left behind, the latest last.
    QList<SavedGame> m_earlier;
};

} // namespace beansnake

#pragma once

#include "app/pages/solo/PlayPage.h"

namespace beansnake {

/// Plays a level from the editor by its own rules, and files nothing.
class PlayTestPage : public PlayPage
{
    Q_OBJECT

public:
    /// Each attempt goes on from the end of the opening, which must not end the game.
    PlayTestPage(const Settings &settings, SoundPlayer &sounds, const LevelChoice &choice,
                 const Moves &opening);

signals:
    /// At a win, and on leaving an attempt that has not won.
    void ended(const beansnake::Moves &moves);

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

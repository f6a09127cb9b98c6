#pragma once

#include "app/pages/solo/PlayPage.h"
#include "app/session/SoloPlay.h"

namespace beansnake {

/// Shows the player's own game.
class SoloPage : public PlayPage
{
    Q_OBJECT

public:
    SoloPage(SoloPlay &solo, const Settings &settings, SoundPlayer &sounds);

signals:
    void levelsWanted();
    void keepWanted(const beansnake::LevelChoice &choice);
    void classicChoicesWanted();

private:
    Standing standing() const override { return m_solo.standing(); }
    bool canUndoRestart() const override { return m_solo.canUndoRestart(); }
    void undoRestart() override { m_solo.undoRestart(); }
    /// To the next level, by way of a world's last page.
    void goOn();
    /// For sharing a daily puzzle or run. Empty for any other game.
    QString dayInALine() const;
    void showScores();
    void showSolution();

    SoloPlay &m_solo;
};

} // namespace beansnake

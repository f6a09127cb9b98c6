#pragma once

#include "app/pages/play/BoardPage.h"
#include "app/session/Briefing.h"
#include "app/session/SoloSession.h"

namespace beansnake {

class Explorer;
class Narrator;
class SidePanel;

/// What the player's own game and a play-test share: steering one snake, with help at hand.
class PlayPage : public BoardPage
{
    Q_OBJECT

public:
    SoloSession &session() const { return static_cast<SoloSession &>(BoardPage::session()); }
    const Briefing &briefing() const { return m_briefing; }
    QString title() const override { return m_briefing.choice.title(); }
    std::optional<LevelChoice> level() const override;
    std::optional<Playback> run() const override { return session().recording(); }

protected:
    PlayPage(const Settings &settings, SoundPlayer &sounds);

    /// One that is paused already is shown as kept from earlier.
    void setSession(const std::shared_ptr<SoloSession> &session, const Briefing &briefing);
    virtual Standing standing() const { return {}; }
    virtual bool canUndoRestart() const = 0;
    virtual void undoRestart() = 0;
    void press(KeyAction action) override;

private:
    std::optional<Card> currentCard() const override;
    std::optional<int> seatOf(int keySet) const override;
    void undo();
    bool takesRepeats(KeyAction action) const override;
    void showBump(Direction direction);
    void addButtons();
    void showKeyReminder();
    void showRoute();

    Briefing m_briefing;
    SidePanel *m_panel;
    Narrator *m_narrator;
    Explorer *m_explorer;
    bool m_isKept = false;
    /// The way that the snake last could not go, while that is on show.
    std::optional<Direction> m_bump;
    /// The obstacles that have been named in this level.
    QSet<QString> m_named;
};

} // namespace beansnake

#pragma once

#include "app/pages/common/BoardPage.h"
#include "app/pages/common/Briefing.h"
#include "app/session/PlaySession.h"

namespace beansnake {

class ReplayBar;
class SidePanel;

/// The page of one solo session, played or watched.
class PlayWidget : public BoardPage
{
    Q_OBJECT

public:
    explicit PlayWidget(const Settings &settings);
    ~PlayWidget() override;

    void setSession(std::unique_ptr<PlaySession> session, Briefing briefing);
    bool hasSession() const { return m_session != nullptr; }
    PlaySession &session() const { return *m_session; }
    const Briefing &briefing() const { return m_briefing; }
    void setStanding(const Standing &standing);
    /// Until it goes on, the paused game is shown as one kept from the last run.
    void presentAsKept();

    void request(PlayRequest request) override;

signals:
    void sessionChanged();
    /// A new session, phase or step.
    void stateChanged();
    void nameGiven(const QString &name);
    void won(const beansnake::Moves &moves);

private:
    std::optional<Card> currentCard() const override;
    void press(KeyAction action) override;
    bool takesRepeats(KeyAction action) const override;
    std::optional<Direction> bound(int keySet) const override;
    void showRoute();

    std::unique_ptr<PlaySession> m_session;
    Briefing m_briefing;
    SidePanel *m_panel;
    ReplayBar *m_replayBar = nullptr;
    Standing m_standing;
    std::function<void(const QString &)> m_takeName;
    bool m_isKept = false;
};

} // namespace beansnake

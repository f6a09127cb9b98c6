#pragma once

#include "app/pages/common/BoardPage.h"
#include "app/session/PlaySession.h"
#include "core/game/Match.h"

namespace beansnake {

class MatchPanel;
class ReplayBar;
class SoundPlayer;

/// The page for watching a match, round after round.
class MatchReplayPage : public BoardPage
{
    Q_OBJECT

public:
    /// The match needs at least one round.
    MatchReplayPage(const Settings &settings, SoundPlayer &sounds, Match match);
    ~MatchReplayPage() override;

    PlaySession &session() const { return *m_session; }

    void request(PlayRequest request) override;

private:
    std::optional<Card> currentCard() const override { return std::nullopt; }
    void press(KeyAction action) override;
    bool takesRepeats(KeyAction action) const override;
    void showRound(int round);

    SoundPlayer &m_sounds;
    Match m_match;
    int m_round = 0;
    std::unique_ptr<PlaySession> m_session;
    MatchPanel *m_panel;
    ReplayBar *m_bar;
    QTimer m_untilNextRound;
};

} // namespace beansnake

#pragma once

#include "app/pages/play/ReplayPage.h"

namespace beansnake {

class MatchPanel;

/// Shows a match round after round.
class MatchReplayPage : public ReplayPage
{
    Q_OBJECT

public:
    /// The match needs at least one round.
    MatchReplayPage(const Settings &settings, SoundPlayer &sounds, const Match &match);

    QString title() const override { return tr("Versus"); }
    std::optional<LevelChoice> level() const override
    {
        return LevelChoice{m_match.arenaOf(m_round)};
    }

private:
    std::optional<Card> currentCard() const override;
    void showRound(int round);

    Match m_match;
    int m_round = 0;
    MatchPanel *m_panel;
    QTimer m_untilNextRound;
};

} // namespace beansnake

#pragma once

#include "app/pages/common/BoardPage.h"
#include "app/session/VersusRound.h"

namespace beansnake {

class MatchPanel;
class SoundPlayer;

/// The page of a versus match, from its first round to a rematch.
class MatchPage : public BoardPage
{
    Q_OBJECT

public:
    /// The match has no rounds yet, and its level is timed and has a start for each player.
    MatchPage(const Settings &settings, SoundPlayer &sounds, Match match, std::uint64_t seed);
    ~MatchPage() override;

    const Match &match() const { return m_match; }
    GameModel &model() const { return m_round->model(); }

    void request(PlayRequest request) override;

signals:
    void matchEnded(const beansnake::Match &match);

private:
    std::optional<Card> currentCard() const override;
    void press(KeyAction action) override;
    std::optional<Direction> bound(int keySet) const override;
    int swipingKeySet() const override;
    std::optional<int> snakeOf(int keySet) const;
    void setUpRound();

    SoundPlayer &m_sounds;
    Match m_match;
    Random m_seeds;
    std::unique_ptr<VersusRound> m_round;
    MatchPanel *m_panel;
};

} // namespace beansnake

#pragma once

#include "app/pages/common/BoardPage.h"
#include "app/pages/common/MatchText.h"

namespace beansnake {

class MatchPanel;

/// The page of a versus match, from its first round to a rematch.
class MatchPage : public BoardPage
{
    Q_OBJECT

public:
    /// The match has no rounds yet, and its level is timed and has a start for each player.
    MatchPage(const Settings &settings, SoundPlayer &sounds, LevelChoice arena, Match match,
              const QString &playerName, std::uint64_t seed);

    /// One person against as many computers as there are starts for. Esc leaves it.
    static MatchPage *newPlayTest(const Settings &settings, SoundPlayer &sounds,
                                  const LevelChoice &arena);

    const Match &match() const { return m_match; }
    QString title() const override { return tr("Versus"); }
    std::optional<LevelChoice> level() const override { return m_arena; }
    bool mayLeave() override;

signals:
    void matchEnded(const beansnake::Match &match);

private:
    std::optional<Card> currentCard() const override;
    void press(KeyAction action) override;
    std::optional<int> seatOf(int keySet) const override;
    std::optional<int> keySetOf(int pad) const override;
    void setUpRound();

    LevelChoice m_arena;
    Match m_match;
    MatchText m_text;
    bool m_isPlayTest = false;
    int m_round = 0;
    Random m_seeds;
    MatchPanel *m_panel;
};

} // namespace beansnake

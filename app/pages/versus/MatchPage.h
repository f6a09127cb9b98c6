#pragma once

#include "app/pages/play/BoardPage.h"
#include "app/pages/versus/MatchText.h"
#include "app/session/MatchPlay.h"

namespace beansnake {

class MatchPanel;

/// The page of a versus match, from its first round to a rematch.
class MatchPage : public BoardPage
{
    Q_OBJECT

public:
    MatchPage(const Settings &settings, SoundPlayer &sounds, LevelChoice arena,
              std::shared_ptr<MatchPlay> play, const QString &playerName);

    /// One person against as many computers as there are starts for. Esc leaves it.
    static MatchPage *newPlayTest(const Settings &settings, SoundPlayer &sounds,
                                  const LevelChoice &arena);

    const Match &match() const { return m_play->match(); }
    QString title() const override { return tr("Versus"); }
    std::optional<LevelChoice> level() const override { return m_arena; }
    std::optional<Playback> run() const override;
    bool mayLeave() override;

private:
    std::optional<Card> currentCard() const override;
    void press(KeyAction action) override;
    std::optional<int> seatOf(int keySet) const override;
    std::optional<int> keySetOf(int pad) const override;
    void showRound();

    LevelChoice m_arena;
    std::shared_ptr<MatchPlay> m_play;
    MatchText m_text;
    bool m_isPlayTest = false;
    MatchPanel *m_panel;
};

} // namespace beansnake

#pragma once

#include "app/pages/play/BoardPage.h"
#include "app/pages/versus/Evening.h"
#include "app/pages/versus/MatchText.h"
#include "app/session/MatchPlay.h"

namespace beansnake {

class MatchPanel;

/// The page of a versus match, from its first round to a rematch.
class MatchPage : public BoardPage
{
    Q_OBJECT

public:
    /// The level is the one that was chosen for all rounds, if any was.
    MatchPage(const Settings &settings, SoundPlayer &sounds, std::optional<LevelChoice> arena,
              std::shared_ptr<MatchPlay> play, std::shared_ptr<Evening> evening);
    /// One person against as many computers as there are starts for, in the mode last played. Esc
    /// leaves it.
    static MatchPage *newPlayTest(const Settings &settings, SoundPlayer &sounds,
                                  const LevelChoice &arena);

    const Match &match() const { return m_play->match(); }
    QString title() const override { return tr("Versus"); }
    std::optional<LevelChoice> level() const override;
    std::optional<Playback> run() const override;
    bool mayLeave() override;

private:
    std::optional<Card> currentCard() const override;
    void press(KeyAction action) override;
    std::optional<int> seatOf(int keySet) const override;
    std::optional<int> keySetOf(int pad) const override;
    void showRound();
    void showNews(const Step &step);
    void showPodium();

    std::optional<LevelChoice> m_arena;
    std::shared_ptr<MatchPlay> m_play;
    std::shared_ptr<Evening> m_evening;
    MatchText m_text;
    /// The latest first, and the game time until which they are shown.
    QStringList m_news;
    qint64 m_newsUntilMs = 0;
    bool m_isPlayTest = false;
    MatchPanel *m_panel;
};

} // namespace beansnake

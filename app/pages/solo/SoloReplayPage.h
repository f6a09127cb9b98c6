#pragma once

#include "app/pages/play/ReplayPage.h"

namespace beansnake {

class SoloReplayPage : public ReplayPage
{
    Q_OBJECT

public:
    /// Without a recording it shows the level's solution, which it looks for if there is none.
    SoloReplayPage(const Settings &settings, SoundPlayer &sounds, LevelChoice choice,
                   const std::optional<Playback> &recording = {});

    /// Adds the action that copies this run for a friend.
    void offerAsChallenge();

    QString title() const override { return m_choice.title(); }
    std::optional<LevelChoice> level() const override;

private:
    std::optional<Card> currentCard() const override;

    LevelChoice m_choice;
    bool m_needsSolution;
};

} // namespace beansnake

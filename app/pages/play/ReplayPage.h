#pragma once

#include "app/pages/play/BoardPage.h"
#include "app/pages/play/ReplayBar.h"
#include "app/session/ReplaySession.h"

namespace beansnake {

/// A page for watching, with a bar that plays, steps and seeks.
class ReplayPage : public BoardPage
{
    Q_OBJECT

public:
    ReplaySession &session() const { return static_cast<ReplaySession &>(BoardPage::session()); }
    std::optional<Playback> run() const override { return session().recording(); }

protected:
    /// The derived page must offer Restart.
    ReplayPage(const Settings &settings, SoundPlayer &sounds, ReplaySaver save);

    QPushButton *newBackButton();
    QPushButton *newShareButton();
    void watch(const std::shared_ptr<ReplaySession> &session);

private:
    void press(KeyAction action) override;
    bool takesRepeats(KeyAction action) const override { return action.key == GameKey::Steer; }

    ReplayBar *m_bar;
};

} // namespace beansnake

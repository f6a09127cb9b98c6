#include "app/pages/solo/SoloReplayPage.h"

#include "app/pages/play/Cards.h"
#include "app/pages/play/PanelButtons.h"
#include "app/pages/solo/SidePanel.h"

#include <QLayout>
#include <QPushButton>

namespace beansnake {

SoloReplayPage::SoloReplayPage(const Settings &settings, SoundPlayer &sounds, LevelChoice choice,
                               const std::optional<Playback> &recording)
    : ReplayPage(settings, sounds,
                 [this](const QString &path) { return saveReplay(path, session().replay()); })
    , m_choice(std::move(choice))
    , m_needsSolution(!recording)
{
    auto *panel = new SidePanel(settings.appearance());
    panel->addButtons(
        {newActionButton(*this, "restart", PageAction::Restart, Symbol::Restart,
                         [] { return tr("Restart"); }),
         newActionButton(*this, "race", PageAction::Race, Symbol::Flag, [] { return tr("Race"); }),
         newShareButton(), newBackButton()});
    layout()->addWidget(panel);
    const auto restart = [this, panel, recording] {
        const auto session = recording ? std::make_shared<ReplaySession>(*recording)
                                       : ReplaySession::ofSolution(m_choice.level);
        panel->setGame({session, &session->model()}, session->advisor(), {m_choice});
        watch(session);
        connect(&session->advisor(), &Advisor::solutionChanged, this, &SoloReplayPage::showCard);
    };
    offer(PageAction::Restart, restart);
    restart();
}

void SoloReplayPage::offerAsChallenge()
{
    offer(PageAction::CopyChallenge, [this] { emit challengeWanted(session().replay()); });
    emit changed();
}

std::optional<LevelChoice> SoloReplayPage::level() const
{
    LevelChoice choice = m_choice;
    if (!m_needsSolution)
        choice.replay = session().replay();
    return choice;
}

std::optional<Card> SoloReplayPage::currentCard() const
{
    return m_needsSolution ? Cards::withoutSolution(session().advisor()) : std::nullopt;
}

} // namespace beansnake

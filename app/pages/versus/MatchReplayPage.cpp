#include "app/pages/versus/MatchReplayPage.h"

#include "app/board/BoardView.h"
#include "app/pages/play/PanelButtons.h"
#include "app/pages/versus/MatchPanel.h"
#include "app/pages/versus/MatchText.h"

#include <QLayout>
#include <QPushButton>

namespace beansnake {

MatchReplayPage::MatchReplayPage(const Settings &settings, SoundPlayer &sounds, const Match &match)
    : ReplayPage(settings, sounds, [match](const QString &path) { return saveMatch(path, match); })
    , m_match(match)
    , m_panel(new MatchPanel(settings.appearance(), match))
{
    constexpr int timeToSeeTheResultMs = 1'800;
    layout()->addWidget(m_panel);
    offer(PageAction::Restart, [this] { showRound(0); });
    offer(
        PageAction::PreviousRound, [this] { showRound(m_round - 1); },
        [this] { return m_round > 0; });
    offer(
        PageAction::NextRound, [this] { showRound(m_round + 1); },
        [this] { return m_round + 1 < m_match.rounds.size(); });
    m_panel->addButtons({newActionButton(*this, "previousRound", PageAction::PreviousRound,
                                         Symbol::Back, [] { return tr("Previous"); }),
                         newActionButton(*this, "nextRound", PageAction::NextRound, Symbol::Next,
                                         [] { return tr("Next"); }),
                         newShareButton(), newBackButton()});
    connect(this, &Page::changed, m_panel, [this] {
        // It gives no result away before that is reached.
        const bool isOver = model().phase() == GameModel::Phase::Finished;
        Match soFar = m_match;
        soFar.rounds.resize(m_round + (isOver ? 1 : 0));
        m_panel->showMatch(soFar, m_round, MatchText(keys()));
        m_panel->showGame(model().game());
        board().setPlayers(MatchText::namedPlayers(m_match));
    });
    m_untilNextRound.setSingleShot(true);
    m_untilNextRound.setInterval(timeToSeeTheResultMs);
    connect(&m_untilNextRound, &QTimer::timeout, this, [this] { perform(PageAction::NextRound); });
    showRound(0);
}

std::optional<Card> MatchReplayPage::currentCard() const
{
    if (model().phase() != GameModel::Phase::Finished)
        return std::nullopt;
    return Card{.title = MatchText::roundOutcome(m_match, model().game())};
}

void MatchReplayPage::showRound(int round)
{
    m_untilNextRound.stop();
    m_round = round;
    watch(std::make_shared<ReplaySession>(Playback(m_match.rounds[round].replay)));
    // Only playing to the end goes on; someone who seeks there wants to look.
    connect(&model(), &GameModel::restored, &m_untilNextRound, &QTimer::stop);
    connect(&model(), &GameModel::stepped, this, [this] {
        m_panel->showGame(model().game());
        if (model().game().state() != GameState::Playing)
            m_untilNextRound.start();
    });
}

} // namespace beansnake

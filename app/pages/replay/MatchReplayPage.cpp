#include "app/pages/replay/MatchReplayPage.h"

#include "app/audio/SoundPlayer.h"
#include "app/pages/common/MatchPanel.h"
#include "app/pages/replay/ReplayBar.h"
#include "core/formats/LevelFile.h"

namespace beansnake {

MatchReplayPage::MatchReplayPage(const Settings &settings, SoundPlayer &sounds, Match match)
    : BoardPage(settings, KeyMap::soloKeySets)
    , m_sounds(sounds)
    , m_match(std::move(match))
    , m_panel(new MatchPanel(settings, m_match, true))
    , m_bar(
          new ReplayBar([match = m_match](const QString &path) { return saveMatch(path, match); }))
{
    constexpr int timeToSeeTheResultMs = 1'800;
    setPanel(m_panel);
    addBelowBoard(m_bar);
    connect(m_panel, &MatchPanel::requested, this, &MatchReplayPage::request);
    m_untilNextRound.setSingleShot(true);
    m_untilNextRound.setInterval(timeToSeeTheResultMs);
    connect(&m_untilNextRound, &QTimer::timeout, this, [this] { showRound(m_round + 1); });
    showRound(0);
}

MatchReplayPage::~MatchReplayPage()
{
    releaseModel();
}

void MatchReplayPage::request(PlayRequest request)
{
    BoardPage::request(request);
    if (request == PlayRequest::NextRound || request == PlayRequest::PreviousRound)
        showRound(m_round + (request == PlayRequest::NextRound ? 1 : -1));
}

void MatchReplayPage::press(KeyAction action)
{
    if (action.key == GameKey::Escape)
        request(PlayRequest::Leave);
    else if (action.key == GameKey::Restart)
        showRound(0);
    else
        m_bar->press(action);
}

bool MatchReplayPage::takesRepeats(KeyAction action) const
{
    return ReplayBar::takesRepeats(action);
}

void MatchReplayPage::showRound(int round)
{
    m_untilNextRound.stop();
    if (round < 0 || round >= m_match.rounds.size())
        return;
    m_round = round;
    const std::unique_ptr<PlaySession> previous =
        std::exchange(m_session, std::make_unique<PlaySession>(m_match.rounds[round].replay));
    GameModel &model = m_session->model();
    m_panel->showRound(round, model);
    m_bar->setSession(*m_session);
    m_sounds.listenTo(model);
    showModel(model);
    // Only playing to the end goes on; someone who seeks there wants to look.
    connect(&model, &GameModel::restored, &m_untilNextRound, &QTimer::stop);
    connect(&model, &GameModel::stepped, this, [this, &model] {
        if (model.game().state() != GameState::Playing)
            m_untilNextRound.start();
    });
}

} // namespace beansnake

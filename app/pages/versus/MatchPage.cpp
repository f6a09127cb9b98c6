#include "app/pages/versus/MatchPage.h"

#include "app/audio/SoundPlayer.h"
#include "app/pages/common/MatchPanel.h"
#include "app/pages/common/MatchText.h"
#include "app/pages/solo/Cards.h"

namespace beansnake {

using Phase = GameModel::Phase;

MatchPage::MatchPage(const Settings &settings, SoundPlayer &sounds, Match match, std::uint64_t seed)
    : BoardPage(settings, maxSnakes)
    , m_sounds(sounds)
    , m_match(std::move(match))
    , m_seeds(seed)
    , m_panel(new MatchPanel(settings, m_match, false))
{
    setPanel(m_panel);
    connect(m_panel, &MatchPanel::requested, this, &MatchPage::request);
    setUpRound();
}

MatchPage::~MatchPage()
{
    releaseModel();
}

void MatchPage::request(PlayRequest request)
{
    if (request == PlayRequest::WatchReplay && !m_match.isOver())
        return;
    BoardPage::request(request);
    if (request == PlayRequest::Restart) {
        m_match.rounds.clear();
        setUpRound();
    } else if (request == PlayRequest::NextRound) {
        setUpRound();
        model().startAfterCountdown();
    }
}

std::optional<Card> MatchPage::currentCard() const
{
    if (isMenuOpen())
        return MatchText::menu();
    switch (model().phase()) {
    case Phase::Ready:
        return MatchText::ready(m_match);
    case Phase::Countdown:
        return MatchText::countdown(m_match, model().countdown());
    case Phase::Paused:
        return Cards(preferences()).paused();
    case Phase::Finished:
        return MatchText::result(m_match, model().game(), preferences().keys);
    case Phase::Running:
        break;
    }
    return m_round->isHurried() ? std::optional(MatchText::hurried()) : std::nullopt;
}

void MatchPage::press(KeyAction action)
{
    const Phase phase = model().phase();
    const bool goesOn = action.key == GameKey::Enter || action.key == GameKey::PauseOrRetry;
    if (action.key == GameKey::Steer) {
        if (const auto snake = snakeOf(action.keySet))
            m_round->steer(*snake, action.direction);
    } else if (goesOn && phase == Phase::Ready && !isMenuOpen()) {
        model().startAfterCountdown();
    } else {
        BoardPage::press(goesOn && phase == Phase::Finished ? KeyAction{GameKey::Enter} : action);
    }
}

std::optional<Direction> MatchPage::bound(int keySet) const
{
    const std::optional<int> snake = snakeOf(keySet);
    return snake ? std::optional(m_round->bound(*snake)) : std::nullopt;
}

int MatchPage::swipingKeySet() const
{
    const auto person = std::ranges::find_if(m_match.players, isPerson);
    return person != m_match.players.end() ? static_cast<int>(*person) : 0;
}

std::optional<int> MatchPage::snakeOf(int keySet) const
{
    const qsizetype index = m_match.players.indexOf(static_cast<Player>(keySet));
    return index < 0 ? std::nullopt : std::optional(static_cast<int>(index));
}

void MatchPage::setUpRound()
{
    const std::unique_ptr<VersusRound> previous =
        std::exchange(m_round, std::make_unique<VersusRound>(m_match, m_seeds.next()));
    // Before the panel and the card hear of it.
    connect(&model(), &GameModel::phaseChanged, this, [this](Phase phase) {
        if (phase != Phase::Finished)
            return;
        m_match.rounds.append(m_round->result());
        if (m_match.isOver())
            emit matchEnded(m_match);
    });
    connect(&model(), &GameModel::stepped, this, [this](const Step &step) {
        if (std::ranges::any_of(step.snakes, &SnakeStep::crashed))
            showCard();
    });
    m_panel->showRound(static_cast<int>(m_match.rounds.size()), model());
    m_sounds.listenTo(model());
    showModel(model());
}

} // namespace beansnake

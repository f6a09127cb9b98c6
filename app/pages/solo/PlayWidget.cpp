#include "app/pages/solo/PlayWidget.h"

#include "app/board/BoardView.h"
#include "app/pages/common/SidePanel.h"
#include "app/pages/replay/ReplayBar.h"
#include "app/pages/solo/Cards.h"

namespace beansnake {

using Phase = GameModel::Phase;

PlayWidget::PlayWidget(const Settings &settings)
    : BoardPage(settings, KeyMap::soloKeySets)
    , m_panel(new SidePanel(settings))
{
    setPanel(m_panel);
    connect(m_panel, &SidePanel::requested, this, &PlayWidget::request);
    m_takeName = [this](const QString &name) {
        m_standing.wantsName = false;
        emit nameGiven(name);
    };
}

PlayWidget::~PlayWidget()
{
    releaseModel();
}

void PlayWidget::setSession(std::unique_ptr<PlaySession> session, Briefing briefing)
{
    const std::unique_ptr<PlaySession> previous = std::exchange(m_session, std::move(session));
    m_briefing = std::move(briefing);
    m_isKept = false;
    GameModel &model = m_session->model();
    m_panel->setSession(*m_session, m_briefing);
    if (m_briefing.purpose == Briefing::Purpose::Watch) {
        if (m_replayBar == nullptr)
            addBelowBoard(m_replayBar = new ReplayBar);
        m_replayBar->setSession(*m_session);
    }

    connect(&model, &GameModel::phaseChanged, this, [this] { m_isKept = false; });
    showModel(model);
    connect(&model, &GameModel::phaseChanged, this, [this] {
        emit stateChanged();
        if (m_session->game().state() == GameState::Won)
            emit won(m_session->replay().moves);
    });
    connect(&model, &GameModel::stepped, this, &PlayWidget::stateChanged);
    connect(&m_session->advisor(), &Advisor::solutionChanged, this, &PlayWidget::showCard);
    const auto showAdvice = [this] {
        showRoute();
        setMenuOpen(false);
        emit stateChanged();
    };
    connect(&m_session->advisor(), &Advisor::hintChanged, this, showAdvice);
    connect(m_session.get(), &PlaySession::pilotChanged, this, showAdvice);
    connect(m_session.get(), &PlaySession::planChanged, this, &PlayWidget::showRoute);
    emit sessionChanged();
    emit stateChanged();
}

void PlayWidget::setStanding(const Standing &standing)
{
    m_standing = standing;
    m_panel->setBestScore(standing.bestScore);
    if (m_session->model().phase() == Phase::Finished)
        showCard();
}

void PlayWidget::presentAsKept()
{
    m_isKept = true;
    showCard();
}

void PlayWidget::request(PlayRequest request)
{
    BoardPage::request(request);
    if (request == PlayRequest::Hint)
        m_session->askForHint();
    else if (request == PlayRequest::Undo)
        m_session->undo();
    else if (request == PlayRequest::Autopilot)
        m_session->setPiloted(!m_session->isPiloted());
    else if (request == PlayRequest::FastForward)
        m_session->fastForward();
}

std::optional<Card> PlayWidget::currentCard() const
{
    const GameModel &model = m_session->model();
    const Cards cards(preferences());
    if (m_replayBar != nullptr)
        return m_briefing.replay ? std::nullopt : Cards::withoutSolution(m_session->advisor());
    if (isMenuOpen())
        return Cards::menu(model.phase());
    if (auto card = cards.advice(*m_session))
        return card;

    switch (model.phase()) {
    case Phase::Ready:
        return cards.ready(model, m_briefing);
    case Phase::Paused:
        return m_isKept ? cards.kept() : cards.paused();
    case Phase::Countdown:
        return Cards::countdown(model.countdown());
    case Phase::Running:
        return std::nullopt;
    case Phase::Finished:
        break;
    }
    Card result = cards.result(*m_session, m_briefing, m_standing);
    if (m_standing.wantsName)
        result.takeName = m_takeName;
    return result;
}

void PlayWidget::press(KeyAction action)
{
    GameModel &model = m_session->model();
    const GameKey key = action.key;
    const bool retries = key == GameKey::PauseOrRetry && model.phase() == Phase::Finished;
    if (key == GameKey::Escape && m_briefing.purpose != Briefing::Purpose::Solo)
        request(PlayRequest::Leave);
    else if (m_replayBar != nullptr && key != GameKey::Restart)
        m_replayBar->press(action);
    else if (retries || (key == GameKey::Restart && (m_replayBar != nullptr || !model.isTicking())))
        request(PlayRequest::Restart);
    else if (key == GameKey::Steer) {
        if (!isMenuOpen())
            m_session->steer(action.direction);
    } else if (key == GameKey::Hint)
        request(PlayRequest::Hint);
    else if (key == GameKey::Undo)
        request(PlayRequest::Undo);
    else if (key == GameKey::Autopilot)
        request(PlayRequest::Autopilot);
    else if (key == GameKey::FastForward)
        request(PlayRequest::FastForward);
    else if (key == GameKey::Faster || key == GameKey::Slower)
        model.setSpeed(model.game().speed() + (key == GameKey::Faster ? 1 : -1));
    else if (key == GameKey::StartingSpeed)
        model.setSpeed(model.game().level().speed);
    else
        BoardPage::press(action);
}

bool PlayWidget::takesRepeats(KeyAction action) const
{
    return m_replayBar != nullptr && ReplayBar::takesRepeats(action);
}

std::optional<Direction> PlayWidget::bound(int /*keySet*/) const
{
    return m_replayBar != nullptr ? std::nullopt : std::optional(m_session->bound());
}

void PlayWidget::showRoute()
{
    const Game &game = m_session->game();
    const Moves moves =
        m_session->isPiloted() ? m_session->plannedMoves() : m_session->advisor().hintedMoves();
    if (moves.isEmpty())
        board().showRoute({});
    else
        board().showRoute(m_session->isPiloted() ? Route::toNextBean(game, moves)
                                                 : Route::of(game, moves));
}

} // namespace beansnake

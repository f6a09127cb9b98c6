#include "app/play/PlayWidget.h"

#include "app/play/BoardView.h"
#include "app/play/CardWidget.h"
#include "app/play/PlayStyle.h"
#include "app/play/ReplayBar.h"
#include "app/play/SidePanel.h"

#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>

namespace beansnake {

using Phase = GameModel::Phase;

PlayWidget::PlayWidget(const Theme &theme, QWidget *parent)
    : QWidget(parent)
    , m_board(new BoardView(theme))
    , m_boardColumn(new QVBoxLayout)
    , m_panel(new SidePanel(theme))
{
    setObjectName("play");
    setAttribute(Qt::WA_StyledBackground);
    setStyleSheet(playStyleSheet(theme));
    // Input methods stay off, which lets WASD through while one is active.
    setFocusPolicy(Qt::StrongFocus);

    m_board->setMinimumSize(360, 200);
    m_board->viewport()->installEventFilter(this);
    m_boardColumn->addWidget(m_board);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(16, 12, 20, 12);
    layout->setSpacing(20);
    layout->addLayout(m_boardColumn, 1);
    layout->addWidget(m_panel);
    connect(m_panel, &SidePanel::requested, this, &PlayWidget::request);
}

PlayWidget::~PlayWidget()
{
    // They look at the session, which would otherwise go first.
    delete m_replayBar;
    delete m_panel;
    delete m_board;
}

void PlayWidget::setSession(std::unique_ptr<PlaySession> session, Briefing briefing)
{
    const std::unique_ptr<PlaySession> previous = std::exchange(m_session, std::move(session));
    m_briefing = std::move(briefing);
    const GameModel &model = m_session->model();
    m_board->setModel(model);
    m_panel->setSession(*m_session, m_briefing);
    connect(&m_session->advisor(), &Advisor::hintChanged, this, &PlayWidget::showHint);
    connect(&m_session->advisor(), &Advisor::solutionChanged, this, &PlayWidget::showCard);
    connect(&model, &GameModel::countdownChanged, this, &PlayWidget::showCard);
    connect(&model, &GameModel::phaseChanged, this, [this](Phase phase) {
        m_resultGuard.setRemainingTime(phase == Phase::Finished ? resultGuardMs : 0);
        m_isKept = false;
        setMenuOpen(false);
        emit stateChanged();
        if (m_session->game().state() == GameState::Won)
            emit won(m_session->replay().moves);
    });
    connect(&model, &GameModel::stepped, this, &PlayWidget::stateChanged);
    if (m_briefing.purpose == Briefing::Purpose::Watch) {
        if (m_replayBar == nullptr)
            m_boardColumn->addWidget(m_replayBar = new ReplayBar);
        m_replayBar->setSession(*m_session);
    }
    m_resultGuard = {};
    m_isKept = false;
    setMenuOpen(false);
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

void PlayWidget::pause()
{
    if (m_session)
        m_session->model().pause();
}

void PlayWidget::togglePause()
{
    request(m_session->model().phase() == Phase::Paused ? PlayRequest::Resume : PlayRequest::Pause);
}

bool PlayWidget::event(QEvent *event)
{
    switch (event->type()) {
    case QEvent::FocusOut:
    case QEvent::WindowDeactivate:
    case QEvent::Hide:
        pause();
        break;
    case QEvent::LanguageChange:
        if (m_session)
            showCard();
        break;
    default:
        break;
    }
    return QWidget::event(event);
}

bool PlayWidget::eventFilter(QObject *watched, QEvent *event)
{
    // Queued, so that the board has found its new cell size.
    if (event->type() == QEvent::Resize)
        QMetaObject::invokeMethod(this, &PlayWidget::placeCard, Qt::QueuedConnection);
    return QWidget::eventFilter(watched, event);
}

void PlayWidget::keyPressEvent(QKeyEvent *event)
{
    const std::optional<GameKey> key = gameKeyOf(*event);
    if (!key || !m_session)
        QWidget::keyPressEvent(event);
    else if (qobject_cast<QLineEdit *>(focusWidget()) != nullptr)
        setFocus(); // Enter or Esc has ended the typing of a name
    else if (key == GameKey::Escape && m_briefing.purpose != Briefing::Purpose::Solo)
        emit left();
    else if (m_replayBar != nullptr && (directionOf(*key) || !event->isAutoRepeat()))
        pressWhileWatching(*key);
    else if (!event->isAutoRepeat() && (m_resultGuard.hasExpired() || key == GameKey::Undo))
        press(*key);
}

void PlayWidget::pressWhileWatching(GameKey key)
{
    constexpr int longStep = 20;
    constexpr std::array stepsByDirection{longStep, 1, -longStep, -1};
    if (const auto direction = directionOf(key))
        m_replayBar->stepBy(stepsByDirection[static_cast<int>(*direction)]);
    else if (key == GameKey::Space || key == GameKey::Pause || key == GameKey::Enter)
        m_replayBar->togglePlaying();
    else if (key == GameKey::Faster || key == GameKey::Slower)
        m_replayBar->changePace(key == GameKey::Faster ? 1 : -1);
    else if (key == GameKey::StartingSpeed)
        m_replayBar->changePace(0);
    else if (key == GameKey::Restart)
        request(PlayRequest::Restart);
}

void PlayWidget::press(GameKey key)
{
    GameModel &model = m_session->model();
    const bool finished = model.phase() == Phase::Finished;
    switch (key) {
    case GameKey::Space:
    case GameKey::Pause:
        if (finished && key == GameKey::Space)
            request(PlayRequest::Restart);
        else
            togglePause();
        break;
    case GameKey::Enter:
        pressFirstButton();
        break;
    case GameKey::Escape:
        if (m_menuOpen) {
            request(PlayRequest::Resume);
        } else {
            pause();
            setMenuOpen(true);
        }
        break;
    case GameKey::Restart:
        if (!model.isTicking())
            request(PlayRequest::Restart);
        break;
    case GameKey::Hint:
        request(PlayRequest::Hint);
        break;
    case GameKey::Undo:
        request(PlayRequest::Undo);
        break;
    case GameKey::Watch:
        if (finished)
            request(PlayRequest::WatchReplay);
        break;
    case GameKey::Faster:
        model.setSpeed(model.game().speed() + 1);
        break;
    case GameKey::Slower:
        model.setSpeed(model.game().speed() - 1);
        break;
    case GameKey::StartingSpeed:
        model.setSpeed(model.game().level().speed);
        break;
    default:
        if (!m_menuOpen)
            m_session->steer(*directionOf(key));
    }
}

void PlayWidget::pressFirstButton()
{
    if (m_card != nullptr && !m_card->card().buttons.isEmpty())
        request(m_card->card().buttons.first().request);
    else if (m_session->model().phase() == Phase::Paused)
        request(PlayRequest::Resume);
}

void PlayWidget::request(PlayRequest request)
{
    if (request == PlayRequest::Pause) {
        pause();
    } else if (request == PlayRequest::Resume) {
        setMenuOpen(false);
        m_session->model().resume();
    } else if (request == PlayRequest::Hint) {
        m_session->advisor().askForHint();
    } else if (request == PlayRequest::Undo) {
        m_session->undo();
    } else if (request == PlayRequest::Leave) {
        emit left();
    } else {
        emit requested(request);
    }
}

void PlayWidget::showHint()
{
    const Moves moves = m_session->advisor().hintedMoves();
    m_board->showRoute(moves.isEmpty() ? Route() : Route::of(m_session->game(), moves));
    setMenuOpen(false);
}

void PlayWidget::setMenuOpen(bool open)
{
    m_menuOpen = open;
    showCard();
}

std::optional<Card> PlayWidget::currentCard() const
{
    const GameModel &model = m_session->model();
    if (m_replayBar != nullptr)
        return m_briefing.replay ? std::nullopt : Cards::withoutSolution(m_session->advisor());
    if (m_menuOpen)
        return Cards::menu(model.phase());
    if (const auto card = Cards::hint(*m_session))
        return card;
    switch (model.phase()) {
    case Phase::Ready:
        return Cards::ready(model, m_briefing);
    case Phase::Paused:
        return m_isKept ? Cards::kept() : Cards::paused();
    case Phase::Countdown:
        return Cards::countdown(model.countdown());
    case Phase::Finished:
        return Cards::result(*m_session, m_briefing, m_standing);
    case Phase::Running:
        break;
    }
    return std::nullopt;
}

void PlayWidget::showCard()
{
    if (CardWidget *old = std::exchange(m_card, nullptr)) {
        if (old->isAncestorOf(focusWidget()))
            setFocus();
        // Later, because one of its buttons may be what brought us here.
        old->hide();
        old->deleteLater();
    }
    const std::optional<Card> card = currentCard();
    if (!card)
        return;
    m_card = new CardWidget(*card, this);
    connect(m_card, &CardWidget::requested, this, &PlayWidget::request);
    connect(m_card, &CardWidget::nameGiven, this, [this](const QString &name) {
        m_standing.wantsName = false;
        emit nameGiven(name);
    });
    placeCard();
    m_card->show();
    if (m_menuOpen)
        m_card->focusButtons();
}

void PlayWidget::placeCard()
{
    if (m_card == nullptr)
        return;
    const Snake &snake = m_session->game().player();
    QRect spot = m_board->cellRect(snake.head());
    if (snake.crashCause != Obstacle::None)
        spot |= m_board->cellRect(snake.crashCell);
    const int margin = std::max(30, m_board->cellRect({}).width());
    const QRect area(m_board->pos(), QSize(m_board->width(), height() - 2 * m_board->y()));
    m_card->placeIn(area,
                    spot.translated(m_board->pos()).adjusted(-margin, -margin, margin, margin));
    // The room for the ready banner stays all game, so that the board never jumps.
    if ((m_isKept || m_session->model().phase() == Phase::Ready) && m_card->card().isBanner
        && m_session->advisor().hint() == Advisor::Hint::None)
        m_boardColumn->setContentsMargins(0, 0, 0, m_card->height() + 6);
}

} // namespace beansnake

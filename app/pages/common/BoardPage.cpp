#include "app/pages/common/BoardPage.h"

#include "app/board/BoardView.h"
#include "app/input/Swipes.h"
#include "app/pages/common/CardWidget.h"
#include "app/pages/common/PlayStyle.h"
#include "core/ui/Retranslator.h"

#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>

namespace beansnake {

using Phase = GameModel::Phase;

namespace {

/// Nobody hits these by accident while steering.
bool isDeliberate(GameKey key)
{
    return key == GameKey::Undo || key == GameKey::Escape;
}

} // namespace

BoardPage::BoardPage(const Settings &settings, int keySets)
    : m_settings(settings)
    , m_keySets(keySets)
    , m_board(new BoardView(settings.appearance()))
    , m_boardColumn(new QVBoxLayout)
{
    styleAsPage(*this, settings.appearance());
    // Input methods stay off, which lets WASD through while one is active.
    setFocusPolicy(Qt::StrongFocus);
    m_board->setMinimumSize(360, 200);
    m_board->viewport()->installEventFilter(this);
    m_boardColumn->addWidget(m_board);

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(16, 12, 20, 12);
    layout->setSpacing(20);
    layout->addLayout(m_boardColumn, 1);
    auto *swipes = new Swipes(m_board->viewport());
    connect(swipes, &Swipes::swiped, this, [this](Direction direction) {
        setFocus();
        press({GameKey::Steer, swipingKeySet(), direction});
    });
    connect(swipes, &Swipes::tapped, this, [this] {
        if (m_model->phase() == Phase::Paused
            || (m_model->phase() == Phase::Ready && m_model->game().isVersus()))
            press({GameKey::PauseOrRetry});
    });
    (new Retranslator(this))->add([this] {
        setAccessibleName(tr("Game"));
        showCard();
    });
    connect(&settings, &Settings::controlsChanged, this, &BoardPage::showCard);
}

void BoardPage::pause()
{
    if (m_model)
        m_model->pause();
}

void BoardPage::request(PlayRequest request)
{
    // A button that was reached with Tab would keep the arrow keys.
    if (isAncestorOf(focusWidget()))
        setFocus();
    if (request == PlayRequest::PauseOrResume && m_model->phase() != Phase::Paused) {
        pause();
    } else if (request == PlayRequest::PauseOrResume || request == PlayRequest::Resume) {
        setMenuOpen(false);
        m_model->resume();
    } else if (request == PlayRequest::Leave) {
        emit left();
    } else {
        emit requested(request);
    }
}

void BoardPage::setPanel(QWidget *panel)
{
    layout()->addWidget(panel);
}

void BoardPage::addBelowBoard(QWidget *bar)
{
    m_boardColumn->addWidget(bar);
}

void BoardPage::showModel(GameModel &model)
{
    m_model = &model;
    m_board->setModel(model);
    connect(&model, &GameModel::countdownChanged, this, &BoardPage::showCard);
    connect(&model, &GameModel::phaseChanged, this, [this](Phase phase) {
        m_resultGuard.setRemainingTime(phase == Phase::Finished ? resultGuardMs : 0);
        setMenuOpen(false);
    });
    m_resultGuard = {};
    setMenuOpen(false);
}

void BoardPage::releaseModel()
{
    m_model = nullptr;
    m_card = nullptr;
    qDeleteAll(findChildren<QWidget *>(Qt::FindDirectChildrenOnly));
}

void BoardPage::setMenuOpen(bool open)
{
    m_isMenuOpen = open;
    showCard();
}

void BoardPage::showCard()
{
    if (CardWidget *old = std::exchange(m_card, nullptr)) {
        if (old->isAncestorOf(focusWidget()))
            setFocus();
        // Later, because one of its buttons may be what brought us here.
        old->hide();
        old->deleteLater();
    }
    const std::optional<Card> card = m_model ? currentCard() : std::nullopt;
    if (!card)
        return;
    m_card = new CardWidget(*card, this);
    connect(m_card, &CardWidget::requested, this, &BoardPage::request);
    m_card->followInTabOrder(this);
    setAccessibleDescription(card->title + u'\n' + card->text);
    placeCard();
    m_card->show();
    if (m_isMenuOpen)
        m_card->focusButtons();
}

void BoardPage::press(KeyAction action)
{
    const bool isOver = m_model->phase() == Phase::Finished;
    const bool hasButton = m_card != nullptr && !m_card->card().buttons.isEmpty();
    if (action.key == GameKey::Enter && hasButton)
        request(m_card->card().buttons.first().request);
    else if (action.key == GameKey::Enter || (action.key == GameKey::Escape && m_isMenuOpen))
        request(PlayRequest::Resume);
    else if (action.key == GameKey::Pause || action.key == GameKey::PauseOrRetry)
        request(PlayRequest::PauseOrResume);
    else if (action.key == GameKey::Watch && isOver)
        request(PlayRequest::WatchReplay);

    else if (action.key == GameKey::Escape) {
        pause();
        setMenuOpen(true);
    }
}

bool BoardPage::event(QEvent *event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::FocusOut || type == QEvent::WindowDeactivate || type == QEvent::Hide)
        pause();

    return QWidget::event(event);
}

bool BoardPage::eventFilter(QObject *watched, QEvent *event)
{
    // Queued, so that the board has found its new cell size.
    if (event->type() == QEvent::Resize)
        QMetaObject::invokeMethod(this, &BoardPage::placeCard, Qt::QueuedConnection);
    return QWidget::eventFilter(watched, event);
}

void BoardPage::keyPressEvent(QKeyEvent *event)
{
    const std::optional<KeyAction> action = actionOf(*event);
    // The letters that do something on a result begin a name only as capitals.
    const bool isCommand =
        action
        && (action->key == GameKey::Restart || action->key == GameKey::Undo
            || action->key == GameKey::Watch || action->key == GameKey::PauseOrRetry);
    if (m_card != nullptr && m_resultGuard.hasExpired() && !event->isAutoRepeat()
        && (!isCommand || event->modifiers() == Qt::ShiftModifier)
        && m_card->beginName(event->text()))
        return;
    if (!action || !m_model)
        QWidget::keyPressEvent(event);
    else if (qobject_cast<QLineEdit *>(focusWidget()) != nullptr)
        setFocus(); // Enter or Esc has ended the typing of a name
    else if (takesRepeats(*action)
             || (!event->isAutoRepeat()
                 && (m_resultGuard.hasExpired() || isDeliberate(action->key))))
        press(*action);
}

std::optional<KeyAction> BoardPage::actionOf(const QKeyEvent &event) const
{
    std::optional<KeyAction> action = preferences().keys.lookUp(event, m_keySets);
    if (!action || action->key != GameKey::Steer || !preferences().steersWithTwoKeys)
        return action;
    if (const std::optional<Direction> way = bound(action->keySet)) {
        if (action->direction == Direction::Down)
            return std::nullopt;
        action->direction =
            allDirections[(static_cast<int>(*way) + static_cast<int>(action->direction)) % 4];
    }
    return action;
}

void BoardPage::placeCard()
{
    if (m_card == nullptr)
        return;
    const int margin = std::max(30, m_board->cellRect({}).width());
    const auto around = [&](Cell cell) {
        return m_board->cellRect(cell)
            .translated(m_board->pos())
            .adjusted(-margin, -margin, margin, margin);
    };
    const Game &game = m_model->game();
    QRegion spots;
    for (const Snake &snake : game.snakes()) {
        if (!snake.isAlive() && game.stepsSinceCrash(snake) == 0)
            spots += around(snake.head()) | around(snake.crashCell);
        else if (snake.isAlive())
            spots += around(snake.head());
    }
    const QRect area(m_board->pos(), QSize(m_board->width(), height() - 2 * m_board->y()));
    m_card->placeIn(area, spots);
    if (m_card->card().keepsItsRoom)
        m_boardColumn->setContentsMargins(0, 0, 0, m_card->height() + 6);
}

} // namespace beansnake

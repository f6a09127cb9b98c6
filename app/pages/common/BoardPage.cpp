#include "app/pages/common/BoardPage.h"

#include "app/audio/SoundPlayer.h"
#include "app/board/BoardView.h"
#include "app/input/Swipes.h"
#include "app/pages/common/CardWidget.h"
#include "app/pages/common/PlayStyle.h"
#include "core/ui/Retranslator.h"

#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>

namespace beansnake {

using Phase = GameModel::Phase;

namespace {

/// Nobody hits these by accident while steering.
bool isDeliberate(GameKey key)
{
    return key == GameKey::Undo || key == GameKey::Escape;
}

} // namespace

BoardPage::BoardPage(const Settings &settings, SoundPlayer &sounds, int keySets)
    : m_settings(settings)
    , m_sounds(sounds)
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
    followSwipes();

    const auto resume = [this] {
        setMenuOpen(false);
        model().resume();
    };
    offer(PageAction::Resume, resume,
          [this] { return m_isMenuOpen || model().phase() == Phase::Paused; });
    offer(
        PageAction::PauseOrResume,
        [this, resume] { model().phase() == Phase::Paused ? resume() : pause(); },
        [this] { return model().phase() != Phase::Ready && model().phase() != Phase::Finished; });

    const auto showTexts = [this] {
        setAccessibleName(tr("Game"));
        if (m_session)
            setMenuOpen(m_isMenuOpen);
    };
    (new Retranslator(this))->add(showTexts);
    connect(&settings, &Settings::controlsChanged, this, showTexts);
}

void BoardPage::addBelowBoard(QWidget *bar)
{
    m_boardColumn->addWidget(bar);
}

QPushButton *BoardPage::newButton(const char *name, PageAction action,
                                  std::function<QString()> text)
{
    QPushButton *button = newPageButton(name);
    connect(button, &QPushButton::clicked, this, [this, action] { perform(action); });
    connect(this, &Page::changed, button, [this, button, action, text = std::move(text)] {
        button->setText(text());
        button->setVisible(offers(action) && !button->text().isEmpty());
        button->setEnabled(can(action));
    });
    return button;
}

QPushButton *BoardPage::newPauseButton()
{
    return newButton("pause", PageAction::PauseOrResume, [this] {
        return model().phase() == Phase::Paused ? tr("Resume") : tr("Pause");
    });
}

void BoardPage::showSession(const std::shared_ptr<Session> &session)
{
    m_session = session;
    m_board->setModel({session, &model()});
    m_sounds.listenTo(model());
    connect(&model(), &GameModel::countdownChanged, this, &BoardPage::showCard);
    connect(&model(), &GameModel::phaseChanged, this, [this] { setMenuOpen(false); });
    setMenuOpen(false);
}

void BoardPage::setMenuOpen(bool open)
{
    m_isMenuOpen = open;
    showCard();
    emit changed();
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
    std::optional<Card> card = currentCard();
    if (!card)
        return;
    for (QList<CardButton> *buttons : {&card->buttons, &card->minorButtons})
        buttons->removeIf([this](const CardButton &button) { return !offers(button.action); });
    m_card = new CardWidget(*card, this);
    connect(m_card, &CardWidget::requested, this, &Page::perform);
    m_card->followInTabOrder(this);
    setAccessibleDescription(card->title + u'\n' + card->text);
    placeCard();
    m_card->show();
    if (m_isMenuOpen)
        m_card->focusButtons();
}

void BoardPage::press(KeyAction action)
{
    static const QMap<GameKey, PageAction> actions{
        {GameKey::Pause, PageAction::PauseOrResume},
        {GameKey::PauseOrRetry, PageAction::PauseOrResume},
        {GameKey::Hint, PageAction::Hint},
        {GameKey::Undo, PageAction::Undo},
        {GameKey::Watch, PageAction::WatchReplay},
        {GameKey::Autopilot, PageAction::Autopilot},
        {GameKey::FastForward, PageAction::FastForward},
        {GameKey::Enter, PageAction::Resume},
        {GameKey::Escape, PageAction::Resume}};
    if (action.key == GameKey::Steer) {
        if (const std::optional<int> seat = seatOf(action.keySet); seat && !m_isMenuOpen)
            m_session->steer(action.direction, *seat);
    } else if (action.key == GameKey::Enter && m_card != nullptr
               && !m_card->card().buttons.isEmpty()) {
        perform(m_card->card().buttons.first().action);
    } else if (action.key == GameKey::Escape && !m_isMenuOpen) {
        pause();
        setMenuOpen(true);
    } else if (actions.contains(action.key)) {
        perform(actions[action.key]);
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
    const bool isGuarded =
        model().phase() == Phase::Finished && model().msInPhase() < resultGuardMs;
    // The letters that do something on a result begin a name only as capitals.
    const bool isCommand =
        action
        && (action->key == GameKey::Restart || action->key == GameKey::Undo
            || action->key == GameKey::Watch || action->key == GameKey::PauseOrRetry);
    if (m_card != nullptr && !isGuarded && !event->isAutoRepeat()
        && (!isCommand || event->modifiers() == Qt::ShiftModifier)
        && m_card->beginName(event->text()))
        return;
    if (!action)
        QWidget::keyPressEvent(event);
    else if (qobject_cast<QLineEdit *>(focusWidget()) != nullptr)
        setFocus(); // Enter or Esc has ended the typing of a name
    else if (takesRepeats(*action)
             || (!event->isAutoRepeat() && (!isGuarded || isDeliberate(action->key))))
        press(*action);
}

std::optional<KeyAction> BoardPage::actionOf(const QKeyEvent &event) const
{
    std::optional<KeyAction> action = keys().lookUp(event, m_keySets);
    if (!action || action->key != GameKey::Steer || !m_settings.preferences().steersWithTwoKeys)
        return action;
    if (const std::optional<int> seat = seatOf(action->keySet)) {
        if (action->direction == Direction::Down)
            return std::nullopt;
        action->direction = allDirections[(static_cast<int>(m_session->bound(*seat))
                                           + static_cast<int>(action->direction))
                                          % 4];
    }
    return action;
}

void BoardPage::followSwipes()
{
    auto *swipes = new Swipes(m_board->viewport());
    connect(swipes, &Swipes::swiped, this, [this](Direction direction) {
        // It stands for the keys of the first person.
        int keySet = 0;
        for (int other = 1; other < m_keySets; ++other)
            keySet = seatOf(other).value_or(maxSnakes) < seatOf(keySet).value_or(maxSnakes)
                         ? other
                         : keySet;
        setFocus();
        press({GameKey::Steer, keySet, direction});
    });
    connect(swipes, &Swipes::tapped, this, [this] {
        if (model().phase() == Phase::Paused
            || (model().phase() == Phase::Ready && model().game().isVersus()))
            press({GameKey::PauseOrRetry});
    });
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
    const Game &game = model().game();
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

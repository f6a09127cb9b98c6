#include "app/pages/common/BoardPage.h"

#include "app/audio/SoundPlayer.h"
#include "app/board/BoardView.h"
#include "app/input/Swipes.h"
#include "app/pages/common/CardWidget.h"
#include "app/pages/common/PlayStyle.h"
#include "core/art/Backdrops.h"
#include "core/ui/Retranslator.h"

#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLabel>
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
    : Page(settings.appearance())
    , m_settings(settings)
    , m_sounds(sounds)
    , m_keySets(keySets)
    , m_board(new BoardView(settings.appearance()))
    , m_boardColumn(new QVBoxLayout)
    , m_reminder(newPageLabel("note", "reminder"))
{
    look().setBackdrop(foliagePicture);
    connect(&look(), &PageLook::backdropChanged, m_board, &BoardView::setBackdrop);
    // Input methods stay off, which lets WASD through while one is active.
    setFocusPolicy(Qt::StrongFocus);
    m_board->setMinimumSize(360, 200);
    m_board->viewport()->installEventFilter(this);
    m_boardColumn->setSpacing(2);
    m_boardColumn->addWidget(m_board, 1);
    m_boardColumn->addWidget(m_reminder);
    QSizePolicy keepsItsRoom = m_reminder->sizePolicy();
    keepsItsRoom.setRetainSizeWhenHidden(true);
    m_reminder->setSizePolicy(keepsItsRoom);
    m_reminder->setAlignment(Qt::AlignBottom | Qt::AlignHCenter);

    auto *layout = new QHBoxLayout(this);
    followUnit(*m_reminder, [this, layout] {
        layout->setContentsMargins(units(*this), units(*this, 0.8), units(*this),
                                   units(*this, 0.6));
        layout->setSpacing(units(*this));
        keepRoom(0);
    });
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

    offer(PageAction::Menu, [this] {
        pause();
        setMenuOpen(true);
    });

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
    m_boardColumn->insertWidget(1, bar);
    m_cardRoom = 0;
    keepRoom(0);
}

void BoardPage::setKeyReminder(const QString &text, bool withSpeedKeys)
{
    const QString faster = keys().name(GameKey::Faster);
    const QString slower = keys().name(GameKey::Slower);
    const QString speed = keys().padInUse()
                              ? tr("%1 faster · %2 slower").arg(faster, slower)
                              : tr("%1 faster · %2 slower · %3 resets")
                                    .arg(faster, slower, keys().name(GameKey::StartingSpeed));
    m_reminder->setText(withSpeedKeys ? text + " · " + speed : text);
}

PageButton *BoardPage::newButton(const char *name, PageAction action, Symbol symbol,
                                 std::function<QString()> text)
{
    auto *button = new PageButton(name, PageButton::Kind::Icon, symbol);
    connect(button, &QPushButton::clicked, this, [this, action] { perform(action); });
    connect(this, &Page::changed, button, [this, button, action, text = std::move(text)] {
        button->setText(text());
        button->setVisible(offers(action) && !button->text().isEmpty());
        button->setEnabled(can(action));
    });
    return button;
}

PageButton *BoardPage::newPauseButton(const Test &isShown)
{
    const auto isPaused = [this] { return model().phase() == Phase::Paused; };
    PageButton *button = newButton("pause", PageAction::PauseOrResume, Symbol::Pause, [=] {
        return isShown && !isShown() ? QString() : isPaused() ? tr("Resume") : tr("Pause");
    });
    connect(this, &Page::changed, button,
            [=] { button->setSymbol(isPaused() ? Symbol::Play : Symbol::Pause); });
    return button;
}

PageButton *BoardPage::newMenuButton()
{
    return newButton("menu", PageAction::Menu, Symbol::Menu, [] { return tr("Menu"); });
}

void BoardPage::showSession(const std::shared_ptr<Session> &session)
{
    m_session = session;
    m_cardRoom = std::min(m_cardRoom, usualCardRoom);
    keepRoom(0);
    m_board->setModel({session, &model()},
                      session->ghost() ? std::shared_ptr<const Ghost>(session, &*session->ghost())
                                       : nullptr);
    look().setScenery(model().game().level().scenery());
    m_sounds.listenTo(model());
    connect(session.get(), &Session::refused, m_board, &BoardView::shakeHead);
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
    m_reminder->show();
    if (!card)
        return;
    card->buttons.removeIf([this](const CardButton &button) { return !can(button.action); });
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
        perform(PageAction::Menu);
    } else if (actions.contains(action.key)) {
        perform(actions[action.key]);
    }
}

bool BoardPage::event(QEvent *event)
{
    const QEvent::Type type = event->type();
    if (type == PadEvent::kind)
        event->setAccepted(takePad(*static_cast<PadEvent *>(event)));
    if (type == QEvent::FocusOut || type == QEvent::WindowDeactivate || type == QEvent::Hide)
        pause();
    if (type == QEvent::Hide && m_isMenuOpen && !event->spontaneous())
        setMenuOpen(false);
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
    if (!action)
        QWidget::keyPressEvent(event);
    else if (qobject_cast<QLineEdit *>(focusWidget()) != nullptr)
        setFocus(); // Enter or Esc has ended the typing of a name
    else
        pressIfMeant(*action, event->isAutoRepeat());
}

bool BoardPage::takePad(const PadEvent &event)
{
    std::optional<KeyAction> action = KeyMap::lookUp(event.input);
    if (!action) {
        pause();
        return true;
    }
    const bool hasButtons = m_card != nullptr && !m_card->card().buttons.isEmpty();
    const bool isChoosing = hasButtons && (m_isMenuOpen || model().phase() == Phase::Finished);
    if (isChoosing && (isDirection(event.input) || event.input == PadInput::A)) {
        if (isGuarded())
            return true;
        if (!m_card->isAncestorOf(focusWidget()))
            m_card->focusButtons();
        return false;
    }
    if (event.input == PadInput::B && m_isMenuOpen)
        action->key = GameKey::Escape;
    else if (event.input == PadInput::Start && model().phase() == Phase::Paused)
        action->key = GameKey::Pause;
    else if (event.input == PadInput::RightShoulder && m_session->isPiloted())
        action->key = GameKey::FastForward;
    if (const std::optional<int> keySet = keySetOf(event.pad))
        pressIfMeant({action->key, *keySet, action->direction}, event.isRepeat);
    return true;
}

void BoardPage::pressIfMeant(KeyAction action, bool isRepeat)
{
    if (takesRepeats(action) || (!isRepeat && (!isGuarded() || isDeliberate(action.key))))
        press(action);
}

bool BoardPage::isGuarded() const
{
    return model().phase() == Phase::Finished && model().msInPhase() < resultGuardMs;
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
        setFocus();
        press({GameKey::Steer, keySetOf(0).value_or(0), direction});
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
    const int roomy = units(*this, 44);
    const QRect column = m_board->geometry();
    // In a narrow window it also covers the panel's buttons.
    const bool isNarrow = column.width() < roomy && !m_card->card().buttons.isEmpty();
    const QRect area = isNarrow ? rect() : column;
    m_card->fitInto(area.width(), isNarrow);
    keepRoom(m_card->height());
    const int lowest = height() - m_card->height();
    const bool fitsAboveReminder =
        m_card->height()
            + m_reminder->fontMetrics()
                  .boundingRect(column, Qt::TextWordWrap, m_reminder->text())
                  .height()
        < m_reminder->minimumHeight();
    m_reminder->setVisible(fitsAboveReminder || m_cardRoom == 0);
    const int top = m_cardRoom == 0     ? column.bottom() - m_card->height()
                    : fitsAboveReminder ? column.bottom() + 3
                                        : lowest - units(*this, 0.2);
    m_card->move(std::max(0, area.center().x() - m_card->width() / 2), top);
}

// A tall card may lie on the board's rim, but the board makes way for a taller one.
void BoardPage::keepRoom(int cardHeight)
{
    const int needed = cardHeight - units(*this, 1.4);
    if (m_cardRoom > 0 && needed > units(*this, m_cardRoom))
        m_cardRoom = qreal(needed) / units(*this);
    m_reminder->setMinimumHeight(units(*this, m_cardRoom));
}

} // namespace beansnake

#include "app/pages/play/BoardPage.h"

#include "app/audio/SoundPlayer.h"
#include "app/board/BoardView.h"
#include "app/pages/play/BoardInput.h"
#include "app/pages/play/CardWidget.h"
#include "core/art/scenery/Foliage.h"
#include "core/ui/Retranslator.h"

namespace beansnake {

using Phase = GameModel::Phase;

BoardPage::BoardPage(const Settings &settings, SoundPlayer &sounds, int keySets)
    : Page(settings.appearance())
    , m_settings(settings)
    , m_sounds(sounds)
    , m_board(new BoardView(settings.appearance()))
    , m_dock(new CardDock(*this, *m_board))
{
    look().setBackdrop(foliagePicture);
    connect(&look(), &PageLook::backdropChanged, m_board, &BoardView::setBackdrop);
    // Input methods stay off, which lets WASD through while one is active.
    setFocusPolicy(Qt::StrongFocus);
    m_board->setMinimumSize(360, 200);
    new BoardInput(*this, keySets);

    auto *layout = new QHBoxLayout(this);
    followUnit(*m_board, [this, layout] {
        layout->setContentsMargins(units(*this), units(*this, 0.8), units(*this),
                                   units(*this, 0.6));
        layout->setSpacing(units(*this));
    });
    layout->addLayout(m_dock, 1);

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

void BoardPage::setKeyReminder(const QString &text, bool withSpeedKeys)
{
    const QString faster = keys().name(GameKey::Faster);
    const QString slower = keys().name(GameKey::Slower);
    const QString speed = keys().padInUse()
                              ? tr("%1 faster · %2 slower").arg(faster, slower)
                              : tr("%1 faster · %2 slower · %3 resets")
                                    .arg(faster, slower, keys().name(GameKey::StartingSpeed));
    m_dock->setReminder(withSpeedKeys ? text + " · " + speed : text);
}

void BoardPage::showSession(const std::shared_ptr<Session> &session, const Ghost *itsGhost)
{
    m_session = session;
    m_dock->resetRoom();
    m_board->setModel({session, &model()}, {session, itsGhost});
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
    std::optional<Card> card = currentCard();
    if (card)
        card->buttons.removeIf([this](const CardButton &button) { return !can(button.action); });
    m_dock->showCard(card);
    if (card && m_isMenuOpen)
        m_dock->card()->focusButtons();
    emit cardChanged();
}

const Card *BoardPage::card() const
{
    return m_dock->card() != nullptr ? &m_dock->card()->card() : nullptr;
}

void BoardPage::press(KeyAction action)
{
    static const QMap<GameKey, PageAction> actions{
        {GameKey::Pause, PageAction::PauseOrResume},
        {GameKey::PauseOrRetry, PageAction::PauseOrResume},
        {GameKey::Hint, PageAction::Hint},
        {GameKey::Undo, PageAction::Undo},
        {GameKey::Redo, PageAction::Redo},
        {GameKey::Watch, PageAction::WatchReplay},
        {GameKey::Autopilot, PageAction::Autopilot},
        {GameKey::FastForward, PageAction::FastForward},
        {GameKey::Enter, PageAction::Resume},
        {GameKey::Escape, PageAction::Resume}};
    if (action.key == GameKey::Steer) {
        if (const std::optional<int> seat = seatOf(action.keySet); seat && !m_isMenuOpen)
            m_session->steer(action.direction, *seat);
    } else if (action.key == GameKey::Enter && m_dock->card() != nullptr
               && !m_dock->card()->card().buttons.isEmpty()) {
        perform(m_dock->card()->card().buttons.first().action);
    } else if (action.key == GameKey::Escape && !m_isMenuOpen) {
        perform(PageAction::Menu);
    } else if (actions.contains(action.key)) {
        perform(actions[action.key]);
    }
}

bool BoardPage::event(QEvent *event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::FocusOut || type == QEvent::WindowDeactivate || type == QEvent::Hide)
        pause();
    if (type == QEvent::Hide && m_isMenuOpen && !event->spontaneous())
        setMenuOpen(false);
    return QWidget::event(event);
}

} // namespace beansnake

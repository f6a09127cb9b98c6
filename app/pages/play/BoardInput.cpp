#include "app/pages/play/BoardInput.h"

#include "app/board/BoardView.h"
#include "app/input/Swipes.h"
#include "app/pages/play/BoardPage.h"
#include "app/pages/play/CardWidget.h"

#include <QKeyEvent>
#include <QLineEdit>

namespace beansnake {

using Phase = GameModel::Phase;

namespace {

/// Nobody hits these by accident while steering, and a sprinter wants to start again at once.
bool isDeliberate(GameKey key, const Level &level)
{
    return key == GameKey::Undo || key == GameKey::Escape
           || (key == GameKey::Restart && isSprint(level));
}

} // namespace

BoardInput::BoardInput(BoardPage &page, int keySets)
    : QObject(&page)
    , m_page(page)
    , m_keySets(keySets)
{
    page.installEventFilter(this);
    auto *swipes = new Swipes(m_page.board().viewport());
    connect(swipes, &Swipes::swiped, this, [this](Direction direction) {
        m_page.setFocus();
        m_page.press({GameKey::Steer, m_page.keySetOf(0).value_or(0), direction});
    });
    connect(swipes, &Swipes::tapped, this, [this] {
        if (m_page.model().phase() == Phase::Paused
            || (m_page.model().phase() == Phase::Ready && m_page.model().game().isVersus()))
            m_page.press({GameKey::PauseOrRetry});
    });
}

bool BoardInput::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == PadEvent::kind)
        event->setAccepted(takePad(*static_cast<PadEvent *>(event)));
    return event->type() == QEvent::KeyPress && takeKey(*static_cast<QKeyEvent *>(event));
}

bool BoardInput::takeKey(const QKeyEvent &event)
{
    const std::optional<KeyAction> action = actionOf(event);
    if (action && qobject_cast<QLineEdit *>(m_page.focusWidget()) != nullptr)
        m_page.setFocus(); // Enter or Esc has ended the typing of a name
    else if (action)
        pressIfMeant(*action, event.isAutoRepeat());
    return action.has_value();
}

bool BoardInput::takePad(const PadEvent &event)
{
    std::optional<KeyAction> action = KeyMap::lookUp(event.input);
    if (!action) {
        m_page.pause();
        return true;
    }
    CardWidget *card = m_page.m_dock->card();
    const bool hasButtons = card != nullptr && !card->card().buttons.isEmpty();
    const bool isChoosing =
        hasButtons && (m_page.isMenuOpen() || m_page.model().phase() == Phase::Finished);
    if (isChoosing && (isDirection(event.input) || event.input == PadInput::A)) {
        if (isGuarded())
            return true;
        if (!card->isAncestorOf(m_page.focusWidget()))
            card->focusButtons();
        return false;
    }
    if (event.input == PadInput::B && m_page.isMenuOpen())
        action->key = GameKey::Escape;
    else if (event.input == PadInput::Start && m_page.model().phase() == Phase::Paused)
        action->key = GameKey::Pause;
    if (const std::optional<int> keySet = m_page.keySetOf(event.pad))
        pressIfMeant({action->key, *keySet, action->direction}, event.isRepeat);
    return true;
}

void BoardInput::pressIfMeant(KeyAction action, bool isRepeat)
{
    // Each desktop repeats at its own rate, which is mostly too fast to stop at the right move.
    if (action.key == GameKey::Undo || action.key == GameKey::Redo) {
        const qint64 now = m_page.model().nowMs();
        if (isRepeat && now - m_undoneMs < BoardPage::undoRepeatMs)
            return;
        m_undoneMs = now;
    }
    if (m_page.takesRepeats(action)
        || (!isRepeat && (!isGuarded() || isDeliberate(action.key, m_page.model().game().level()))))
        m_page.press(action);
}

bool BoardInput::isGuarded() const
{
    return m_page.model().phase() == Phase::Finished
           && m_page.model().msInPhase() < BoardPage::resultGuardMs;
}

std::optional<KeyAction> BoardInput::actionOf(const QKeyEvent &event) const
{
    std::optional<KeyAction> action = m_page.keys().lookUp(event, m_keySets);
    if (action && action->key == GameKey::Undo && event.modifiers().testFlag(Qt::ShiftModifier))
        action->key = GameKey::Redo;
    if (!action || action->key != GameKey::Steer
        || !m_page.settings().preferences().steersWithTwoKeys)
        return action;
    if (const std::optional<int> seat = m_page.seatOf(action->keySet)) {
        if (action->direction == Direction::Down)
            return std::nullopt;
        action->direction = allDirections[(static_cast<int>(m_page.session().bound(*seat))
                                           + static_cast<int>(action->direction))
                                          % 4];
    }
    return action;
}

} // namespace beansnake

#pragma once

#include "app/pages/common/Card.h"
#include "app/pages/common/Page.h"
#include "app/pages/common/PageButton.h"
#include "app/session/Session.h"
#include "app/settings/Settings.h"

class QBoxLayout;
class QLabel;

namespace beansnake {

class BoardView;
class CardWidget;
class SoundPlayer;

/// What every page with a session has: the board, a panel beside it and a card below it. It pauses
/// when the player looks away, and turns keys into actions.
class BoardPage : public Page
{
    Q_OBJECT

public:
    /// Keys that were meant for the snake must not dismiss its result.
    static constexpr int resultGuardMs = 600;

    Session &session() const { return *m_session; }
    GameModel &model() const { return m_session->model(); }
    void pause() override { model().pause(); }

protected:
    /// It listens to that many sets of steering keys. The derived page must show a session at once.
    BoardPage(const Settings &settings, SoundPlayer &sounds, int keySets);

    const Settings &settings() const { return m_settings; }
    const KeyMap &keys() const { return m_settings.keys(); }
    SoundPlayer &sounds() const { return m_sounds; }
    BoardView &board() const { return *m_board; }
    /// It takes the room that is otherwise kept for cards.
    void addBelowBoard(QWidget *bar);
    /// A line on the keys, below the board.
    void setKeyReminder(const QString &text, bool withSpeedKeys);
    /// It follows the page's changes, and is hidden while it has no text.
    PageButton *newButton(const char *name, PageAction action, Symbol symbol,
                          std::function<QString()> text);
    PageButton *newPauseButton(const Test &isShown = {});
    PageButton *newMenuButton();
    /// Each widget that shows a session shares it, so none can outlive it.
    void showSession(const std::shared_ptr<Session> &session);

    bool isMenuOpen() const { return m_isMenuOpen; }
    void setMenuOpen(bool open);
    /// Less the buttons for what cannot be done.
    void showCard();
    virtual std::optional<Card> currentCard() const = 0;

    /// Handles the keys that all games share.
    virtual void press(KeyAction action);
    virtual bool takesRepeats(KeyAction /*action*/) const { return false; }
    /// The snake that a set of keys steers, if any.
    virtual std::optional<int> seatOf(int /*keySet*/) const { return std::nullopt; }

    /// The keys that a pad stands for. A swipe counts as the first pad.
    virtual std::optional<int> keySetOf(int /*pad*/) const { return 0; }

    bool event(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    static constexpr qreal usualCardRoom = 6.6;

    /// With two-key steering, the keys are read as the snake sees them, with Up for straight on.
    std::optional<KeyAction> actionOf(const QKeyEvent &event) const;
    /// False leaves it to the button that has the focus.
    bool takePad(const PadEvent &event);
    /// Unless it comes too soon after the end, or is a held key.
    void pressIfMeant(KeyAction action, bool isRepeat);
    bool isGuarded() const;
    void followSwipes();
    void placeCard();
    void keepRoom(int cardHeight);

    const Settings &m_settings;
    SoundPlayer &m_sounds;
    int m_keySets;
    std::shared_ptr<Session> m_session;
    BoardView *m_board;
    QBoxLayout *m_boardColumn;
    QLabel *m_reminder;
    /// In units. It is kept whether there is a card or not, so that the board stays where it is.
    qreal m_cardRoom = usualCardRoom;
    CardWidget *m_card = nullptr;
    bool m_isMenuOpen = false;
};

} // namespace beansnake

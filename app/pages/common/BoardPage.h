#pragma once

#include "app/pages/common/Card.h"
#include "app/pages/common/Page.h"
#include "app/session/Session.h"
#include "app/settings/Settings.h"

class QBoxLayout;
class QPushButton;

namespace beansnake {

class BoardView;
class CardWidget;
class SoundPlayer;

/// What every page with a session has: the board, a panel beside it and a card on it. It pauses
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
    const KeyMap &keys() const { return m_settings.preferences().keys; }
    SoundPlayer &sounds() const { return m_sounds; }
    BoardView &board() const { return *m_board; }
    void addBelowBoard(QWidget *bar);
    /// It follows the page's changes, and is hidden while it has no text.
    QPushButton *newButton(const char *name, PageAction action, std::function<QString()> text);
    QPushButton *newPauseButton();
    /// Each widget that shows a session shares it, so none can outlive it.
    void showSession(const std::shared_ptr<Session> &session);

    bool isMenuOpen() const { return m_isMenuOpen; }
    void setMenuOpen(bool open);
    /// Less the buttons for actions that the page does not offer.
    void showCard();
    virtual std::optional<Card> currentCard() const = 0;

    /// Handles the keys that all games share.
    virtual void press(KeyAction action);
    virtual bool takesRepeats(KeyAction /*action*/) const { return false; }
    /// The snake that a set of keys steers, if any.
    virtual std::optional<int> seatOf(int /*keySet*/) const { return std::nullopt; }

    bool event(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    /// With two-key steering, the keys are read as the snake sees them, with Up for straight on.
    std::optional<KeyAction> actionOf(const QKeyEvent &event) const;
    void followSwipes();
    void placeCard();

    const Settings &m_settings;
    SoundPlayer &m_sounds;
    int m_keySets;
    std::shared_ptr<Session> m_session;
    BoardView *m_board;
    QBoxLayout *m_boardColumn;
    CardWidget *m_card = nullptr;
    bool m_isMenuOpen = false;
};

} // namespace beansnake

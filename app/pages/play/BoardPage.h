#pragma once

#include "app/pages/kit/Page.h"
#include "app/pages/play/CardDock.h"
#include "app/session/Session.h"
#include "app/settings/Settings.h"

namespace beansnake {

class BoardView;
class Ghost;
class SoundPlayer;

/// What every page with a session has: the board, a panel beside it and a card below it. It pauses
/// when the player looks away, and turns keys into actions.
class BoardPage : public Page
{
    Q_OBJECT

public:
    /// Keys that were meant for the snake must not dismiss its result.
    static constexpr int resultGuardMs = 600;
    static constexpr int undoRepeatMs = 110;

    Session &session() const { return *m_session; }
    GameModel &model() const { return m_session->model(); }
    void pause() override { model().pause(); }
    /// Null if none is on show.
    const Card *card() const;

signals:
    void cardChanged();

protected:
    /// It listens to that many sets of steering keys. The derived page must show a session at once.
    BoardPage(const Settings &settings, SoundPlayer &sounds, int keySets);

    const Settings &settings() const { return m_settings; }
    const KeyMap &keys() const { return m_settings.keys(); }
    SoundPlayer &sounds() const { return m_sounds; }
    BoardView &board() const { return *m_board; }
    void addBelowBoard(QWidget *bar) { m_dock->addBar(bar); }
    /// A line on the keys, below the board.
    void setKeyReminder(const QString &text, bool withSpeedKeys);
    /// Each widget that shows a session shares it, so none can outlive it.
    void showSession(const std::shared_ptr<Session> &session, const Ghost *itsGhost = nullptr);

    bool isMenuOpen() const { return m_isMenuOpen; }
    void setMenuOpen(bool open);
    /// Shows currentCard(), without the buttons for actions that are not available.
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

private:
    friend class BoardInput;

    const Settings &m_settings;
    SoundPlayer &m_sounds;
    std::shared_ptr<Session> m_session;
    BoardView *m_board;
    CardDock *m_dock;
    bool m_isMenuOpen = false;
};

} // namespace beansnake

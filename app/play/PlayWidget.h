#pragma once

#include "app/play/Cards.h"
#include "app/play/GameKeys.h"
#include "app/play/PlaySession.h"
#include "core/art/Theme.h"

#include <QDeadlineTimer>
#include <QWidget>

class QBoxLayout;

namespace beansnake {

class BoardView;
class CardWidget;
class ReplayBar;
class SidePanel;

/// One session's page: the board, the panel and the card on the board. It turns keys into steering
/// and requests, and itself only does what stays within the session.
class PlayWidget : public QWidget
{
    Q_OBJECT

public:
    /// Keys that were meant for the snake must not dismiss its result.
    static constexpr int resultGuardMs = 600;

    explicit PlayWidget(const Theme &theme, QWidget *parent = nullptr);
    ~PlayWidget() override;

    void setSession(std::unique_ptr<PlaySession> session, Briefing briefing);
    bool hasSession() const { return m_session != nullptr; }
    PlaySession &session() const { return *m_session; }
    const Briefing &briefing() const { return m_briefing; }

    void setStanding(const Standing &standing);
    /// Until it goes on, the paused game is shown as one kept from the last run.
    void presentAsKept();

    void pause();
    void togglePause();

signals:
    void requested(beansnake::PlayRequest request);
    void sessionChanged();
    /// A new session, phase or step.
    void stateChanged();
    void nameGiven(const QString &name);
    void won(const beansnake::Moves &moves);
    /// The player wants to go back from a guest page.
    void left();

protected:
    bool event(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void press(GameKey key);
    void pressWhileWatching(GameKey key);
    void pressFirstButton();
    void request(PlayRequest request);
    void showHint();
    void setMenuOpen(bool open);
    std::optional<Card> currentCard() const;
    void showCard();
    void placeCard();

    std::unique_ptr<PlaySession> m_session;
    Briefing m_briefing;
    BoardView *m_board;
    QBoxLayout *m_boardColumn;
    SidePanel *m_panel;
    CardWidget *m_card = nullptr;
    ReplayBar *m_replayBar = nullptr;
    Standing m_standing;
    bool m_isKept = false;
    bool m_menuOpen = false;
    QDeadlineTimer m_resultGuard;
};

} // namespace beansnake

#pragma once

#include "app/play/Cards.h"
#include "app/play/GameKeys.h"
#include "app/play/PlaySession.h"
#include "core/art/Theme.h"

#include <QDeadlineTimer>
#include <QWidget>

namespace beansnake {

class BoardView;
class CardWidget;
class SidePanel;

/// One session's page: the board, the panel and the card on the board. It turns keys into steering
/// and requests, and itself only pauses, resumes and asks for hints.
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

    void pause();
    void togglePause();

signals:
    void requested(beansnake::PlayRequest request);
    void sessionChanged();
    void won(const beansnake::Moves &moves);
    /// The player wants to go back from a guest page.
    void left();

protected:
    bool event(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void press(GameKey key);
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
    QLayout *m_boardColumn;
    SidePanel *m_panel;
    CardWidget *m_card = nullptr;
    bool m_menuOpen = false;
    QDeadlineTimer m_resultGuard;
};

} // namespace beansnake

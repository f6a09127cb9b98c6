#pragma once

#include "app/pages/common/Card.h"
#include "app/settings/Settings.h"
#include "core/game/GameModel.h"

#include <QDeadlineTimer>
#include <QPointer>
#include <QWidget>

class QBoxLayout;

namespace beansnake {

class BoardView;
class CardWidget;

/// What every page with a running game has: the board, a panel beside it and a card on it. It
/// pauses when the player looks away, and turns keys into actions for the derived page.
class BoardPage : public QWidget
{
    Q_OBJECT

public:
    /// Keys that were meant for the snake must not dismiss its result.
    static constexpr int resultGuardMs = 600;

    void pause();
    /// Does what stays within the game, and signals the rest.
    virtual void request(PlayRequest request);

signals:
    void requested(beansnake::PlayRequest request);
    /// The player wants to go back from a guest page.
    void left();

protected:
    /// It listens to that many sets of steering keys.
    BoardPage(const Settings &settings, int keySets);

    const Preferences &preferences() const { return m_settings.preferences(); }
    BoardView &board() const { return *m_board; }
    void setPanel(QWidget *panel);
    void addBelowBoard(QWidget *bar);
    /// The model must live until another replaces it, or until releaseModel().
    void showModel(GameModel &model);
    /// For the destructor of a page that owns the model.
    void releaseModel();

    bool isMenuOpen() const { return m_isMenuOpen; }
    void setMenuOpen(bool open);
    void showCard();
    virtual std::optional<Card> currentCard() const = 0;

    /// Handles the keys that all games share.
    virtual void press(KeyAction action);
    virtual bool takesRepeats(KeyAction /*action*/) const { return false; }
    /// Where a key set's snake goes once its waiting turns are made; nothing if it has no snake.
    virtual std::optional<Direction> bound(int /*keySet*/) const { return std::nullopt; }
    /// The set that a swipe stands for.
    virtual int swipingKeySet() const { return 0; }

    bool event(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    /// With two-key steering, the keys are read as the snake sees them, with Up for straight on.
    std::optional<KeyAction> actionOf(const QKeyEvent &event) const;
    void placeCard();

    const Settings &m_settings;
    int m_keySets;
    QPointer<GameModel> m_model;
    BoardView *m_board;
    QBoxLayout *m_boardColumn;
    CardWidget *m_card = nullptr;
    bool m_isMenuOpen = false;
    QDeadlineTimer m_resultGuard;
};

} // namespace beansnake

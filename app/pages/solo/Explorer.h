#pragma once

#include "app/input/KeyMap.h"
#include "app/pages/play/Card.h"
#include "app/session/SoloSession.h"

namespace beansnake {

class BoardView;
class Narrator;

/// The keys that ask about the board and move nothing: the cursor, the list, and where the snake
/// is.
class Explorer : public QObject
{
    Q_OBJECT

public:
    Explorer(BoardView &board, Narrator &narrator, const KeyMap &keys, QObject *parent);

    /// The cursor goes away whenever that game goes on.
    void follow(const SoloSession &session);
    /// The steering keys then move the cursor.
    bool isExploring() const { return m_cursor.has_value(); }
    /// For while it is exploring.
    Card card() const;
    /// False if the key is for the game.
    bool press(KeyAction action);

signals:
    void exploringChanged();

private:
    void setCursor(std::optional<Cell> cell);
    void stop() { setCursor(std::nullopt); }
    void sayCursor(QStringList before = {});
    void sayWhereabouts(const QStringList &before, const QStringList &after);

    BoardView &m_board;
    Narrator &m_narrator;
    const KeyMap &m_keys;
    const GameModel *m_model = nullptr;
    std::optional<Cell> m_cursor;
};

} // namespace beansnake

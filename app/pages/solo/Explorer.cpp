#include "app/pages/solo/Explorer.h"

#include "app/board/BoardView.h"
#include "app/pages/solo/Narrator.h"
#include "core/speech/BoardText.h"
#include "core/speech/CellText.h"

namespace beansnake {

Explorer::Explorer(BoardView &board, Narrator &narrator, const KeyMap &keys, QObject *parent)
    : QObject(parent)
    , m_board(board)
    , m_narrator(narrator)
    , m_keys(keys)
{
}

void Explorer::follow(const SoloSession &session)
{
    m_model = &session.model();
    stop();
    connect(m_model, &GameModel::stepped, this, &Explorer::stop);
    connect(m_model, &GameModel::restored, this, &Explorer::stop);
    connect(m_model, &GameModel::phaseChanged, this, [this](GameModel::Phase phase) {
        if (phase != GameModel::Phase::Paused)
            stop();
    });
    connect(&session.advisor(), &Advisor::hintChanged, this, &Explorer::stop);
}

Card Explorer::card() const
{
    return {tr("Exploring the board"),
            tr("The steering keys move the cursor. %1 goes back to the snake.")
                .arg(m_keys.name(m_keys.padInUse() ? GameKey::Escape : GameKey::Explore))};
}

bool Explorer::press(KeyAction action)
{
    const Game &game = m_model->game();
    const GameKey key = action.key;
    if (m_model->isTicking())
        return false;
    if (key == GameKey::ListThings) {
        const Cell from = m_cursor.value_or(game.player().head());
        m_narrator.answer(QStringList{m_cursor ? tr("From the cursor.") : tr("From the head.")}
                              + BoardText::things(game, from),
                          from);
    } else if (key == GameKey::Whereabouts && m_cursor) {
        m_narrator.answer(BoardText::row(game, m_cursor->y()), *m_cursor);
    } else if (key == GameKey::Whereabouts) {
        sayWhereabouts({}, BoardText::tally(game) + BoardText::outline(game));
    } else if (key == GameKey::Explore && !m_cursor) {
        setCursor(game.player().head());
        sayCursor({tr("Exploring. %1 reads the cursor's row, and %2 goes back to the snake.")
                       .arg(m_keys.name(GameKey::Whereabouts), m_keys.name(GameKey::Explore))});
    } else if ((key == GameKey::Explore || key == GameKey::Escape) && m_cursor) {
        stop();
        sayWhereabouts({tr("Back at the snake.")}, {});
    } else if (key == GameKey::Steer && m_cursor) {
        const Cell next = game.arena().neighbour(*m_cursor, action.direction);
        const bool isOnBoard = game.level().map.contains(next);
        setCursor(isOnBoard ? next : *m_cursor);
        sayCursor(isOnBoard ? QStringList() : QStringList{tr("The board ends there.")});
    } else {
        return false;
    }
    return true;
}

void Explorer::setCursor(std::optional<Cell> cell)
{
    const std::optional<Cell> before = std::exchange(m_cursor, cell);
    if (before != cell)
        m_board.showCursor(cell);
    if (before.has_value() != cell.has_value())
        emit exploringChanged();
}

void Explorer::sayCursor(QStringList before)
{
    before.append(CellText::underCursor(CellText::name(m_model->game(), *m_cursor), *m_cursor));
    m_narrator.answer(before, *m_cursor);
}

void Explorer::sayWhereabouts(const QStringList &before, const QStringList &after)
{
    const Game &game = m_model->game();
    m_narrator.answer(before + QStringList{BoardText::head(game)} + BoardText::surroundings(game)
                          + after,
                      game.player().head());
}

} // namespace beansnake

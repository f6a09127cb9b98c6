#pragma once

#include "app/board/Effects.h"
#include "core/art/Theme.h"
#include "core/art/board/Route.h"
#include "core/art/board/TilePainter.h"
#include "core/art/snake/SnakePose.h"
#include "core/game/GameModel.h"
#include "core/game/Ghost.h"
#include "core/game/Player.h"

#include <QGraphicsItem>

namespace beansnake {

/// What the board's layers draw. Scene units are device pixels.
struct BoardState
{
    Theme theme;
    std::shared_ptr<const GameModel> model;
    /// Null if there is none.
    std::shared_ptr<const Ghost> ghost;
    /// Kept for as long as the look and the size stay, since they take a moment to paint.
    std::shared_ptr<TilePainter> tiles;
    /// Of a versus round, with their names as they are shown.
    QList<Player> players;
    /// The map less its outer walls.
    QRect shownCells;
    int cellSize = 1;
    qreal pixelRatio = 1;
    bool scrolls = false;
    /// What the last step did to each snake, and how far the picture has got with it.
    std::array<SnakeStep, maxSnakes> lastMoves;
    qreal glide = 1;
    std::array<QVarLengthArray<int, 8>, maxSnakes> swallowed;
    /// Of the beans that fled in that step.
    QList<GameEvent> flights;
    /// If it flipped the snake: as it was before, in which shape it glides onto the bean.
    std::optional<Snake> unflipped;
    bool hasHeadJumped = false;
    Effects effects;
    /// The way that a snake last tried to go and could not.
    std::optional<Direction> bumpedTowards;
    /// A hint, or the autopilot's plan.
    Route route;
    /// A hint's cells, the box first, and whether the route's first move is pointed out.
    QList<Cell> hinted;
    bool pointsTheWay = false;
    /// The cell that the player is exploring.
    std::optional<Cell> cursor;
    /// The cells that the paint event at hand needs. An item is only told their bounding box, which
    /// for a head and a far tail is most of the board.
    QRegion exposedCells;

    const Game &game() const { return model->game(); }
    bool isDark() const;
    const Snake &shown(const Snake &snake) const
    {
        return unflipped && glide < 1 ? *unflipped : game().snakes()[snake.index];
    }
    SnakePose pose(const Snake &snake) const;
    SnakePose ghostPose() const;
    QRect boardPixels() const;
    QRect scenePixels() const;
};

/// One of a few items that each cover the whole board; an item for each cell would be far too slow.
class BoardLayer : public QGraphicsItem
{
public:
    explicit BoardLayer(const BoardState &state)
        : m_state(state)
        , m_bounds(state.scenePixels())
    {
    }

    QRectF boundingRect() const final { return m_bounds; }
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *option, QWidget *widget) final;

protected:
    const BoardState &state() const { return m_state; }
    virtual void paintLayer(QPainter &painter) = 0;

private:
    const BoardState &m_state;
    QRectF m_bounds;
};

} // namespace beansnake

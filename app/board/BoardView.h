#pragma once

#include "app/board/BoardLayer.h"
#include "core/ui/Appearance.h"

#include <QElapsedTimer>
#include <QGraphicsView>

namespace beansnake {

class ForecastLayer;
class GroundLayer;
class MarkLayer;
class PieceLayer;

/// Shows a game, gliding from step to step and repainting only what moves. It takes no input.
class BoardView : public QGraphicsView
{
    Q_OBJECT

public:
    /// A board whose cells would be smaller scrolls instead.
    static constexpr int smallestCell = 6;

    explicit BoardView(const Appearance &appearance, QWidget *parent = nullptr);
    ~BoardView() override;

    /// The ghost must have followed each step by the time that this hears of it.
    void setModel(std::shared_ptr<const GameModel> model, std::shared_ptr<const Ghost> ghost = {});
    /// For the looks and names of a versus round's snakes.
    void setPlayers(const QList<Player> &players);
    void showRoute(const Route &route);
    /// Rings those cells, and may point out the route's first move.
    void showHint(const QList<Cell> &cells, bool pointsTheWay);
    /// A board that scrolls follows it instead of the head.
    void showCursor(std::optional<Cell> cell);
    QRect screenRectOf(Cell cell) const;
    /// What the page shows behind the board, in its parent's coordinates.
    void setBackdrop(const QImage &picture);
    /// The snake says no.
    void shakeHead();
    void celebrate();

    /// Or showing an effect.
    bool isGliding() const { return m_frameTimer.isActive(); }
    /// Shows the last move that far along, from 0 to 1.
    void showGlide(qreal glide);

protected:
    void drawBackground(QPainter *painter, const QRectF &rect) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    void showAfresh();
    void buildLayers();
    void showBump(Direction direction);
    void startEffect(const std::function<void(Effects &)> &add);
    void showStep(const Step &step);
    void followTwists(const Step &step);
    void followSwallowedBeans(bool areShown);
    void findMovingCells();
    void setGlide(qreal glide);
    void showFrame();
    void updateCells(const QRegion &cells);
    QRegion onViewport(const QRegion &cells) const;
    /// How many of the view's pixels a cell may lie off its place, where they are not the screen's.
    int slack() const;
    void followHead();

    const Appearance &m_appearance;
    QGraphicsScene m_scene;
    BoardState m_state;
    GroundLayer *m_ground = nullptr;
    PieceLayer *m_pieces = nullptr;
    ForecastLayer *m_forecast = nullptr;
    MarkLayer *m_marks = nullptr;
    QImage m_backdrop;
    QRegion m_movingCells;
    QRegion m_litCells;
    QTimer m_frameTimer;
    QElapsedTimer m_clock;
    QElapsedTimer m_sinceStep;
    int m_glideMs = 1;
    int m_ghostSteps = 0;
};

} // namespace beansnake

#pragma once

#include "core/art/Theme.h"
#include "core/game/Game.h"

#include <QImage>
#include <QRegion>

class QPainter;

namespace beansnake {

/// The short decorations of a game: points that float from a bean, the bump of a crash, the
/// way down a burrow and the confetti of a win. Each is a function of the time alone, so any part
/// of a frame can be redrawn.
class Effects
{
public:
    /// Starts what the step calls for.
    void addStep(const Game &game, const Step &step);
    void addBump(Cell head) { m_running.append({Kind::Bump, head, 0, m_nowMs}); }
    void addShake(Cell head) { m_running.append({Kind::Shake, head, 0, m_nowMs}); }
    /// One burst after another, all over those cells.
    void addFireworks(QRect cells);

    /// Returns the cells to repaint.
    QRegion advanceTo(qint64 nowMs);
    bool isRunning() const { return !m_running.isEmpty(); }

    /// How far the head of a snake that has just crashed is pressed forward, in cells.
    qreal bump() const;
    /// How far a head that is being shaken is turned, in degrees.
    qreal shake() const;
    /// How far a snake that has won is on its way down the burrow, from 0 to 1, where it stays.
    qreal dive() const;
    /// Units are device pixels.
    void paint(QPainter &painter, const Theme &theme, int cellSize) const;
    /// So that they can be read on a board of tiny cells.
    void setSmallestFigure(qreal cells) { m_scale = std::max(1.0, cells); }

private:
    enum class Kind : std::uint8_t {
        Points,
        Bump,
        Confetti,
        Shake,
        Sprout,
        Dive,
        Beacon,
        Fireflies
    };

    struct Effect
    {
        Kind kind = Kind::Points;
        Cell cell;
        int points = 0;
        qint64 startMs = 0;
        /// Drawn once, when first needed.
        mutable QImage picture;
    };

    void addDive(const Snake &snake);
    qreal progressOf(const Effect &effect) const;
    QRect cellsOf(const Effect &effect) const;
    void paintPoints(QPainter &painter, const Theme &theme, int cellSize,
                     const Effect &effect) const;
    void paintSprout(QPainter &painter, const Theme &theme, int cellSize,
                     const Effect &effect) const;
    void paintBeacon(QPainter &painter, const Theme &theme, int cellSize,
                     const Effect &effect) const;
    void paintFireflies(QPainter &painter, const Theme &theme, int cellSize,
                        const Effect &effect) const;
    void paintConfetti(QPainter &painter, const Theme &theme, int cellSize,
                       const Effect &effect) const;

    QList<Effect> m_running;
    qint64 m_nowMs = 0;
    /// Those of a snake that goes down a burrow or has gone.
    QRect m_divingCells;

    qreal m_scale = 1;
};

} // namespace beansnake

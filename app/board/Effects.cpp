#include "app/board/Effects.h"

#include "core/art/DevicePixels.h"
#include "core/art/Sketch.h"

#include <QLocale>
#include <QPainterPath>
#include <QtMath>

#include <numbers>

namespace beansnake {

using namespace sketch;

namespace {

constexpr std::array durationsMs{650, 320, 1'400, 450, 600, 600, 460, 800};
/// For the head to glide onto the burrow first.
constexpr int diveDelayMs = 130;
/// In figures' sizes.
constexpr qreal confettiReach = 6;
constexpr qreal beaconReach = 2.8;

QRect cellsAround(Cell cell, qreal left, qreal up, qreal down)
{
    return QRect(cell, cell).adjusted(-qCeil(left), -qCeil(up), qCeil(left), qCeil(down));
}

} // namespace

void Effects::addFireworks(QRect cells)
{
    constexpr int bursts = 9;
    constexpr int gapMs = 280;
    Random random(1);
    for (qint64 burst = 1; burst <= bursts; ++burst) {
        const Cell cell{random.below(cells.width()), random.below(cells.height())};
        m_running.append({Kind::Confetti, cells.topLeft() + cell, 0, m_nowMs + burst * gapMs});
    }
}

void Effects::addStep(const Game &game, const Step &step)
{
    using Event = GameEvent::Kind;
    for (const GameEvent &event : step.events) {
        const auto add = [&](Kind kind) {
            // Not over a head that has come out of a twin, which the player is looking for.
            const Cell cell = kind == Kind::Points
                                  ? step.snakes[event.snake].bitten.value_or(event.cell)
                                  : event.cell;
            m_running.append({kind, cell, game.isVersus() ? 1 : event.points, m_nowMs});
        };
        if (event.kind == Event::WallGrew)
            add(Kind::Sprout);
        else if (event.kind == Event::Crashed)
            add(Kind::Bump);
        else if (event.kind == Event::Ate || event.kind == Event::TookGold)
            add(Kind::Points);
        else if (event.kind == Event::Won)
            add(Kind::Confetti);
        else if (event.kind == Event::Glowed || event.kind == Event::Bit)
            add(Kind::Fireflies);
        else if (event.kind == Event::CameBack || event.kind == Event::TookPickup)
            add(Kind::Beacon);
        if (event.other && event.points > 0)
            m_running.append(
                {Kind::Points, game.snakes()[*event.other].head(), event.points, m_nowMs});
    }
    if (step.hasHeadJumped() && game.state() == GameState::Playing)
        m_running.append({Kind::Beacon, game.player().head(), 0, m_nowMs});
    if (step.has(Event::Won)
        && kindOf(game.level().map.at(game.player().head())) == TileKind::Burrow)
        addDive(game.player());
}

void Effects::addDive(const Snake &snake)
{
    for (const Cell cell : snake.cells())
        m_divingCells |= cellsAround(cell, 1, 1, 1);
    m_running.append({Kind::Dive, snake.head(), 0, m_nowMs + diveDelayMs});
}

QRegion Effects::advanceTo(qint64 nowMs)
{
    m_nowMs = nowMs;
    QRegion cells;
    for (const Effect &effect : std::as_const(m_running))
        cells += cellsOf(effect);
    m_running.removeIf([this](const Effect &effect) { return progressOf(effect) >= 1; });
    return cells;
}

qreal Effects::bump() const
{
    const auto effect = std::ranges::find(m_running, Kind::Bump, &Effect::kind);
    if (effect == m_running.end())
        return 0;
    const qreal progress = progressOf(*effect);
    return 0.42 * std::sin(2.5 * std::numbers::pi * progress) * (1 - progress) * (1 - progress);
}

qreal Effects::shake() const
{
    const auto effect = std::ranges::find(m_running, Kind::Shake, &Effect::kind);
    return effect == m_running.end() ? 0
                                     : 32 * std::sin(5 * std::numbers::pi * progressOf(*effect))
                                           * (1 - progressOf(*effect));
}

qreal Effects::dive() const
{
    const auto effect = std::ranges::find(m_running, Kind::Dive, &Effect::kind);
    if (effect == m_running.end())
        return m_divingCells.isNull() ? 0 : 1;
    return std::max(0.0, progressOf(*effect));
}

void Effects::paint(QPainter &painter, const Theme &theme, int cellSize) const
{
    for (const Effect &effect : m_running) {
        if (effect.kind == Kind::Points)
            paintPoints(painter, theme, cellSize, effect);
        else if (effect.kind == Kind::Sprout)
            paintSprout(painter, theme, cellSize, effect);
        else if (effect.kind == Kind::Beacon)
            paintBeacon(painter, theme, cellSize, effect);
        else if (effect.kind == Kind::Fireflies)
            paintFireflies(painter, theme, cellSize, effect);
        else if (effect.kind == Kind::Confetti && progressOf(effect) >= 0)
            paintConfetti(painter, theme, cellSize, effect);
    }
}

qreal Effects::progressOf(const Effect &effect) const
{
    return static_cast<qreal>(m_nowMs - effect.startMs)
           / durationsMs[static_cast<int>(effect.kind)];
}

QRect Effects::cellsOf(const Effect &effect) const
{
    if (effect.kind == Kind::Dive)
        return m_divingCells;
    if (effect.kind == Kind::Points)
        return cellsAround(effect.cell, m_scale, 2 * m_scale, 0);
    const qreal reach = effect.kind == Kind::Confetti    ? (confettiReach + 1) * m_scale
                        : effect.kind == Kind::Beacon    ? beaconReach * m_scale
                        : effect.kind == Kind::Fireflies ? 2
                                                         : 1;
    return cellsAround(effect.cell, reach, reach, reach);
}

void Effects::paintPoints(QPainter &painter, const Theme &theme, int cellSize,
                          const Effect &effect) const
{
    const qreal progress = progressOf(effect);
    const qreal size = cellSize * m_scale;
    if (effect.picture.isNull() || effect.picture.width() != qRound(2 * size)) {
        effect.picture = figureImage(qRound(2 * size), [&](QPainter &canvas) {
            QFont font;
            font.setBold(true);
            font.setPixelSize(qRound(size * 0.55));
            QPainterPath text;
            text.addText(0, 0, font, '+' + QLocale().toString(effect.points));
            text.translate(QPointF(size, size) - text.boundingRect().center());
            canvas.setRenderHint(QPainter::Antialiasing);
            canvas.strokePath(text, QPen(theme.isPlain() ? theme.window : theme.pupil, size * 0.14,
                                         Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            canvas.fillPath(text, theme.isPlain() ? theme.text : theme.eye);
        });
    }
    // From the top row it has nowhere to rise to, so there it only fades.
    const qreal rise =
        std::min<qreal>(effect.cell.y() * cellSize, size * (1.6 - (1 - progress) * (1 - progress)));
    const QPointF middle = (effect.cell + QPointF(0.5, 0.5)) * cellSize - QPointF(0, rise);
    painter.setOpacity(std::min(1.0, 3 * (1 - progress)));
    painter.drawImage((middle - QPointF(size, size)).toPoint(), effect.picture);
    painter.setOpacity(1);
}

void Effects::paintSprout(QPainter &painter, const Theme &theme, int cellSize,
                          const Effect &effect) const
{
    constexpr int leaves = 9;
    const qreal progress = progressOf(effect);
    const CellFrame frame(painter, effect.cell, cellSize);
    for (int index = 0; index < leaves; ++index) {
        const qreal angle = 360.0 * index / leaves + 40 * progress;
        inked(painter, leaf(polar(0.95 * std::sqrt(progress), angle), 0.6 * (1 - progress), angle),
              theme.wallLight, theme.wallFace, 0.025 * (1 - progress));
    }
}

// Rings that close in, which draw the eye from anywhere on the board.
void Effects::paintBeacon(QPainter &painter, const Theme &theme, int cellSize,
                          const Effect &effect) const
{
    const CellFrame frame(painter, effect.cell, cellSize);
    painter.scale(m_scale, m_scale);
    for (const qreal lead : {1.0, 0.6}) {
        const qreal left = (1 - progressOf(effect)) * lead;
        const QPainterPath ring = oval({}, 0.7 + (beaconReach - 0.7) * left * left);
        stroke(painter, ring, theme.pupil, 0.22 * std::sqrt(left));
        stroke(painter, ring, theme.eye, 0.14 * std::sqrt(left));
    }
}

void Effects::paintFireflies(QPainter &painter, const Theme &theme, int cellSize,
                             const Effect &effect) const
{
    constexpr int flies = 8;
    const qreal progress = progressOf(effect);
    const CellFrame frame(painter, effect.cell, cellSize);
    for (int fly = 0; fly < flies; ++fly) {
        const QPointF at = polar((1.3 + fly % 3 * 0.4) * std::sqrt(progress),
                                 360.0 * fly / flies + 25 * std::sin(7 * progress + fly));
        fill(painter, oval(at, 0.3), glow(at, 0.3, 0xffe27a, theme.isPlain() ? 0 : 1 - progress));
        fill(painter, oval(at, 0.08 * (1 - progress * progress) + 0.001), theme.eye);
    }
}

void Effects::paintConfetti(QPainter &painter, const Theme &theme, int cellSize,
                            const Effect &effect) const
{
    constexpr int pieces = 70;
    const qreal progress = progressOf(effect);
    const qreal flown = 1 - std::pow(1 - progress, 3);
    Random random(1);
    for (int piece = 0; piece < pieces; ++piece) {
        const qreal angle = 2 * std::numbers::pi * piece / pieces;
        const qreal reach = confettiReach * (0.2 + 0.6 * random.below(100) / 100) * flown;
        const QPointF way(reach * std::cos(angle),
                          reach * std::sin(angle) + 0.2 * confettiReach * progress * progress);
        const CellFrame frame(painter, effect.cell + way * m_scale, cellSize);
        const qreal size = m_scale * std::min(1.0, 4 * (1 - progress));
        painter.rotate((random.below(900) - 450) * progress + piece * 40);
        painter.scale(size, size);
        painter.fillRect(QRectF(-0.13, -0.07, 0.26, 0.14), theme.portalRings[piece % 8]);
    }
}

} // namespace beansnake

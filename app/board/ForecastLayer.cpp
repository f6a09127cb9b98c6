#include "app/board/ForecastLayer.h"

#include "core/art/DevicePixels.h"
#include "core/art/Figures.h"
#include "core/art/Sketch.h"
#include "core/game/Growth.h"

namespace beansnake {

namespace {

using Sign = ForecastLayer::Sign;

constexpr int smallestSignedCell = 16;

/// Towards one of the cell's corners, such as (1, 1), or in its middle.
void paintTag(QPainter &painter, const Theme &theme, const QString &text, QPoint corner)
{
    QFont font;
    font.setPixelSize(100);
    font.setBold(true);
    QPainterPath letters;
    letters.addText(0, 0, font, text);
    const QRectF bounds = letters.boundingRect();
    const qreal scale = std::min(0.22 / bounds.height(), 0.74 / bounds.width());
    QRectF plate(0, 0, std::max(0.35, bounds.width() * scale + 0.14), 0.35);
    plate.moveCenter({corner.x() * (0.47 - plate.width() / 2), corner.y() * 0.29});
    painter.setPen(QPen(theme.pupil, 0.035));
    painter.setBrush(theme.eye);
    painter.drawRoundedRect(plate, 0.175, 0.175);
    const sketch::Local local(painter, plate.center(), scale);
    painter.fillPath(letters.translated(-bounds.center()), theme.pupil);
}

/// From the first portal or push that lies straight ahead within about a second.
QList<Sign> signsAhead(Game game)
{
    constexpr int reachMs = 1'100;
    const int reach = std::min(12, reachMs / moveIntervalMs(game.speed()));
    NoBeans none;
    QList<Sign> signs;
    int toShow = 0;
    for (int count = 0;
         (count < reach || toShow > 0) && count < 2 * reach && game.state() == GameState::Playing;
         ++count) {
        const Cell head = game.player().head();
        const SnakeStep move = game.step(game.player().heading(), none).snakes.first();
        const bool isBlockedBox = move.crashed() && game.hasBox(move.passage.to);
        if (move.passage.portal || move.boxTo || isBlockedBox)
            toShow = 3;
        if (toShow-- <= 0)
            continue;
        if (move.crashed())
            signs.append({Sign::Kind::CrashAhead, head, move.direction});
        else if (!move.boxTo)
            signs.append({Sign::Kind::Ahead, move.passage.to, move.direction});
    }
    return signs;
}

} // namespace

ForecastLayer::ForecastLayer(const BoardState &state)
    : BoardLayer(state)
{
    const int growth = state.game().level().growth;
    // In Feast it would be read as what the bean counts.
    if (growth != 1 && !state.game().mode().isParty && state.cellSize >= smallestSignedCell)
        m_growth = figureImage(state.cellSize, [&](QPainter &painter) {
            const CellFrame frame(painter, {}, state.cellSize);
            paintTag(painter, state.theme, QString("+%1").arg(growth), {1, 1});
        });
    setVisible(!m_growth.isNull() || state.game().level().goal == Goal::EatAll);
    follow();
}

QList<Sign> ForecastLayer::signsOf(const Game &game)
{
    // Looking ahead copies the game at every step.
    constexpr int largestMap = 64 * 64;
    const Snake &snake = game.player();
    const Map &map = game.level().map;
    if (game.isVersus() || game.state() != GameState::Playing || game.level().goal != Goal::EatAll)
        return {};
    QList<Sign> signs;
    if (game.moves() == 0) {
        if (snake.fullLength() > 1)
            signs.append({Sign::Kind::Length, snake.head(), snake.heading(), snake.fullLength()});
        const Direction back = opposite(snake.heading());
        if (game.arena().passage(snake.head(), back).obstacle == Obstacle::None)
            signs.append({Sign::Kind::NoWayBack, game.arena().neighbour(snake.head(), back), back});
    } else if (game.speed() == stepByStep && snake.length() > 1) {
        const bool leaves = tailLeaves(snake.length(), snake.fullLength());
        signs.append({leaves ? Sign::Kind::TailGoes : Sign::Kind::TailWaits, snake.tail(),
                      snake.body.at(snake.body.firstIndex() + 1).entered, snake.growthOwed});
    }
    if (game.speed() != stepByStep && std::ssize(map.values()) <= largestMap
        && (hasAny(map, TileKind::Portal) || hasAny(map, TileKind::Box)))
        signs += signsAhead(game);
    return signs;
}

QRegion ForecastLayer::follow()
{
    const BoardState &board = state();
    QRegion cells;
    for (const auto &[cell, picture] : std::exchange(m_signs, {}))
        cells += QRect(cell, cell);
    if (board.cellSize < smallestSignedCell || board.model->isHurried())
        return cells;
    for (const Sign &sign : signsOf(board.game())) {
        m_signs.append({sign.cell, pictureOf(sign)});
        cells += QRect(sign.cell, sign.cell);
    }
    return cells;
}

void ForecastLayer::paintLayer(QPainter &painter)
{
    const BoardState &board = state();
    for (const QRect cells : m_growth.isNull() ? QRegion() : board.exposedCells &board.shownCells) {
        for (const Cell cell : CellRange(cells)) {
            if (board.game().hasBean(cell))
                painter.drawImage(cell * board.cellSize, m_growth);
        }
    }
    for (const auto &[cell, picture] : std::as_const(m_signs))
        painter.drawImage(cell * board.cellSize, picture);
}

QImage ForecastLayer::pictureOf(const Sign &sign) const
{
    using namespace sketch;
    const Theme &theme = state().theme;
    return figureImage(state().cellSize, [&](QPainter &painter) {
        const CellFrame frame(painter, {}, state().cellSize);
        if (sign.kind == Sign::Kind::Length || sign.kind == Sign::Kind::TailWaits) {
            // Clear of the coiled snake's face.
            const QPoint behind = -offset(sign.direction) - offset(turnedRight(sign.direction));
            paintTag(painter, theme, QString::number(sign.number),
                     sign.kind == Sign::Kind::Length ? behind : QPoint());
            return;
        }
        painter.rotate(degrees(sign.direction));
        if (sign.kind == Sign::Kind::NoWayBack) {
            inked(painter, oval({-0.3, 0}, 0.16), theme.crash, theme.eye, 0.03);
            stroke(painter, line({{-0.3, -0.08}, {-0.3, 0.08}}), theme.eye, 0.055);
        } else if (sign.kind == Sign::Kind::CrashAhead) {
            stroke(painter, line({{0.39, -0.34}, {0.39, 0.34}}), theme.eye, 0.2);
            stroke(painter, line({{0.39, -0.34}, {0.39, 0.34}}), theme.crash, 0.12);
        } else {
            const QPainterPath chevron =
                line({{-0.07, -0.15}, {0.08, 0}, {-0.07, 0.15}})
                    .translated(sign.kind == Sign::Kind::TailGoes ? 0.2 : 0, 0);
            stroke(painter, chevron, theme.pupil, 0.14);
            stroke(painter, chevron, theme.eye, 0.08);
        }
    });
}

} // namespace beansnake

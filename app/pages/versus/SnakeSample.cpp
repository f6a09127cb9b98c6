#include "app/pages/versus/SnakeSample.h"

#include "core/art/DevicePixels.h"
#include "core/art/VersusFigures.h"
#include "core/art/snake/SnakePainter.h"

namespace beansnake {

namespace {

constexpr int sampleLength = 3;
constexpr int sampleCell = 19;
constexpr int samplePadding = 4;

} // namespace

void paintPortrait(QPainter &painter, const Theme &theme, Face face)
{
    using enum Direction;
    const int cellSize = std::max(1, qRound(painter.deviceTransform().m11()));
    Snake snake;
    snake.body.setCapacity(7);
    Cell cell(-1, 1);
    for (const Direction way : {Right, Right, Up, Right, Right, Down, Right})
        snake.body.append({cell += offset(way), way});
    painter.save();
    painter.translate(-2.5, -1);
    alignToDevicePixels(painter);
    SnakePainter(theme, cellSize).paintWhole(painter, {&snake}, face);
    painter.restore();
}

SnakeSample::SnakeSample(const Appearance &appearance, QList<Player> players, int snake)
    : m_appearance(appearance)
    , m_players(std::move(players))
    , m_snake(snake)
{
    setFixedSize(sampleLength * sampleCell + 2 * samplePadding, sampleCell + 2 * samplePadding);
    appearance.follow(this, [this](const Theme &) { update(); });
}

void SnakeSample::paintEvent(QPaintEvent * /*event*/)
{
    const Theme theme = themeFor(m_appearance.theme(), m_players).forSnake(m_snake);
    QPainter painter(this);
    painter.setOpacity(isEnabled() ? 1 : 0.35);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.floor[0]);
    painter.drawRoundedRect(rect(), 7, 7);
    painter.translate(samplePadding, samplePadding);
    alignToDevicePixels(painter);

    Snake snake;
    snake.body.setCapacity(sampleLength);
    for (int x = 0; x < sampleLength; ++x)
        snake.body.append({{x, 0}, Direction::Right});
    SnakePainter(theme, qRound(sampleCell * devicePixelRatio()))
        .paintWhole(painter, {&snake}, isEnabled() ? Face::Calm : Face::Dazed);
}

} // namespace beansnake

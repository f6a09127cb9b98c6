#include "app/pages/versus/SnakeSample.h"

#include "core/art/DevicePixels.h"
#include "core/art/snake/SnakePainter.h"

namespace beansnake {

namespace {

constexpr int sampleLength = 4;
constexpr int sampleCell = 21;
constexpr int samplePadding = 4;

} // namespace

SnakeSample::SnakeSample(const Appearance &appearance, int snake)
    : m_appearance(appearance)
    , m_snake(snake)
{
    setFixedSize(sampleLength * sampleCell + 2 * samplePadding, sampleCell + 2 * samplePadding);
    appearance.follow(this, [this](const Theme &) { update(); });
}

void SnakeSample::paintEvent(QPaintEvent * /*event*/)
{
    const Theme theme = m_appearance.theme().forVersus().forSnake(m_snake);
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

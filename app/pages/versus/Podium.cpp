#include "app/pages/versus/Podium.h"

#include "app/pages/kit/PageArt.h"
#include "app/pages/kit/PageLook.h"
#include "app/pages/kit/PaintedText.h"
#include "app/pages/versus/MatchText.h"
#include "app/pages/versus/SnakeSample.h"
#include "core/art/Sketch.h"
#include "core/art/VersusFigures.h"

#include <numeric>

namespace beansnake {

Podium::Podium(const Match &match)
    : m_players(MatchText::namedPlayers(match))
    , m_totals(match.totals())
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void Podium::paintEvent(QPaintEvent * /*event*/)
{
    QList<int> order(m_players.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [this](int snake) { return m_totals[snake].place; });
    order.swapItemsAt(0, 1);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto count = static_cast<qreal>(order.size());
    const qreal step = width() / std::max(3.0, count);
    for (int column = 0; column < order.size(); ++column)
        paintStep(painter, QRectF((width() - step * count) / 2 + column * step, 0, step, height()),
                  order[column]);
}

void Podium::paintStep(QPainter &painter, const QRectF &column, int snake) const
{
    using namespace sketch;
    constexpr std::array<QRgb, maxSnakes> metals{0xffd34d, 0xd9dee6, 0xe3a56e, 0xf4ecd8};
    const Theme &theme = themeOf(*this);
    const Tally &tally = m_totals[snake];
    const qreal unit = units(*this);
    const qreal cell = std::min(column.width() / 5.3, column.height() / 14);
    const qreal lowest = 6.4 * unit;
    const qreal rise = std::clamp((column.height() - lowest - 6.6 * cell) / 3, 0.0, 3.5 * unit);
    const Slab slab(
        column.adjusted(0, column.height() - lowest - rise * (maxSnakes - tally.place), 0, 0),
        unit);
    slab.paint(painter, theme, theme.isPlain() ? theme.window : QColor(metals[tally.place - 1]));

    painter.setPen(theme.isPlain() ? theme.text : QColor(0x2b2417));
    QRectF row = slab.face.adjusted(3, 0, -3, 0);
    for (const auto &[text, size] : {std::pair(QLocale().toString(tally.place), 1.9),
                                     {m_players[snake].name, 1.15},
                                     {tr("%Ln point(s)", nullptr, tally.points), 0.9}}) {
        row.setHeight(size * unit * 1.35);
        painter.setFont(pageFont(*this, size));
        drawFitted(painter, row, Qt::AlignCenter, text);
        row.moveTop(row.bottom());
    }

    const Local local(painter, {column.center().x(), slab.face.top() - 1.1 * cell}, cell);
    // A dark snake would be lost against the backdrop.
    fill(painter, oval({0, -0.2}, 2.6), glow({0, -0.2}, 2.6, 0xffffff, theme.isPlain() ? 0 : 0.3));
    paintPortrait(painter, themeFor(theme, m_players).forSnake(snake),
                  tally.place == 1                  ? Face::Pleased
                  : tally.place == m_players.size() ? Face::Dazed
                                                    : Face::Calm);
    if (tally.place == 1) {
        const Local above(painter, {0, -3.4}, 1.9);
        paintTrophy(painter, theme);
    }
}

} // namespace beansnake

#include "app/pages/solo/Splits.h"

#include "app/pages/kit/ClockText.h"
#include "app/pages/kit/PageLook.h"
#include "app/pages/kit/PaintedText.h"

#include <QPainter>

namespace beansnake {

namespace {

std::optional<qint64> timeAtBean(const QList<qint64> &timesMs, qsizetype bean)
{
    return bean >= 1 && bean <= timesMs.size() ? std::optional(timesMs[bean - 1]) : std::nullopt;
}

QColor colourOfGap(const Theme &theme, qint64 gapMs)
{
    const bool isOnLight = theme.window.lightness() > 128;
    return theme.isPlain() || gapMs == 0 ? theme.text
           : gapMs < 0                   ? QColor(isOnLight ? 0x17692c : 0x7fe39a)
                                         : QColor(isOnLight ? 0xb3261e : 0xff9d94);
}

} // namespace

Splits::Splits()
{
    setObjectName("splits");
    setLayoutDirection(Qt::LeftToRight);
    followUnit(*this, [this] { setMinimumHeight(units(*this, 1.1 * parts)); });
}

QSize Splits::sizeHint() const
{
    return {0, units(*this, 1.75 * parts)};
}

void Splits::follow(const Game &game, const QList<qint64> &rivalMs)
{
    const auto before = m_rows;
    for (int part = 1; Row & row : m_rows) {
        const int beans = game.level().target * part++ / parts;
        row = {beans, timeAtBean(game.mealTimesMs(), beans), timeAtBean(rivalMs, beans)};
    }
    if (before != m_rows)
        update();
}

std::optional<qint64> Splits::leadMs(const Game &game, const QList<qint64> &rivalMs)
{
    const int eaten = game.player().eaten;
    if (rivalMs.isEmpty() || eaten > rivalMs.size())
        return std::nullopt;
    const qint64 atBean = eaten > 0 ? rivalMs[eaten - 1] - game.mealTimesMs().last() : 0;
    const std::optional<qint64> next = timeAtBean(rivalMs, eaten + 1);
    return next ? std::min(atBean, *next - game.timeMs()) : atBean;
}

void Splits::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &theme = themeOf(*this);
    QPainter painter(this);
    QRectF line(0, 4, width(), (height() - 4.0) / parts);
    const auto write = [&](qreal until, const QColor &colour, const QString &text) {
        painter.setPen(colour);
        painter.drawText(line.adjusted(0, 0, (until - 1) * width(), 0),
                         Qt::AlignRight | Qt::AlignVCenter, text);
    };
    painter.setLayoutDirection(Qt::LeftToRight);
    for (const Row &row : m_rows) {
        painter.fillRect(QRectF(line.topLeft(), QSizeF(width(), 1)), theme.surfaceHover);
        painter.setFont(pageFont(*this, 1, row.ownMs ? emphasis() : QFont::Normal));
        write(0.15, theme.dimText, QLocale().toString(row.beans));
        const std::optional<qint64> shown = row.ownMs ? row.ownMs : row.rivalMs;
        write(1, row.ownMs ? theme.text : theme.dimText, shown ? sprintClockText(*shown) : "–");
        if (row.ownMs && row.rivalMs) {
            const qint64 gap = *row.ownMs - *row.rivalMs;
            write(0.58, colourOfGap(theme, gap),
                  (gap < 0 ? "−" : "+")
                      + QString::number(static_cast<double>(std::abs(gap)) / 1000, 'f', 2));
        }
        line.translate(0, line.height());
    }
}

} // namespace beansnake

#include "app/pages/records/ResultPlot.h"

#include "app/pages/kit/PageLook.h"
#include "app/pages/kit/PaintedText.h"
#include "core/art/Sketch.h"

namespace beansnake {

using namespace sketch;

ResultPlot::ResultPlot()
{
    setObjectName("plot");
    followUnit(*this, [this] { setFixedHeight(units(*this, 8)); });
}

void ResultPlot::setPoints(QList<Point> points, bool isLowerBetter, Namer nameOf)
{
    std::ranges::sort(points, {}, &Point::date);
    m_points = std::move(points);
    m_isLowerBetter = isLowerBetter;
    m_nameOf = std::move(nameOf);
    update();
}

void ResultPlot::paintEvent(QPaintEvent * /*event*/)
{
    if (!isWorthShowing())
        return;
    const Theme &theme = themeOf(*this);
    const qreal unit = units(*this);
    const auto [least, most] = std::ranges::minmax(m_points, {}, &Point::value);
    const qint64 best = (m_isLowerBetter ? least : most).value;
    const qint64 worst = (m_isLowerBetter ? most : least).value;
    const QDateTime first = m_points.first().date;
    const QDateTime last = m_points.last().date;

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setLayoutDirection(Qt::LeftToRight);
    painter.setFont(pageFont(*this, 0.85, QFont::Normal));
    const QRectF frame = QRectF(rect()).adjusted(4.4 * unit, 0, 0, -1.3 * unit);
    const QRectF area = frame.adjusted(unit, 0.7 * unit, -unit, -0.7 * unit);
    fill(painter, block(frame, theme.isBlocky ? 0 : unit / 2), theme.surface);
    painter.setPen(theme.dimText);
    const QRectF values(0, area.top() - unit / 2, frame.left() - unit / 3, area.height() + unit);
    painter.drawText(values, Qt::AlignRight | Qt::AlignTop, m_nameOf(best));
    painter.drawText(values, Qt::AlignRight | Qt::AlignBottom, m_nameOf(worst));
    const QRectF dates(frame.bottomLeft(), QSizeF(frame.width(), 1.3 * unit));
    for (const auto &[date, side] :
         {std::pair(first.toLocalTime(), Qt::AlignLeft), {last.toLocalTime(), Qt::AlignRight}})
        painter.drawText(dates, side | Qt::AlignVCenter,
                         first.daysTo(last) > 0
                             ? QLocale().toString(date.date(), QLocale::ShortFormat)
                             : QLocale().toString(date.time(), QLocale::ShortFormat));

    const auto share = [](qint64 part, qint64 whole) {
        return whole == 0 ? 0.5 : static_cast<qreal>(part) / static_cast<qreal>(whole);
    };
    QList<QPointF> dots;
    QList<QPointF> records;
    for (const Point &point : std::as_const(m_points)) {
        const QPointF dot(
            area.left() + area.width() * share(first.msecsTo(point.date), first.msecsTo(last)),
            area.top() + area.height() * share(point.value - best, worst - best));
        const qreal bestSoFar = records.isEmpty() ? dot.y() : records.last().y();
        records << QPointF(dot.x(), bestSoFar) << QPointF(dot.x(), std::min(bestSoFar, dot.y()));
        dots << dot;
    }
    stroke(painter, line(records), theme.accent, unit / 6);
    for (const QPointF dot : std::as_const(dots))
        inked(painter, oval(dot, unit / 5), records.contains(dot) ? theme.accent : theme.window,
              theme.dimText, 1);
}

} // namespace beansnake

#include "app/pages/kit/Paper.h"

#include "app/pages/kit/PageArt.h"
#include "app/pages/kit/PageLook.h"
#include "core/art/Sketch.h"

#include <QPaintEvent>
#include <QPainter>

namespace beansnake {

using namespace sketch;

namespace {

constexpr qreal postHeight = 0.3;

} // namespace

Paper::Paper(Kind kind, QWidget *parent)
    : QWidget(parent)
    , m_kind(kind)
{
    followUnit(*this, [this] {
        const QMargins edge = m_kind == Kind::Sheet ? QMargins() : Slab::marginsFor(units(*this));
        const int side = units(*this, m_kind == Kind::Mount ? 0.42 : 0.8);
        const int top = m_kind == Kind::Mount ? side : units(*this, 0.35);
        setContentsMargins(edge
                           + QMargins(side, top, side,
                                      m_kind == Kind::Sign ? units(*this, 0.7 + postHeight) : top));
    });
}

void Paper::paintEvent(QPaintEvent *event)
{
    const Theme &theme = themeOf(*this);
    const int unit = units(*this);
    QPainter painter(this);
    // A figure on it changes with every step of the game.
    if (m_kind == Kind::Card && contentsRect().contains(event->rect())) {
        painter.fillRect(event->rect(), theme.window);
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_kind == Kind::Sign)
        paintSign(painter);
    else if (m_kind != Kind::Sheet)
        Slab(rect(), unit).paint(painter, theme, theme.window, hasFocus());
    else
        fill(painter, block(rect().adjusted(0, 0, 0, 2 * unit), theme.isBlocky ? 0 : unit * 1.2),
             theme.surface);
}

void Paper::paintSign(QPainter &painter) const
{
    const Theme &theme = themeOf(*this);
    const int unit = units(*this);
    for (const qreal x : {0.16, 0.84})
        inked(painter,
              block({width() * x - unit * 0.2, height() / 2.0, unit * 0.4, height() * 1.0}),
              theme.timber, theme.onTimber, 1);
    const Slab board(QRectF(rect()).adjusted(0, 0, 0, -unit * postHeight), unit);
    board.paint(painter, theme, theme.timber);
    if (theme.isPlain())
        return;
    const QRectF nails = board.face.adjusted(unit * 0.42, unit * 0.8, unit * -0.42, unit * -0.7);
    for (const qreal share : {0.36, 0.7}) {
        const qreal y = board.face.top() + board.face.height() * share;
        stroke(painter, line({{board.face.left() + 1, y}, {board.face.right() - 1, y}}),
               theme.timber.darker(135), 1);
    }
    for (const QPointF nail :
         {nails.topLeft(), nails.topRight(), nails.bottomLeft(), nails.bottomRight()})
        inked(painter, oval(nail, unit * 0.13), theme.timber.lighter(145), theme.timber.darker(220),
              1);
}

Drawing::Drawing(QSizeF size, Paint paint)
    : m_paint(std::move(paint))
{
    followUnit(*this, [this, size] {
        setFixedSize(units(*this, size.width()), units(*this, size.height()));
    });
}

void Drawing::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const Local local(painter, QRectF(rect()).center(), height());
    m_paint(painter, themeOf(*this));
}

} // namespace beansnake

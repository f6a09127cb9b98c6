#include "app/pages/kit/Scenes.h"

#include "app/pages/kit/PageArt.h"
#include "app/pages/kit/StagedGame.h"
#include "core/art/Figures.h"
#include "core/art/Sketch.h"
#include "core/art/TwistFigures.h"
#include "core/art/VersusFigures.h"

#include <QLocale>
#include <QPainter>

namespace beansnake {

using namespace sketch;

namespace {

void paintGoldBean(QPainter &painter, const Theme &theme)
{
    const Local local(painter, {3.7, 1}, 1.5);
    paintGold(painter, theme, 0.7);
}

void paintBeanAt(QPainter &painter, const Theme &theme, QPointF at, const BeanLook &look,
                 qreal scale = 1.15)
{
    const Local local(painter, at, scale);
    look.paint(painter, theme);
}

void paintTwins(QPainter &painter, const Theme &theme)
{
    painter.setPen(QPen(theme.portalRings[0], 0.09, Qt::DotLine, Qt::RoundCap));
    painter.drawPath(curve({{1.7, 1}, {3.6, 1}, {-0.6, 3}, {1.3, 3}}));
    for (const QPointF at : {QPointF(3.9, 0.6), {0.1, 2.7}})
        paintBeanAt(painter, theme, at, {.pair = 1});
}

void paintChangeOver(QPainter &painter, const Theme &theme)
{
    for (const int angle : {0, 180}) {
        const Local local(painter, {2, 1.15}, 1, angle);
        const QPainterPath way = arc({0, 0.75}, 1.15, 215, 110);
        stroke(painter, way, theme.eye, 0.24);
        stroke(painter, way, theme.route, 0.14);
        const Local tip(painter, QPointF(0, 0.75) + polar(1.15, 325), 1, 55);
        inked(painter, polygon({{0.3, 0}, {-0.1, -0.24}, {-0.1, 0.24}}, 0.04), theme.route,
              theme.eye, 0.05);
    }
}

void paintChase(QPainter &painter, const Theme &theme)
{
    for (const qreal y : {0.7, 1.0, 1.3})
        stroke(painter, line({{2.45 + std::abs(y - 1), y}, {2.95, y}}), theme.route, 0.07);
    paintBeanAt(painter, theme, {3.7, 1}, {.hasLegs = true}, 1.6);
}

void paintNight(QPainter &painter, const Theme &theme)
{
    {
        const Local local(painter, {1.4, 1.6});
        painter.fillRect(QRectF(-20, -20, 40, 40), lanternLight(theme, 2.1));
    }
    for (const QPointF at : {QPointF(3.9, 0.4), {3.6, 2.9}})
        paintBeanAt(painter, theme, at, {.glows = true});
}

void paintDrawing(QPainter &painter, const Theme &theme)
{
    painter.setPen(QPen(theme.isPlain() ? theme.text : QColor(0x2a6b33), 0.06, Qt::DashLine));
    painter.setBrush(veil(0x3f9b45, theme.isPlain() ? 0 : 0.3));
    painter.drawRoundedRect(QRectF(1.56, 0.6, 0.88, 0.88), 0.15, 0.15);
    const Local local(painter, {2.1, 1.05}, 0.82, -42);
    paintPencil(painter, theme);
}

void paintCalendarLeaf(QPainter &painter, const Theme &theme, int dayOfMonth)
{
    const Local local(painter, {0.62, 1.22}, 0.01, -6);
    inked(painter, block({-68, -70, 136, 140}, 16), theme.field, theme.text, 4);
    fill(painter, block({-68, -70, 136, 140}, 16) & block({-70, -70, 140, 40}),
         theme.isPlain() ? Ink(theme.text) : Ink(0xe0483a));
    for (const qreal x : {-40, 28})
        inked(painter, block({x, -82, 12, 28}, 6), theme.field, theme.text, 3);
    QFont font = painter.font();
    font.setPixelSize(76);
    font.setBold(true);
    painter.setFont(font);
    painter.setPen(theme.text);
    painter.drawText(QRectF(-68, -30, 136, 96), Qt::AlignCenter, QLocale().toString(dayOfMonth));
}

void paintWeek(QPainter &painter, const Theme &theme, const QList<bool> &week)
{
    inked(painter, block({-0.35, 2, 3.7, 0.42}, 0.21), theme.window, theme.outline, 0.02);
    for (int day = 0; day < Qt::Sunday; ++day) {
        const Local local(painter, {day * 0.52 - 0.06, 2.21}, 0.18);
        if (day < week.size())
            paintStar(painter, theme, week[day]);
        else
            fill(painter, oval({}, 0.3), theme.outline);
    }
}

} // namespace

QImage scenes::plain(const Theme &theme, QSize size)
{
    return pictureOf({"...... ...... .....o ...... ...<..", Scenery::Garden, {"LLLUUURRDRR"}},
                     theme, size);
}

QImage scenes::twist(Twist twist, const Theme &theme, QSize size)
{
    const Scenery scenery = twistTable[static_cast<int>(twist)].scenery;
    switch (twist) {
    case Twist::Gold:
        return pictureOf(
            {"..... ..... ..... >..o.", scenery, {"RUUR"}, Edges::Solid, paintGoldBean}, theme,
            size);
    case Twist::Walls:
        return pictureOf({"...... .#..o. ...... ...#.. >.....", scenery, {"RRUURU"}}, theme, size);
    case Twist::Warp:
        return pictureOf(
            {"v.... ..o.. ..... ..o..", scenery, {"DRRRRU"}, Edges::Solid, paintTwins, true}, theme,
            size);
    case Twist::Flip:
        return pictureOf(
            {"..... v.... ..... .....", scenery, {"DDRRRRUU"}, Edges::Solid, paintChangeOver},
            theme, size);
    case Twist::Runaway:
        return pictureOf({"..... ..... ..... ..<..", scenery, {"LLUUR"}, Edges::Solid, paintChase},
                         theme, size);
    case Twist::Dark:
        return pictureOf({"..... ..... ..... ..<..", scenery, {"LLUURR"}, Edges::Solid, paintNight},
                         theme, size);
    }
    return {};
}

QImage scenes::allBeans(const Theme &theme, QSize size)
{
    const auto paintStars = [](QPainter &painter, const Theme &look) {
        for (const int side : {-1, 1, 0}) {
            const Local local(painter, {1.5 + side * 0.95, side == 0 ? 0.2 : 0.35},
                              side == 0 ? 0.6 : 0.45, side * 12);
            paintStar(painter, look, true);
        }
    };
    return pictureOf({"....o. .....o >...oo", Scenery::Garden, {"RRR"}, Edges::Solid, paintStars},
                     theme, size);
}

QImage scenes::crash(const Theme &theme, QSize size)
{
    const auto paintBang = [](QPainter &painter, const Theme &look) {
        const Local local(painter, {3.65, 1});
        paintCrash(painter, look);
    };
    return pictureOf({"....# ....# >...#", Scenery::Hedge, {"RURR"}, Edges::Solid, paintBang},
                     theme, size);
}

QImage scenes::wrap(const Theme &theme, QSize size)
{
    // The map's edges must be those of the picture, however wide that is.
    const int columns = std::max(5, qCeil(4.0 * size.width() / size.height()));
    const auto paintWayRound = [columns](QPainter &painter, const Theme &look) {
        for (const int x : {0, columns - 1}) {
            const Local local(painter, QPointF(x, 3));
            paintChevron(painter, look.route, degrees(Direction::Right));
        }
    };
    const QByteArray floor(columns, '.');
    const QByteArrayList rows{floor, "..o" + floor.mid(3), floor.mid(2) + "^.", floor};
    return pictureOf({rows.join(' '), Scenery::Snow, {"URRR"}, Edges::Wrap, paintWayRound}, theme,
                     size);
}

QImage scenes::mix(const Mix &mix, const Theme &theme, QSize size)
{
    std::optional<Twist> last;
    for (const TwistRow &row : twistTable)
        last = mix.twists[row.twist] > 0 ? row.twist : last;
    return last ? twist(*last, theme, size) : mix.wraps ? wrap(theme, size) : plain(theme, size);
}

QImage scenes::levels(const Theme &theme, QSize size)
{
    return pictureOf({"##### a.... ....@ >....", Scenery::Cave, {"RUR"}}, theme, size);
}

QImage scenes::daily(const Theme &theme, QSize size, int dayOfMonth, const QList<bool> &week)
{
    const auto paint = [&](QPainter &painter, const Theme &look) {
        paintCalendarLeaf(painter, look, dayOfMonth);
        paintWeek(painter, look, week);
    };
    return pictureOf({"#### .^+f ....", Scenery::Temple, {""}, Edges::Solid, paint}, theme, size);
}

QImage scenes::versus(const Theme &theme, QSize size)
{
    return pictureOf({"####### ......v ...o... ^......", Scenery::Snow, {"LDL", "RUR"}}, theme,
                     size);
}

QImage scenes::mode(Mode mode, const Theme &theme, QSize size)
{
    const auto paintClosing = [](QPainter &painter, const Theme &look) {
        const QRect floor(1, 1, 7, 4);
        for (const Cell cell : CellRange(floor)) {
            const Local local(painter, cell);
            if (!floor.adjusted(1, 1, -1, -1).contains(cell))
                paintHazard(painter, look);
        }
    };
    switch (mode) {
    case Mode::Survival:
        return pictureOf({"....... .....v. ....... >......", Scenery::Cave, {"DLLLU", "RRRRR"}},
                         theme, size);
    case Mode::Feast:
        return pictureOf({"o..o..v ....o.. ...o... ^..oo.o", Scenery::Garden, {"DDLU", "UURR"}},
                         theme, size);
    case Mode::Showdown:
        break;
    }
    return pictureOf({"######### #.......# #.....v.# #^......# #.......# #########",
                      Scenery::Summit,
                      {"DL", "UR"},
                      Edges::Solid,
                      paintClosing},
                     theme, size);
}

QImage scenes::editor(const Theme &theme, QSize size)
{
    return pictureOf({".##. .#.. ^#.o", Scenery::Hedge, {""}, Edges::Solid, paintDrawing}, theme,
                     size);
}

} // namespace beansnake

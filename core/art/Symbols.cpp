#include "core/art/Symbols.h"

#include "core/art/Figures.h"
#include "core/art/Sketch.h"

namespace beansnake {

using namespace sketch;

namespace {

/// Lines on a grid of 24, as points "x,y" with ";" between lines. A leading "*" fills one.
const char *strokesOf(Symbol symbol)
{
    constexpr std::array strokes{
        "4,20 5,15 16,4 20,8 9,19 4,20; 14,6 18,10",
        "4,20 20,4",
        "4,6 20,6 20,18 4,18 4,6",
        "*4,6 20,6 20,18 4,18 4,6",
        "8,3 17,12 10,19 3,12 10,5; *3,12 17,12 10,19; *20,15 21.5,19 20,20.5 18.5,19 20,15",
        "8,20 3,15 14,4 21,11 12,20 8,20 20,20; 8,10 15,17",
        "4,7 4,4 7,4; 11,4 13,4; 17,4 20,4 20,7; 20,11 20,13; 20,17 20,20 17,20; 13,20 11,20; 7,20 4,20 4,17; 4,13 4,11",
        "14,3 5,3 5,21 19,21 19,8 14,3 14,8 19,8",
        "19,10 19,7 11,7 9,5 3,5 3,19 19,19 22,10 6,10 3,19",
        "4,4 17,4 20,7 20,20 4,20 4,4; 8,4 8,9 15,9 15,4; 8,20 8,14 16,14 16,20",
        "12,3 12,21; *8,7 8,17 2,17 8,7; 16,7 16,17 22,17 16,7",
        "3,12 21,12; *7,8 17,8 17,2 7,8; 7,16 17,16 17,22 7,16",
        "4,9 4,4 9,4; 15,4 20,4 20,9; 20,15 20,20 15,20; 9,20 4,20 4,15; 9,9 15,9 15,15 9,15 9,9",
        "9,4 9,20; 15,4 15,20; 4,9 20,9; 4,15 20,15",
        "8.5,8.5 15.5,15.5; 15.5,8.5 8.5,15.5",
        "12,6.5 12,13; 12,17 12,17.3",
        "7,12.5 10.5,16 17,8.5",
    };
    return strokes[static_cast<int>(symbol) - static_cast<int>(Symbol::Pencil)];
}

void paintLineArt(QPainter &painter, Symbol symbol, const QColor &colour)
{
    QPen pen(colour, 1.7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    if (symbol >= Symbol::Error) {
        constexpr std::array<QRgb, 3> discs{0xcf3326, 0xc27a00, 0x2e8b46};
        painter.setBrush(QColor(discs[static_cast<int>(symbol) - static_cast<int>(Symbol::Error)]));
        painter.setPen(Qt::NoPen);
        painter.drawEllipse(QPointF(), 11.52, 11.52);
        pen.setColor(Qt::white);
        pen.setWidthF(2.8);
    }
    painter.translate(-12, -12);
    painter.setPen(pen);
    for (QString stroke : QString(strokesOf(symbol)).split("; ")) {
        painter.setBrush(stroke.startsWith(u'*') ? pen.brush() : Qt::NoBrush);
        QPolygonF points;
        for (const QString &point : stroke.remove(u'*').split(u' '))
            points << QPointF(point.section(u',', 0, 0).toDouble(),
                              point.section(u',', 1).toDouble());
        QPainterPath path;
        path.addPolygon(points);
        painter.drawPath(path);
    }
}

} // namespace

void paintSymbol(QPainter &painter, const Theme &theme, Symbol symbol, const QColor &colour)
{
    const Local local(painter, {}, 1.0 / 24);
    const auto pen = [&](const QPainterPath &path, qreal width = 3) {
        stroke(painter, path, colour, width);
    };
    const auto solid = [&](const QList<QPointF> &corners, qreal rounding = 2) {
        fill(painter, polygon(corners, rounding), colour);
    };
    switch (symbol) {
    case Symbol::None:
        break;
    case Symbol::Play:
        solid({{-8, -12}, {12, 0}, {-8, 12}}, 4);
        break;
    case Symbol::Back:
        pen(line({{3, -9}, {-6, 0}, {3, 9}}), 4.5);
        break;
    case Symbol::Next:
        pen(line({{-3, -9}, {6, 0}, {-3, 9}}), 4.5);
        break;
    case Symbol::Redo:
        painter.scale(-1, 1);
        [[fallthrough]];
    case Symbol::Undo:
        pen(curve({{-6, -4},
                   {-2, -4},
                   {0, -4},
                   {3, -4},
                   {12, -4},
                   {12, 9},
                   {3, 9},
                   {0, 9},
                   {-2, 9},
                   {-4, 9}}));
        solid({{-13, -4}, {-3, -12}, {-3, 4}});
        break;
    case Symbol::Restart:
        pen(arc({0, 1}, 9, 10, 290));
        solid({{12, -2}, {9, -13}, {0, -3}});
        break;
    case Symbol::Hint:
        fill(painter, oval({0, -4}, 8.5), colour);
        fill(painter, block({-4.5, 0, 9, 7.5}, 2), colour);
        pen(line({{-2.5, 11}, {2.5, 11}}));
        stroke(painter, arc({0, -4}, 5, 190, 70), theme.window, 1.8);
        break;
    case Symbol::Pause:
        for (const qreal x : {-5, 5})
            pen(line({{x, -8}, {x, 8}}), 5.5);
        break;
    case Symbol::Menu:
        for (const qreal y : {-8, 0, 8})
            pen(line({{-9, y}, {9, y}}), 3.6);
        break;
    case Symbol::Pilot:
        pen(oval({}, 10));
        for (const int angle : {90, 195, 345})
            pen(line({{}, polar(10, angle)}));
        fill(painter, oval({}, 3.6), colour);
        break;
    case Symbol::Forward:
        for (const qreal x : {-11, 0})
            solid({{x, -10}, {x + 13, 0}, {x, 10}});
        break;
    case Symbol::Sound:
    case Symbol::Muted:
        solid({{-12, -4.5}, {-6, -4.5}, {1, -11}, {1, 11}, {-6, 4.5}, {-12, 4.5}}, 1.5);
        for (const qreal side : {-1, 1})
            pen(symbol == Symbol::Sound ? arc({1, 0}, 8.2 + 2.8 * side, -42, 84)
                                        : line({{5, -4 * side}, {13, 4 * side}}),
                2.4);
        break;
    case Symbol::Settings:
        pen(oval({}, 6.6), 5);
        for (int tooth = 0; tooth < 8; ++tooth) {
            const Local turned(painter, {}, 1, 45 * tooth);
            fill(painter, block({-2.5, -12, 5, 5}, 1.4), colour);
        }
        break;
    case Symbol::Language:
        // 文A, without needing a font for it.
        for (const QList<QPointF> &points :
             std::initializer_list<QList<QPointF>>{{{-7, -9}, {-6, -6}},
                                                   {{-14, -5}, {1, -5}},
                                                   {{-3, -4}, {-6, 3}, {-13, 8}},
                                                   {{-10, -4}, {-7, 3}, {-1, 8}},
                                                   {{3, 8}, {8.5, -7}, {14, 8}},
                                                   {{5.5, 3}, {11.5, 3}}})
            pen(line(points), 2.3);
        break;
    case Symbol::Options:
        for (const QPointF knob : {QPointF(4, -8), {-5, 0}, {2, 8}}) {
            pen(line({{-10, knob.y()}, {10, knob.y()}}), 2.4);
            fill(painter, oval(knob, 3.6), colour);
        }
        break;
    case Symbol::FullScreen:
        for (int corner = 0; corner < 4; ++corner) {
            const Local turned(painter, {}, 1, 90 * corner);
            pen(line({{4, -9}, {9, -9}, {9, -4}}));
        }
        break;
    case Symbol::Send:
        pen(line({{10, -9}, {-10, -1}, {-2, 2}, {1, 10}, {10, -9}, {-2, 2}}), 2.6);
        break;
    case Symbol::Globe:
        pen(oval({}, 10.5), 2.2);
        pen(oval({}, 4.5, 10.5), 1.8);
        pen(line({{-10, 0}, {10, 0}}), 1.8);
        break;
    case Symbol::Picture:
        pen(block({-11, -9, 22, 18}, 2), 2.2);
        pen(line({{-10, 7}, {-4, 0}, {1, 5}, {4, 2}, {10, 7}}), 2);
        pen(oval({4.5, -3.5}, 1), 2.4);
        break;
    case Symbol::Leave:
        pen(line({{-8, -8}, {8, 8}}), 4.5);
        pen(line({{8, -8}, {-8, 8}}), 4.5);
        break;
    case Symbol::Bean: {
        Theme bare = theme;
        bare.shadow = Qt::transparent;
        painter.scale(34, 34);
        paintBean(painter, bare);
        break;
    }
    case Symbol::Key:
        pen(oval({-6, 0}, 5));
        pen(line({{-1, 0}, {11, 0}, {11, 5}, {11, 0}, {6, 0}, {6, 4}}));
        break;
    case Symbol::Clock:
        pen(oval({}, 10));
        pen(line({{0, -5}, {0, 0.5}, {4, 3}}), 2.6);
        break;
    case Symbol::Steps:
        pen(line({{-10, 9}, {-2, 9}, {-2, -4}, {5, -4}}));
        solid({{13, -4}, {3, -12}, {3, 4}});
        break;
    case Symbol::Puzzle:
        fill(painter,
             (block({-9.5, -5.5, 15, 15}, 1.2) + oval({-2, -8.3}, 3.5) + oval({8.3, 2}, 3.5))
                 - oval({-7.6, 2}, 3),
             colour);
        break;
    case Symbol::Trophy:
        solid({{-7.5, -11}, {7.5, -11}, {6.5, 0}, {0, 5}, {-6.5, 0}}, 3);
        for (const qreal side : {-1, 1})
            pen(line({{7 * side, -8}, {11.5 * side, -8}, {10.5 * side, -2.5}, {6 * side, 0}}), 2);
        pen(line({{0, 3}, {0, 10}, {-5, 10}, {5, 10}}));
        break;
    case Symbol::Dice:
        painter.rotate(12);
        pen(block({-10, -10, 20, 20}, 4.5), 2.6);
        for (const qreal along : {-4.6, 0.0, 4.6})
            fill(painter, oval({along, -along}, 2.1), colour);
        break;
    case Symbol::Flag:
        pen(line({{-7, -10}, {-7, 11}}));
        solid({{-7, -12}, {13, -4.5}, {-7, 3}});
        break;
    case Symbol::Length:
        pen(curve({{-11, 4}, {-8, -8}, {-3, -6}, {-2, 1}, {-1, 9}, {6, 8}, {8, -3}}), 3.6);
        fill(painter, oval({8.5, -5}, 3.8), colour);
        break;
    case Symbol::Grow:
        pen(line({{-8, 0}, {8, 0}}), 3.6);
        pen(line({{0, -8}, {0, 8}}), 3.6);
        break;
    case Symbol::Speed:
        pen(arc({0, 4}, 10.5, 160, 220));
        pen(line({{0, 5}, {5, -2}}));
        break;
    default:
        paintLineArt(painter, symbol, colour);
    }
}

} // namespace beansnake

#include "core/art/BlockyFigures.h"

#include <QPainterPath>

namespace beansnake {

// As one shape, without seams.
void paintDots(QPainter &painter, std::string_view pattern, char letter, const QColor &colour)
{
    if (pattern.empty())
        return;
    const int side = qRound(std::sqrt(pattern.size()));
    QRegion dots;
    for (int index = 0; index < std::ssize(pattern); ++index) {
        if (pattern[index] == letter)
            dots += QRect(index % side, index / side, 1, 1);
    }
    QPainterPath path;
    path.addRegion(dots);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.translate(-0.5, -0.5);
    painter.scale(1.0 / side, 1.0 / side);
    painter.fillPath(path, colour);
    painter.restore();
}

void paintBlockyBean(QPainter &painter, const Theme &theme)
{
    constexpr std::string_view bean = "........"
                                      "...##..."
                                      "...##..."
                                      ".##..##."
                                      ".##..##."
                                      "...##..."
                                      "...##..."
                                      "........";
    paintDots(painter, bean, '#', theme.bean);
}

void paintBlockyHead(QPainter &painter, const Theme &theme, Face face)
{
    // "o" is an eye, "x" is one too while it is dazed, and "m" is the mouth that opens.
    constexpr std::string_view head = ".#####.."
                                      "##xoo##."
                                      "##xoo###"
                                      "######mm"
                                      "######mm"
                                      "##xoo###"
                                      "##xoo##."
                                      ".#####..";
    paintDots(painter, head, '#', theme.snake.outline);
    paintDots(painter, head, 'o', theme.eye);
    paintDots(painter, head, 'x', face == Face::Dazed ? theme.eye : theme.snake.outline);
    paintDots(painter, head, 'm', face == Face::Hungry ? theme.eye : theme.snake.outline);
}

} // namespace beansnake

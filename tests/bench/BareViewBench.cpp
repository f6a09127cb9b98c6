// The least that gliding can cost: a bare QGraphicsView that moves one item, as often as the game
// draws a frame. desktop_bench.py measures it beside the game. An arrow starts it, and P stops it.

#include <QApplication>
#include <QGraphicsPixmapItem>
#include <QGraphicsView>
#include <QShortcut>
#include <QTimer>

int main(int argc, char **argv)
{
    constexpr int frameIntervalMs = 16;
    constexpr int pixelsPerFrame = 3;
    const QRect field(0, 0, 1000, 640);

    const QApplication application(argc, argv);
    QGraphicsScene scene(field);
    QPixmap square(24, 24);
    square.fill(Qt::blue);
    QGraphicsItem *item = scene.addPixmap(square);
    item->setY(field.center().y());

    QTimer frames;
    frames.setTimerType(Qt::PreciseTimer);
    frames.callOnTimeout([&] { item->setX((qRound(item->x()) + pixelsPerFrame) % field.width()); });

    QGraphicsView view(&scene);
    view.setFixedSize(field.size().grownBy(QMargins() + view.frameWidth())); // no scroll bars
    new QShortcut(Qt::Key_Right, &view, [&] { frames.start(frameIntervalMs); });
    new QShortcut(Qt::Key_P, &view, [&] { frames.stop(); });
    view.show();
    return QApplication::exec();
}

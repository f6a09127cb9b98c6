// How fast the level browser opens and scrolls with 1,000 of the user's levels.

#include "core/formats/json/LevelJson.h"
#include "editor/document/Templates.h"
#include "tests/support/GameWindow.h"
#include "tests/support/TestLevels.h"

#include <QApplication>
#include <QListView>
#include <QScrollBar>
#include <QSignalSpy>
#include <QTest>

#include <cstdio>

using namespace beansnake;

int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    const GameWindow app;
    app.window->resize(1366, 740);
    QDir().mkpath(app.data.levelFolder());
    QString path;
    for (int number = 999; number >= 0; --number) {
        const Level level = levelFromTemplate(Template::Rooms, {40, 25}, number);
        path = createFile(app.data.levelFolder() + QString::asprintf("/%04d.json", number),
                          levelToJson(level).toUtf8());
    }
    app.window->open(LevelSource::file(path));
    QSignalSpy(app.solo.get(), &SoloPlay::sessionChanged).wait();

    const auto paintedAfterMs = [](const auto &act) {
        QElapsedTimer timer;
        timer.start();
        act();
        QCoreApplication::processEvents();
        QCoreApplication::processEvents();
        return static_cast<double>(timer.nsecsElapsed()) / 1e6;
    };
    std::printf("opened in %.0f ms\n", paintedAfterMs([&] { app.trigger("browse"); }));

    QScrollBar *bar = visibleChild<QListView>(*app.window, "tiles")->verticalScrollBar();
    QList<double> frames;
    while (bar->value() < bar->maximum())
        frames.append(paintedAfterMs([&] { bar->setValue(bar->value() + 60); }));
    std::ranges::sort(frames);
    std::printf("%lld frames of scrolling: median %.1f ms, 99th percentile %.1f ms\n",
                frames.size(), frames[frames.size() / 2], frames[frames.size() * 99 / 100]);
    return 0;
}

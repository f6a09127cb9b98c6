// How fast the level browser opens and scrolls with 1,000 of the user's levels in one folder, and
// how fast it and every menu open with 5,000 in 100 packs, and how fast the home page is with
// 1,000 unfinished games.

#include "core/formats/PackFolders.h"
#include "core/formats/json/LevelJson.h"
#include "editor/document/Templates.h"
#include "tests/bench/Percentile.h"
#include "tests/support/Editor.h"
#include "tests/support/GameWindow.h"
#include "tests/support/TestLevels.h"

#include <QApplication>
#include <QListView>
#include <QMenu>
#include <QPushButton>
#include <QScrollBar>
#include <QSignalSpy>
#include <QTest>

#include <cstdio>

using namespace beansnake;

namespace {

double paintedAfterMs(const std::function<void()> &act)
{
    QElapsedTimer timer;
    timer.start();
    act();
    QCoreApplication::processEvents();
    QCoreApplication::processEvents();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// Also those that opening another brings into being.
void openEveryMenu(const char *name, const QWidget &window)
{
    QSet<QMenu *> seen;
    double slowest = 0;
    for (QList<QMenu *> menus = window.findChildren<QMenu *>(); !menus.isEmpty();
         menus.removeIf([&](QMenu *menu) { return seen.contains(menu); })) {
        QMenu *menu = *seen.insert(menus.first());
        slowest = std::max(slowest, paintedAfterMs([menu] { menu->popup({}); }));
        menu->hide();
        menus = window.findChildren<QMenu *>();
    }
    std::printf("slowest of the %s's %lld menus: %.0f ms\n", name, seen.size(), slowest);
}

void measurePacks()
{
    Editor program;
    const PackFolders folders(program.data.levelFolder());
    LevelPack pack;
    for (int number = 0; number < 100; ++number) {
        pack = folders.at(*folders.create({QString("Pack %1").arg(number)}));
        for (int level = 0; level < 50; ++level) {
            const Json json =
                levelToJson(levelFromTemplate(Template::Rooms, {40, 25}, 50 * number + level));
            pack.levels.prepend(LevelSource::file(
                createFile(pack.id + QString("/%1.json").arg(level), json.toUtf8())));
        }
        if (PackFolders::store(pack))
            qFatal("The pack was not written");
    }
    openEveryMenu("editor", *program.window);

    MainWindow &game = program.windows.game();
    game.resize(1366, 740);
    game.show();
    game.open(pack.levels.first());
    settle();
    std::printf("100 packs: opened in %.0f ms\n", paintedAfterMs([&] { game.showBrowser(); }));
    std::printf("a level's menu: %.0f ms\n",
                paintedAfterMs([&] { game.findChild<QPushButton *>("arrange")->click(); }));
    openEveryMenu("game", game);
}

void measureHome(int games)
{
    GameWindow app;
    for (int number = 0; number < games; ++number) {
        const Level level = levelFromTemplate(Template::Rooms, {40, 25}, number);
        app.data.games.keep({.designed = level, .playback = Playback({level, movesOf("R")})});
        app.data.games.release();
    }
    QList<double> painted;
    QList<double> resumed;
    for (int run = 0; run < 9; ++run) {
        app.data.folder.finishWriting();
        app.reopen();
        QElapsedTimer timer;
        timer.start();
        painted.append(paintedAfterMs([&] { app.window->showHome(); }));
        while (app.solo->isReopening())
            QCoreApplication::processEvents();
        resumed.append(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    std::printf(
        "home with %d unfinished games: painted in %.0f ms, the latest on show in %.0f ms\n", games,
        percentile(painted, 50), percentile(resumed, 50));
}

} // namespace

int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    measureHome(1);
    measureHome(1'000);
    measurePacks();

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

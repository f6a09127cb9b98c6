// How long edits on the largest map take to reach the screen, and what their history and the
// solver cost in memory.

#include "core/formats/LevelFile.h"
#include "editor/document/Templates.h"
#include "tests/support/Editor.h"
#include "tests/support/TestLevels.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QTest>
#include <QThreadPool>

#include <cstdio>

using namespace beansnake;

namespace {

constexpr int side = sideRange.max;

/// From the input event until the window has been painted and flushed.
void measure(const char *name, const std::function<void()> &prepare,
             const std::function<void()> &act)
{
    QList<double> times;
    for (int round = 0; round < 100; ++round) {
        prepare();
        QTest::qWait(25);
        QElapsedTimer timer;
        timer.start();
        act();
        QCoreApplication::processEvents();
        times.append(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(times);
    std::printf("%-28s median %5.1f ms, 95th percentile %5.1f ms\n", name, times[50], times[95]);
}

/// Too much for the solver, which fills its tables.
Level crowdedLevel(Random &random)
{
    constexpr int width = 64;
    QString cells = '>' + QString(width * width - 1, u'.');
    for (const QChar tile : QString("@" + QString("#+").repeated(128) + QString("o").repeated(16)
                                    + QString("abcABCefgEFGULDR").repeated(4)))
        cells[1 + random.below(width * width - 1)] = tile;
    for (int row = width - 1; row > 0; --row)
        cells.insert(qsizetype{row} * width, u' ');
    return makeLevel(cells);
}

/// Each click starts a search. Every fourth one may run to its end, and the others are cut short.
void measureSearches(const Editor &editor, const Level &level)
{
    const auto rest = [] {
        do
            QTest::qWait(500);
        while (QThreadPool::globalInstance()->activeThreadCount() > 0);
    };
    editor.document().reset(level, {});
    const double before = memoryMiB("VmRSS");
    double mostAtRest = 0;
    Random random(1);
    for (int click = 1; click <= 40; ++click) {
        const QList<Cell> free = editor.document().map().cellsOf(Tile::Floor);
        editor.click(free[random.below(static_cast<int>(free.size()))]);
        QTest::qWait(1'000);
        if (click % 4 == 0) {
            rest();
            mostAtRest = std::max(mostAtRest, memoryMiB("VmRSS"));
        }
    }
    std::printf("40 clicks among pieces       %.0f MiB before, at most %.0f at rest, peak %.0f\n",
                before, mostAtRest, memoryMiB("VmHWM"));
}

} // namespace

int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    const Editor editor;
    LevelDocument &document = editor.document();
    Random random(1);
    if (const QStringList arguments = QCoreApplication::arguments();
        arguments.value(1) == "memory") {
        measureSearches(editor, arguments.size() > 2 ? loadLevel(arguments[2])->level
                                                     : crowdedLevel(random));
        return 0;
    }
    document.reset(levelFromTemplate(Template::Walled, {side, side}), {});
    const auto anyCell = [&] {
        return Cell{1 + random.below(side - 2), 1 + random.below(side - 2)};
    };
    const auto startOver = [&] { document.history().setIndex(0); };

    measure(
        "stroke, each mouse move",
        [&] {
            editor.release(anyCell());
            startOver();
            editor.press(anyCell());
        },
        [&] { editor.hover(anyCell()); });
    measure(
        "stroke, release",
        [&] {
            startOver();
            editor.press(anyCell());
            editor.hover(anyCell());
        },
        [&] { editor.release(*editor.window->tools().pointer()); });

    editor.type("B F");
    const auto hoverOverEmptyMap = [&] {
        startOver();
        editor.hover(anyCell());
    };
    measure("fill of the whole map", hoverOverEmptyMap,
            [&] { editor.press(*editor.window->tools().pointer()); });
    editor.release(anyCell());
    measure(
        "undo of that fill",
        [&] {
            hoverOverEmptyMap();
            editor.click(anyCell());
        },
        [&] { editor.type("Ctrl+Z"); });

    startOver();
    const double before = memoryMiB("VmRSS");
    while (document.history().index() < 10'000) {
        const Cell from = anyCell();
        const Brush brush{static_cast<Item>(random.below(2))};
        document.applyMap(
            brushed(document.map(), brush, lineBetween(from, anyCell()), random.below(3) == 0),
            Edit::Draw);
    }
    std::printf("10,000 strokes of history    %.1f MiB\n", memoryMiB("VmRSS") - before);
    return 0;
}

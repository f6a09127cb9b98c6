// Whether memory grows from game to game, what a step and a frame cost at two lengths, how long a
// seek takes, and how many frames are shown.
#include "app/board/BoardView.h"
#include "app/pages/play/ReplayPage.h"
#include "tests/bench/Percentile.h"
#include "tests/support/GameWindow.h"
#include "tests/support/TestLevels.h"

#include <QApplication>
#include <QTest>

#include <cstdio>

using namespace beansnake;

namespace {

constexpr int side = 256;

/// To and fro along the rows, and back up the first column.
class Mower final : public MoveSource
{
public:
    Direction nextMove(const Game & /*game*/, const Snake &snake) override
    {
        const Cell head = snake.head();
        if (head.x() == 0)
            return head.y() == 0 ? Direction::Right : Direction::Up;
        if (head.y() % 2 == 0)
            return head.x() < side - 1 ? Direction::Right : Direction::Down;
        return head.x() > 1 || head.y() == side - 1 ? Direction::Left : Direction::Down;
    }
};

/// A level cannot start with more than 10,000, so a longer snake eats its way there.
Level levelForLength(int length)
{
    Level level{{.map = Map({side, side}, Tile::Floor),
                 .goal = Goal::Classic,
                 .growth = growthRange.max,
                 .speed = stepByStep}};
    level.length = std::min(length, lengthRange.max);
    for (int bean = 0; bean < (length - level.length) / level.growth; ++bean)
        level.map.set({2 + bean % 250, bean / 250}, Tile::Bean);
    level.map.set({0, 0}, Tile::StartRight);
    return level;
}

template <typename Work>
double microseconds(Work work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e3;
}

/// A snake of that length in the middle of the board, on show in a window of its own.
struct Specimen
{
    explicit Specimen(int length)
        : model(
            std::make_shared<GameModel>(levelForLength(length), QList<MoveSource *>{&mower}, beans))
        , view(appearance)
    {
        model->start();
        while (model->game().moves() < side * side * 3 / 2)
            model->tick();
        view.setModel(model);
        view.resize(900, 650);
    }

    double timeSteps()
    {
        constexpr int steps = 200'000;
        Game game = model->game();
        game.step(mower.nextMove(game, game.player()), beans);
        return microseconds([&] {
                   for (int step = 0; step < steps; ++step)
                       game.step(mower.nextMove(game, game.player()), beans);
               })
               / steps;
    }

    double timeFrames()
    {
        constexpr int frames = 8;
        view.show();
        if (!QTest::qWaitForWindowExposed(&view))
            qFatal("The board was not shown");
        QList<double> times;
        for (int step = 0; step < 100; ++step) {
            times.append(microseconds([&] {
                             model->tick();
                             for (int frame = 1; frame <= frames; ++frame) {
                                 view.showGlide(static_cast<qreal>(frame) / frames);
                                 QCoreApplication::sendPostedEvents();
                             }
                         })
                         / frames);
        }
        view.hide();
        return percentile(times, 50);
    }

    Mower mower;
    NoBeans beans;
    Appearance appearance;
    std::shared_ptr<GameModel> model;
    BoardView view;
};

void compareLengths()
{
    std::array<Specimen, 2> specimens{Specimen(10), Specimen(60'000)};
    std::array<QList<double>, 2> steps;
    std::array<QList<double>, 2> frames;
    // In turns, so that a busy moment of the machine hits both.
    for (int turn = 0; turn < 14; ++turn) {
        steps[turn % 2].append(specimens[turn % 2].timeSteps());
        frames[turn % 2].append(specimens[turn % 2].timeFrames());
    }
    for (int index = 0; index < 2; ++index)
        std::printf("length %5d: a step %.3f us, a frame %.0f us\n",
                    specimens[index].model->game().player().length(), percentile(steps[index], 50),
                    percentile(frames[index], 50));
    std::printf("ratio: a step %.2f, a frame %.2f\n",
                percentile(steps[1], 50) / percentile(steps[0], 50),
                percentile(frames[1], 50) / percentile(frames[0], 50));
}

/// From the key to the painted window, in a game of a million moves on the largest board.
void timeSeeks()
{
    constexpr int moves = 1'000'000;
    Mower mower;
    RandomBeans beans(1);
    Level level = levelForLength(lengthRange.max);
    level.growth = 1;
    Game game(level, beans);
    Recorder recorder(game);
    while (game.moves() < moves)
        recorder.record(game, game.step(mower.nextMove(game, game.player()), beans));

    GameWindow app;
    const auto report = [](const char *what, const auto &act) {
        QList<double> times;
        settle();
        for (int round = 0; round < 200; ++round)
            times.append(microseconds([&] {
                             act();
                             QCoreApplication::sendPostedEvents();
                             QCoreApplication::sendPostedEvents();
                         })
                         / 1e3);
        std::printf("%s: median %.1f ms, slowest %.1f ms\n", what, percentile(times, 50),
                    std::ranges::max(times));
    };
    app.solo->play({game.level()});

    Playback playback = recorder.playback();
    app.session().takeOver(playback.upTo(playback.gameAfter(moves - 1)), stepByStep, 0);
    report("undo", [&] { app.session().undo(); });

    std::ignore = saveReplay(app.folder.filePath("a.replay.json"), recorder.replay());
    app.window->open(LevelSource::file(app.folder.filePath("a.replay.json")));
    settle();
    ReplaySession &watched = visibleChild<ReplayPage>(*app.window)->session();
    Random random(1);
    report("seek", [&] { watched.seek(random.below(moves)); });
}

void countFrames()
{
    struct Counter : QObject
    {
        bool eventFilter(QObject * /*watched*/, QEvent *event) override
        {
            paints += event->type() == QEvent::Paint ? 1 : 0;
            return false;
        }

        int paints = 0;
    };

    constexpr int seconds = 4;
    for (const int speed : {1, 4, 10}) {
        GameWindow app;
        app.open(">.. ... ...",
                 QString(R"("edges": "wrap", "length": 2, "growth": 0, "speed": %1)").arg(speed));
        Counter counter;
        app.window->findChild<BoardView *>()->viewport()->installEventFilter(&counter);
        app.session().steer(Direction::Right);
        QEventLoop loop;
        QTimer::singleShot(seconds * 1000, Qt::PreciseTimer, &loop, &QEventLoop::quit);
        loop.exec();
        std::printf("speed %2d: %d frames a second\n", speed, counter.paints / seconds);
    }
}

void playManyGames()
{
    GameWindow app;
    QList<LevelSource> levels;
    for (const LevelPack &pack : builtinPacks())
        levels += pack.levels;
    Random random(1);
    for (int game = 1; game <= 1'000; ++game) {
        app.window->open(levels[game % levels.size()]);
        for (int step = 0; app.game().state() == GameState::Playing && step < 300; ++step) {
            const int before = app.game().steps();
            app.session().steer(step < 20 ? randomSafeMove(app.game(), random)
                                          : app.game().player().heading());
            app.tick(app.game().steps() == before ? 1 : 0);
            if (step % 5 == 0)
                QCoreApplication::sendPostedEvents();
        }
        app.data.folder.finishWriting();
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        if (game % 100 == 0)
            std::printf("after %4d games: %.1f MiB\n", game, memoryMiB("VmRSS"));
    }
}

} // namespace

int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    playManyGames();
    compareLengths();
    timeSeeks();
    countFrames();
    return 0;
}

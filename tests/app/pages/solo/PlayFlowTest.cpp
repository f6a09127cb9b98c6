#include "app/pages/solo/LedDisplay.h"
#include "app/pages/solo/QuickGameDialog.h"
#include "tests/support/GameWindow.h"
#include "tests/support/Suite.h"
#include "tests/support/TestLevels.h"

#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QMenuBar>
#include <QMessageBox>
#include <QSpinBox>

using namespace beansnake;

namespace {

constexpr auto longLane = ">.o.......o ........... ...........";

/// The moves that all those games make if each of their running timers fires once.
int movesInOneBeat(const QList<QPointer<GameModel>> &models)
{
    int moves = 0;
    for (GameModel *model : models) {
        for (QTimer *timer :
             model != nullptr ? model->findChildren<QTimer *>() : QList<QTimer *>()) {
            const int before = model->game().moves();
            if (timer->isActive())
                QMetaObject::invokeMethod(timer, "timeout");
            moves += model->game().moves() - before;
        }
    }
    return moves;
}

void winBySolution(GameWindow &app)
{
    constexpr std::array arrows{Key_Up, Key_Right, Key_Down, Key_Left};
    for (const Direction move : Moves(app.game().level().solution))
        GameWindow::press({arrows[static_cast<int>(move)]});
    letTimePass(app.model());
}

} // namespace

class PlayFlowTest : public QObject
{
    Q_OBJECT

private slots:
    void opensOnTheFirstLevelAndWaits()
    {
        const GameWindow app;
        QCOMPARE(app.window->windowTitle(), "First Bite — Beansnake");
        QCOMPARE(app.label("cardText"), "Follow the beans round the garden and eat every one.");
        QVERIFY(!app.model().isTicking());
    }

    void theTimerPlaysAGameToItsEnd()
    {
        GameWindow app;
        app.open(longLane, R"("speed": 10, "growth": 9)");
        GameWindow::press({Key_Right});
        QTRY_COMPARE(app.label("cardTitle"), "You win!");
        QCOMPARE(app.label("beans"), "2 / 2");
        QCOMPARE(app.label("moves"), "10");
        QCOMPARE(app.label("length"), "11");
        QCOMPARE(app.window->findChild<LedDisplay *>()->text().toInt(), 20 + 71);
        QVERIFY(!app.model().isTicking());
    }

    void resumingCountsDownAndPausesTakeNoTime()
    {
        GameWindow app;
        app.open(longLane);
        GameWindow::press({Key_Right, Key_P, Key_Down});
        QVERIFY(!app.model().isTicking());
        const qint64 timeMs = app.model().playTimeMs();
        letTimePass(app.model(), 30'000);
        GameWindow::press({Key_Space});
        QCOMPARE(app.label("lead"), "3");
        app.tick(2);
        QCOMPARE(app.model().playTimeMs(), timeMs);
        QCOMPARE(app.movesSoFar(), "R");
        app.tick();
        QCOMPARE(app.movesSoFar(), "RR");
    }

    void nothingDuringACountdownStartsTheGameTwice()
    {
        GameWindow app;
        app.open(longLane);
        GameWindow::press({Key_Right, Key_P, Key_P, Key_Return, Key_P, Key_P, Key_Escape,
                           Key_Escape, Key_Down, Key_1});
        app.model().start();
        app.model().resume();
        QCOMPARE(app.model().phase(), Phase::Countdown);
        app.tick(GameModel::countdownTicks);
        QCOMPARE(app.movesSoFar(), "RD");
        GameWindow::press({Key_Right});
        QCOMPARE(movesInOneBeat({&app.model()}), 1);
    }

    void twentyRestartsLeaveOneGameAtItsStartingSpeed()
    {
        GameWindow app;
        app.open(longLane);
        QList<QPointer<GameModel>> models;
        for (int round = 0; round < 20; ++round) {
            GameWindow::press({Key_Right, Key_1});
            models.append(&app.model());
            GameWindow::press({Key_R}, Qt::ControlModifier);
            QVERIFY(models.last().isNull());
        }
        GameWindow::press({Key_Right});
        QCOMPARE(app.model().tickIntervalMs(), 140);
        QCOMPARE(movesInOneBeat(models << &app.model()), 1);
    }

    void rAloneRestartsOnlyAtRest()
    {
        GameWindow app;
        app.open(longLane);
        GameWindow::press({Key_Right, Key_R});
        QCOMPARE(app.model().phase(), Phase::Running);
        GameWindow::press({Key_P, Key_R});
        QCOMPARE(app.model().phase(), Phase::Ready);
    }

    void escapeOffersResumeHomeRestartAndQuit()
    {
        GameWindow app;
        app.open(longLane);
        GameWindow::press({Key_Right, Key_Escape, Key_Return});
        QCOMPARE(app.model().phase(), Phase::Countdown);
        GameWindow::press({Key_Escape, Key_Down});
        GameWindow::choose("Restart");
        QCOMPARE(app.model().phase(), Phase::Ready);
        GameWindow::press({Key_Down, Key_Escape, Key_Down});
        GameWindow::choose("Home");
        QCOMPARE(app.window->windowTitle(), "Home — Beansnake");
        GameWindow::press({Key_Return, Key_Escape, Key_Down});
        GameWindow::choose("Quit");
        QVERIFY(!app.window->isVisible());
    }

    void menusDialogsAndOtherWindowsPause()
    {
        const QList<std::function<void(GameWindow &)>> interruptions{
            [](GameWindow &app) {
                app.window->menuBar()->setActiveAction(app.window->menuBar()->actions().at(1));
            },
            [](GameWindow &app) { app.trigger("settings"); },
            [](GameWindow &app) { app.trigger("quickGame"); },
            [](GameWindow & /*app*/) {
                QWidget other;
                other.show();
                other.activateWindow();
                QVERIFY(QTest::qWaitForWindowActive(&other));
            },
        };
        for (const auto &interrupt : interruptions) {
            GameWindow app;
            app.open(">.... ..... .....", R"("edges": "wrap", "growth": 0)");
            GameWindow::press({Key_Right});
            interrupt(app);
            QCOMPARE(app.model().phase(), Phase::Paused);
        }
    }

    void resizingChangesNothing()
    {
        GameWindow app;
        app.open(longLane, R"("speed": 0)");
        GameWindow::press({Key_Right, Key_Right});
        app.window->resize(700, 560);
        QTRY_VERIFY(app.soloPage().width() < 1000);
        settle();
        GameWindow::press({Key_Down});
        QCOMPARE(app.game().player().cells(), QList<Cell>({{2, 1}, {2, 0}, {1, 0}, {0, 0}}));
    }

    void aPackLeadsFromLevelToLevelAndEnds()
    {
        GameWindow app;
        app.settings.setPreferences({.rules = {.speed = stepByStep}});
        const QList<LevelSource> levels = builtinPacks().first().levels;
        for (const LevelSource &level : levels) {
            QCOMPARE(app.solo->briefing().choice.source, level);
            winBySolution(app);
            if (level != levels.last())
                GameWindow::press({Key_Return});
        }
        QCOMPARE(app.label("cardTitle"), "“First Steps” is complete!");
        QVERIFY(visibleChild<QWidget>(*app.window, "trophy"));
        app.solo->restart();
        winBySolution(app);
        QVERIFY(app.label("cardText").contains("That was the last level of “First Steps”"));
    }

    void aLevelThatCannotBePlayedSaysWhyAndChangesNothing()
    {
        GameWindow app;
        app.open(longLane);
        GameWindow::press({Key_Right, Key_P});
#ifdef Q_OS_WIN
        const QString name = "&lt;&x %1.json";
#else
        const QString name = "<b>&x %1.json";
#endif
        app.window->open(
            LevelSource::file(createFile(app.folder.filePath(name), levelJson("o.. ... ..."))));
        QTRY_VERIFY(visibleChild<QMessageBox>(*app.window));
        const auto *box = visibleChild<QMessageBox>(*app.window);
        QCOMPARE(box->text(), "“" + name + "” cannot be played.\n\nThe snake has no start.");
        QCOMPARE(box->textFormat(), Qt::PlainText);
        QCOMPARE(app.movesSoFar(), "R");
    }

    void aDroppedFileOpensWithItsNameAsText()
    {
        const GameWindow app;
        dropFile(*app.window, createFile(app.folder.filePath("a.json"),
                                         levelJson(longLane, R"("name": "<b>&x</b> %1")")));
        QTRY_COMPARE(app.window->windowTitle(), "Received — Beansnake");
        app.click("start");
        QTRY_COMPARE(app.window->windowTitle(), "<b>&x</b> %1 — Beansnake");
        QCOMPARE(app.label("title"), "<b>&x</b> %1");
        QCOMPARE(visibleChild<QLabel>(*app.window, "title")->textFormat(), Qt::PlainText);
    }

    void aQuickGameIsAsChosenWhateverTheSettings()
    {
        GameWindow app;
        app.settings.setPreferences({.rules = {Goal::Classic, Edges::Solid}});
        for (const Goal goal : {Goal::Classic, Goal::EatAll}) {
            app.trigger("quickGame");
            auto *dialog = visibleChild<QuickGameDialog>(*app.window);
            for (const auto &[name, value] : {std::pair("width", 9),
                                              {"height", 7},
                                              {"length", 6},
                                              {"beansAtOnce", 4},
                                              {"beansToEat", 11}})
                dialog->findChild<QSpinBox *>(name)->setValue(value);
            dialog->findChild<QComboBox *>("edges")->setCurrentText("Wrapping");
            dialog->findChild<QComboBox *>("goal")->setCurrentIndex(static_cast<int>(goal));
            dialog->accept();

            const Level &level = app.game().level();
            QVERIFY(level.map.size() == QSize(9, 7) && level.length == 6
                    && level.edges == Edges::Wrap && level.goal == goal);
            QCOMPARE(app.game().beans().cells().size(), goal == Goal::Classic ? 4 : 11);
            QVERIFY(app.solo->briefing().changed.isEmpty());
        }
    }
};

BEANSNAKE_SUITE(QApplication, PlayFlowTest)
#include "PlayFlowTest.moc"

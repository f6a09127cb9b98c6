#include "tests/support/GameWindow.h"
#include "tests/support/Suite.h"

#include <QApplication>
#include <QPushButton>

using namespace beansnake;

namespace {

constexpr std::array arrows{Key_Up, Key_Right, Key_Down, Key_Left};

Qt::Key arrow(Direction direction)
{
    return arrows[static_cast<int>(direction)];
}

QString field(Direction heading = Direction::Right)
{
    QStringList rows(21, QString(21, u'.'));
    rows[10][10] = QLatin1Char(static_cast<char>(startTile(heading)));
    return rows.join(u' ');
}

void sendKey(int key, quint32 scanCode, bool autoRepeat = false)
{
    QKeyEvent event(QEvent::KeyPress, key, Qt::NoModifier, scanCode, 0, 0, {}, autoRepeat);
    QApplication::sendEvent(QApplication::focusWidget(), &event);
}

} // namespace

class SteeringTest : public QObject
{
    Q_OBJECT

private slots:
    void allEightUTurnsTakeTwoTicks()
    {
        GameWindow app;
        for (const Direction heading : allDirections) {
            for (const Direction side : {turnedRight(heading), opposite(turnedRight(heading))}) {
                app.open(field(heading));
                app.solo->restart();
                GameWindow::press({arrow(heading), arrow(side), arrow(opposite(heading))});
                app.tick(3);
                QCOMPARE(app.movesSoFar(),
                         moveLetters({heading, side, opposite(heading), opposite(heading)}));
            }
        }
    }

    void twentyTurnsKeepThree()
    {
        GameWindow app;
        app.open(field());
        GameWindow::press({Key_Right});
        for (int round = 0; round < 10; ++round)
            GameWindow::press({Key_Up, Key_Right});
        app.tick(5);
        QCOMPARE(app.movesSoFar(), "RURUUU");
    }

    void theCurrentAndTheOppositeDirectionQueueNothing()
    {
        GameWindow app;
        app.open(field());
        GameWindow::press({Key_D, Key_D, Key_A, Key_S, Key_S, Key_W, Key_A});
        app.tick(2);
        QCOMPARE(app.movesSoFar(), "RDL");
    }

    void aHeldKeyNeitherHurriesNorDelays()
    {
        GameWindow app;
        app.open(field());
        GameWindow::press({Key_Right, Key_Up});
        app.tick();
        GameWindow::press({Key_Left});
        for (int repeat = 0; repeat < 30; ++repeat)
            sendKey(Key_Up, 0, true);
        app.tick(2);
        QCOMPARE(app.movesSoFar(), "RULL");
    }

    void stepByStepTakesOneMoveAKey()
    {
        GameWindow app;
        app.open(field(), R"("speed": 0)");
        GameWindow::press({Key_Left});
        QCOMPARE(app.model().phase(), Phase::Ready);
        GameWindow::press({Key_Right, Key_Right, Key_Left, Key_1, Key_Up});
        sendKey(Key_Up, 0, true);
        QCOMPARE(app.movesSoFar(), "RRU");
        QCOMPARE(app.game().speed(), 0);
        QVERIFY(!app.model().isTicking());
    }

    void theNumberPadSteersWithNumLockOn()
    {
        GameWindow app;
        app.open(field(), R"("speed": 0)");
        GameWindow::press({Key_6, Key_2, Key_5, Key_6, Key_8}, Qt::KeypadModifier);
        QCOMPARE(app.movesSoFar(), "RDDRU");
    }

    void keysGoByPlace()
    {
#if !defined(Q_OS_LINUX)
        QSKIP("These are the scan codes of X11");
#endif
        GameWindow app;
        app.open(field());
        QVERIFY(!QApplication::focusWidget()->testAttribute(Qt::WA_InputMethodEnabled));
        sendKey(Key_W, 52); // French W, where Z is in the US
        QCOMPARE(app.model().phase(), Phase::Ready);
        sendKey(Key_Z, 25);
        sendKey(U'Ф', 38);
        sendKey(Key_Ampersand, 10);
        app.tick();
        sendKey(U'З', 33);
        QCOMPARE(app.movesSoFar(), "UL");
        QCOMPARE(app.game().speed(), 5);
        QCOMPARE(app.model().phase(), Phase::Paused);
    }

    void speedKeysStayInRangeAndAreRecorded()
    {
        GameWindow app;
        app.open(field(), R"("speed": 9)");
        GameWindow::press({Key_Right, Key_1, Key_1});
        QCOMPARE(app.label("speed"), "10");
        app.tick();
        QCOMPARE(app.model().tickIntervalMs(), 25);
        for (int press = 0; press < 12; ++press)
            GameWindow::press({Key_2});
        app.tick();
        QCOMPARE(app.model().tickIntervalMs(), 250);
        GameWindow::press({Key_3});
        app.tick();
        QCOMPARE(app.session().replay().speeds, QList<SpeedChange>({{1, 10}, {2, 1}, {3, 9}}));
    }

    void theFirstKeyAfterTheMouseIsObeyed()
    {
        GameWindow app;
        app.open(field());
        GameWindow::press({Key_Right});
        QTest::mouseClick(visibleChild<QPushButton>(*app.window, "restart"), Qt::LeftButton);
        GameWindow::press({Key_Down});
        QCOMPARE(app.movesSoFar(), "D");
    }

    void keysAtACrashDoNotDismissTheResult()
    {
        GameWindow app;
        app.open(">.. ... ...");
        letTimePass(app.model(), 0);
        GameWindow::press({Key_Up, Key_Left, Key_Space, Key_Return, Key_R});
        QCOMPARE(app.label("cardTitle"), "Crashed!");
        letTimePass(app.model());
        GameWindow::press({Key_Down});
        QCOMPARE(app.label("cardText"), "You ran into the edge of the board.");
        GameWindow::press({Key_Space});
        QCOMPARE(app.model().phase(), Phase::Ready);
    }

    // A bare timer would keep its beat, and step again almost at once.
    void aStallDropsTheMissedTicksAndStartsTheBeatAfresh()
    {
        GameWindow app;
        app.open(field(), R"("speed": 1, "edges": "wrap", "growth": 0)");
        GameWindow::press({Key_Right});
        const int intervalMs = app.model().tickIntervalMs();
        QVERIFY(QTest::qWaitFor(
            [&] { return app.model().findChild<QTimer *>()->remainingTime() < intervalMs / 2; }));
        const int moves = app.game().moves();
        letTimePass(app.model(), 4LL * intervalMs);
        QElapsedTimer sinceLateTick;
        sinceLateTick.start();
        app.tick();
        QCOMPARE(app.game().moves(), moves + 1);
        QVERIFY(QTest::qWaitFor([&] { return app.game().moves() > moves + 1; }));
        QVERIFY(sinceLateTick.elapsed() >= intervalMs - 1);
    }
};

BEANSNAKE_SUITE(QApplication, SteeringTest)
#include "SteeringTest.moc"

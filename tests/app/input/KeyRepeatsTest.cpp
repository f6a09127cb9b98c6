#include "app/input/KeyRepeats.h"

#include "tests/support/GameWindow.h"
#include "tests/support/Suite.h"

#include <QAction>
#include <QApplication>
#include <QSignalSpy>
#include <QWindow>

using namespace beansnake;

class KeyRepeatsTest : public QObject
{
    Q_OBJECT

private slots:
    void aRepeatThatQtMissedIsStillOne()
    {
        const KeyRepeats repeats;
        GameWindow app;
        app.open(">........ ......... ........o", R"("speed": 0)");
        // Pressed at the first time, and released and pressed again at each other one.
        const auto hold = [&](Qt::Key key, std::initializer_list<quint64> times) {
            for (const quint64 time : times) {
                for (const QEvent::Type type : {QEvent::KeyRelease, QEvent::KeyPress}) {
                    QKeyEvent event(type, key, Qt::NoModifier, 200, 0, 0);
                    event.setTimestamp(
                        type == QEvent::KeyRelease && time == *times.begin() ? time - 1 : time);
                    QCoreApplication::sendEvent(app.window->windowHandle(), &event);
                }
            }
        };
        hold(Qt::Key_Right, {100, 600, 640, 680});
        QCOMPARE(app.movesSoFar(), "R");
        for (const quint64 time : {700, 702, 704})
            hold(Qt::Key_Right, {time});
        QCOMPARE(app.movesSoFar(), "RRRR");
        // As they come from a screen reader.
        for (const QEvent::Type type : {QEvent::KeyRelease, QEvent::KeyPress}) {
            QKeyEvent event(type, Qt::Key_Right, Qt::NoModifier, 200, 0, 0);
            QCoreApplication::sendEvent(app.window->windowHandle(), &event);
        }
        QCOMPARE(app.movesSoFar(), "RRRRR");

        QAction *action = app.window->addAction(QString(), Qt::Key_F9);
        const QSignalSpy triggered(action, &QAction::triggered);
        hold(Qt::Key_F9, {2'000, 2'500});
        QCOMPARE(triggered.size(), 2);
        action->setAutoRepeat(false);
        hold(Qt::Key_F9, {3'000, 3'500});
        QCOMPARE(triggered.size(), 3);
    }
};

BEANSNAKE_SUITE(QApplication, KeyRepeatsTest)
#include "KeyRepeatsTest.moc"

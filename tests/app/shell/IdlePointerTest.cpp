#include "app/shell/IdlePointer.h"

#include "tests/support/GameWindow.h"
#include "tests/support/Suite.h"

#include <QApplication>
#include <QMenu>

using namespace beansnake;

namespace {

bool isPointerHidden()
{
    const QCursor *cursor = QApplication::overrideCursor();
    return cursor != nullptr && cursor->shape() == Qt::BlankCursor;
}

QTimer &restTimer(const GameWindow &app)
{
    return *app.window->findChild<IdlePointer *>()->findChild<QTimer *>();
}

/// As if the mouse had rested for as long as it takes.
void letMouseRest(const GameWindow &app)
{
    QTimer &timer = restTimer(app);
    QVERIFY(timer.isActive());
    QCOMPARE(timer.interval(), 2'000);
    // A window that comes or goes starts the wait again.
    QVERIFY(QTest::qWaitFor([&] {
        if (timer.isActive())
            timer.start(0);
        return !timer.isActive();
    }));
}

} // namespace

class IdlePointerTest : public QObject
{
    Q_OBJECT

private slots:
    void itHidesInFullScreenUntilTheMouseMoves()
    {
        const GameWindow app;
        QVERIFY(app.window->findChild<IdlePointer *>() == nullptr);
        app.trigger("fullScreen");
        app.activate();
        QVERIFY(!isPointerHidden());
        letMouseRest(app);
        QVERIFY(isPointerHidden());
        GameWindow::press({Key_Right});
        QVERIFY(isPointerHidden() && !restTimer(app).isActive());

        QTest::mouseMove(app.window->windowHandle(), {40, 40});
        QVERIFY(!isPointerHidden());
        letMouseRest(app);
        QVERIFY(isPointerHidden());
        app.trigger("fullScreen");
        QVERIFY(!isPointerHidden() && app.window->findChild<IdlePointer *>() == nullptr);
    }

    void itShowsOverAMenuOrADialog()
    {
        const GameWindow app;
        app.trigger("fullScreen");
        for (const bool isMenu : {true, false}) {
            app.activate();
            letMouseRest(app);
            QVERIFY(isPointerHidden());
            if (isMenu)
                app.window->findChild<QMenu *>()->popup({20, 20});
            else
                app.trigger("about");
            QVERIFY(!isPointerHidden());
            letMouseRest(app);
            QVERIFY(!isPointerHidden());
            (isMenu ? QApplication::activePopupWidget() : QApplication::activeModalWidget())
                ->close();
        }
    }
};

BEANSNAKE_SUITE(QApplication, IdlePointerTest)
#include "IdlePointerTest.moc"

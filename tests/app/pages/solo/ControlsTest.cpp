#include "app/board/BoardView.h"
#include "app/pages/help/KeyChart.h"
#include "app/pages/settings/SettingsDialog.h"
#include "tests/support/GameWindow.h"
#include "tests/support/Suite.h"
#include "tests/support/TestLevels.h"

#include <QApplication>
#include <QLabel>
#include <QPushButton>
#include <QSignalSpy>
#include <QTabBar>

using namespace beansnake;

namespace {

constexpr auto openSquare = "....... ....... ....... ...>... ....... ....... .......";
constexpr auto oneCellInSteps = R"("speed": 0, "length": 1, "growth": 0)";

void rebind(const SettingsDialog &dialog, const char *slot, Qt::Key key)
{
    auto *button = dialog.findChild<QPushButton *>(slot);
    button->click();
    QTest::keyClick(button, key);
}

} // namespace

class ControlsTest : public QObject
{
    Q_OBJECT

private slots:
    void aConflictIsShownAndMustBeMendedAndTheNewKeysWork()
    {
        GameWindow app;
        app.open(openSquare, oneCellInSteps);
        app.trigger("settings");
        auto *dialog = app.window->findChild<SettingsDialog *>();
        dialog->findChild<QTabBar *>()->setCurrentIndex(3);
        auto *ok = dialog->findChild<QPushButton *>("ok");
        rebind(*dialog, "set1U", Key_U);
        QCOMPARE(app.label("keyMessage"),
                 "U is the key of both “Undo or rewind” and “Up, in set 1”. Change one of them.");
        QVERIFY(!ok->isEnabled());
        rebind(*dialog, "undo", Key_Escape);
        QVERIFY(dialog->isVisible() && !ok->isEnabled());
        rebind(*dialog, "undo", Key_Comma);
        ok->click();

        app.activate();
        GameWindow::press({Key_Up, Key_U, Key_U, Key_Comma});
        QCOMPARE(app.movesSoFar(), "U");
        QVERIFY(Settings(app.folder.filePath("settings.ini")).preferences().keys
                == app.settings.preferences().keys);
        app.trigger("howToPlay");
        visibleChild<QTabBar>(*app.window)->setCurrentIndex(4);
        const QWidget *chart = visibleChild<KeyChart>(*app.window);
        QCoreApplication::processEvents();
        QStringList lines;
        for (const QLabel *meaning : chart->findChildren<QLabel *>("meaning")) {
            const auto *cap = qobject_cast<QLabel *>(meaning->parentWidget()->childAt(
                meaning->x() - 15, meaning->geometry().center().y()));
            QVERIFY(cap != nullptr);
            lines.append(cap->text() + u' ' + meaning->text());
        }
        QVERIFY(lines.contains(", Undo or rewind") && lines.contains("Shift+, Redo"));
        QCOMPARE_GT(lines.size(), KeyMap::commandSlots);
    }

    void everyKeyCanBeReboundAndStored()
    {
        const QTemporaryDir folder;
        Preferences preferences;
        for (int slot = 0; slot < KeyMap::slotCount; ++slot) {
            QVERIFY(!KeyMap().conflictOf(slot));
            preferences.keys.bind(slot, {Key_Space + slot, slot % 2 == 0, 100U + slot});
        }
        Settings(folder.filePath("s.ini")).setPreferences(preferences);
        const KeyMap keys = Settings(folder.filePath("s.ini")).preferences().keys;
        QVERIFY(keys == preferences.keys);
        for (int slot = 0; slot < KeyMap::slotCount; ++slot) {
            const QKeyEvent inAnotherLayout(QEvent::KeyPress, 0x416, {}, 100 + slot, 0, 0);
            QVERIFY(keys.lookUp(inAnotherLayout, maxSnakes) == KeyMap::actionOf(slot));
        }
    }

    void twoKeysTurnTheSnakeAlsoTwiceInOneTick()
    {
        GameWindow app;
        app.settings.setPreferences({.language = "en", .steersWithTwoKeys = true});
        app.open(openSquare, R"("length": 1, "growth": 0)");
        GameWindow::press({Key_Left, Key_Left, Key_A, Key_Down});
        app.tick(2);
        GameWindow::press({Key_Right});
        app.tick();
        QCOMPARE(app.movesSoFar(), "ULDL");
    }

    void aDragSteersRoundCornersAndATapGoesOn()
    {
        GameWindow app;
        app.open(openSquare, oneCellInSteps);
        QWidget *board = app.window->findChild<BoardView *>()->viewport();
        QTest::mousePress(board, Qt::LeftButton, {}, {200, 200});
        for (const QPoint to : {QPoint(203, 190), {205, 160}, {204, 120}, {160, 118}})
            QTest::mouseMove(board, to);
        QTest::mouseRelease(board, Qt::LeftButton, {}, {160, 118});
        QCOMPARE(app.movesSoFar(), "UL");
        app.window->page().pause();
        QTest::mouseClick(board, Qt::LeftButton);
        QCOMPARE(app.model().phase(), Phase::Running);
    }

    void aFingerSteersToo()
    {
        GameWindow app;
        app.open(openSquare, oneCellInSteps);
        QWindow *window = app.window->windowHandle();
        const std::unique_ptr<QPointingDevice> screen(QTest::createTouchDevice());
        QTest::touchEvent(window, screen.get()).press(0, {300, 200});
        QTest::touchEvent(window, screen.get()).move(0, {304, 280});
        QTest::touchEvent(window, screen.get()).release(0, {304, 280});
        QTRY_COMPARE(app.movesSoFar(), "D");
    }

    void tabAndTypingOnAResultEntersAName()
    {
        GameWindow app;
        app.open(">o. ... ...");
        GameWindow::press({Key_Right});
        letTimePass(app.model());
        GameWindow::press({Key_Tab});
        QTest::keyClick(QApplication::focusWidget(), 'V', Qt::ShiftModifier);
        QTest::keyClicks(QApplication::focusWidget(), "ru d");
        GameWindow::press({Key_Return});
        QCOMPARE(app.data.scores.playerName(), "Vru d");
        QCOMPARE(app.model().phase(), Phase::Finished);
    }

    void f11TogglesFullScreen()
    {
        GameWindow app;
        GameWindow::press({Key_F11});
        QVERIFY(app.window->isFullScreen());
        app.trigger("fullScreen");
        QVERIFY(!app.window->isFullScreen());
    }

    void notesRiseInAQuickRunUnlessMotionIsReduced()
    {
        for (const bool reduces : {false, true}) {
            GameWindow app;
            app.settings.setPreferences({.language = "en", .reducesMotion = reduces});
            const QString row = ">ooo" + QString(16, u'.') + "o.o";
            app.open(
                QStringList{row, QString(row.size(), u'.'), QString(row.size(), u'.')}.join(u' '));
            QList<int> notes;
            connect(&app.sounds, &SoundPlayer::played, this,
                    [&notes](Sound, int up) { notes.append(up); });
            GameWindow::press({Key_Right});
            app.tick(19);
            QCOMPARE(notes, reduces ? QList({0, 0, 0, 0}) : QList({0, 2, 4, 0}));
        }
    }
};

BEANSNAKE_SUITE(QApplication, ControlsTest)
#include "ControlsTest.moc"

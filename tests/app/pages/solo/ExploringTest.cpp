#include "app/board/BoardView.h"
#include "tests/support/GameWindow.h"
#include "tests/support/Suite.h"
#include "tests/support/TestLevels.h"

using namespace beansnake;

/// What the cursor is to the eye and to the keys. ScreenReaderTest hears it.
class ExploringTest : public QObject
{
    Q_OBJECT

private slots:
    void theCursorShowsAndMovesInPlaceOfTheSnake()
    {
        GameWindow app;
        app.open(">.... ..... ....o", R"("speed": 0)");
        auto *board = app.window->findChild<BoardView *>();
        GameWindow::press({Key_C});
        QCOMPARE(app.label("cardTitle"), "Exploring the board");
        const QRect cell = cellRect(*board, app.game().level().map, {3, 1});
        const QImage plain = board->grab(cell).toImage();
        GameWindow::press({Key_Right, Key_Right, Key_Right, Key_Down});
        QVERIFY(!areEqualButForRounding(board->grab(cell).toImage(), plain));
        QCOMPARE(app.movesSoFar(), "");
        GameWindow::press({Key_Escape});
        QVERIFY(areEqualButForRounding(board->grab(cell).toImage(), plain));
        GameWindow::press({Key_Down, Key_C, Key_Down, Key_U, Key_Right});
        QCOMPARE(app.movesSoFar(), "R");
    }

    void aMovingSnakeKeepsItsKeys()
    {
        GameWindow app;
        app.open(">.... ..... ....o");
        GameWindow::press({Key_Right, Key_C, Key_Down});
        app.tick();
        QCOMPARE(app.movesSoFar(), "RD");
    }

    void keysThatWereStoredEarlierKeepTheirMeaning()
    {
        const QTemporaryDir folder;
        const Settings settings(
            createFile(folder.filePath("s.ini"), "[keys]\nhint=0 C\nundo=0 X\nset3U=0 N\n"));
        for (int slot = 0; slot < KeyMap::slotCount; ++slot)
            QVERIFY(!settings.keys().conflictOf(slot));
        QStringList names;
        for (const GameKey key : {GameKey::Hint, GameKey::Undo, GameKey::Explore,
                                  GameKey::ListThings, GameKey::Whereabouts})
            names.append(settings.keys().name(key));
        QCOMPARE(names.join(u' '), "C X G B O");
    }
};

BEANSNAKE_SUITE(QApplication, ExploringTest)
#include "ExploringTest.moc"

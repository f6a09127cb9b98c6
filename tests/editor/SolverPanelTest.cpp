#include "core/formats/LevelFile.h"
#include "tests/bench/LevelKinds.h"
#include "tests/support/Editor.h"
#include "tests/support/GameWindow.h"
#include "tests/support/Suite.h"
#include "tests/support/TestLevels.h"

#include <QApplication>
#include <QLabel>
#include <QPushButton>

using namespace beansnake;

namespace {

QString verdictIn(const Editor &editor)
{
    return editor.window->findChild<QLabel *>("verdict")->text();
}

} // namespace

class SolverPanelTest : public QObject
{
    Q_OBJECT

private slots:
    void followsTheDrawingAndNeverSpeaksOfAnOlderMap()
    {
        const Editor editor("o.>..o ...... ##..##");
        const CanvasPicture &picture = editor.window->canvas().picture();
        QTRY_COMPARE(verdictIn(editor), "Yes, in 9 moves, the fewest possible");
        QCOMPARE(picture.finding.route.hops.size(), 9);
        QCOMPARE(picture.finding.route.beans.size(), 2);
        QVERIFY(!editor.document().isModified());

        editor.click({1, 0});
        editor.click({4, 0});
        QCOMPARE(verdictIn(editor), "Thinking…");
        QVERIFY(picture.finding.route.hops.isEmpty());
        QTRY_COMPARE(verdictIn(editor), "No");
        QVERIFY(editor.window->findChild<QLabel *>("reason")->text().contains("dead ends"));
        QVERIFY(std::ranges::is_permutation(picture.finding.blamed, QList<Cell>({{0, 0}, {5, 0}})));
    }

    void savingStoresTheShortestKnownWinForThisMap()
    {
        const Editor editor;
        const QString path = editor.openFile(levelJson(">..o .... ....", R"("solution": "DRRRU")"));
        QTRY_COMPARE(verdictIn(editor), "Yes, in 3 moves, the fewest possible");
        QVERIFY(!editor.document().isModified());
        for (int round = 0; round < 2; ++round)
            editor.trigger("save");
        QCOMPARE(moveLetters(loadLevel(path)->level.solution), "RRR");
        editor.click({1, 0});
        editor.trigger("save");
        QCOMPARE(moveLetters(loadLevel(path)->level.solution), "DRRRU");
        QTRY_COMPARE(verdictIn(editor), "Yes, in 5 moves, the fewest possible");
        editor.type("Ctrl+Z Ctrl+S");
        QCOMPARE(moveLetters(loadLevel(path)->level.solution), "RRR");
        QCOMPARE(editor.window->findChild<QLabel *>("solution")->text(), "3 moves");
    }

    void aSearchCanBeCancelledAndResumed()
    {
        const Editor editor;
        Random random(1);
        editor.document().reset(generateLevel("large", random), {});
        auto *button = editor.window->findChild<QPushButton *>("longer");
        for (int round = 0; round < 2; ++round) {
            QTRY_VERIFY(verdictIn(editor).startsWith("Yes") && button->text() == "Cancel");
            button->click();
            QTRY_COMPARE(button->text(), "Search longer");
            QVERIFY(verdictIn(editor).endsWith(" moves"));
            button->click();
        }
    }

    void theWinCanBeWatchedWithoutChangingTheLevel()
    {
        const Editor editor(">..o .... ....");
        QTRY_VERIFY(verdictIn(editor).startsWith("Yes"));
        editor.window->findChild<QPushButton *>("watch")->click();
        QTRY_COMPARE(editor.window->findChild<BoardPage *>()->session().game().state(),
                     GameState::Won);
        editor.type("Esc");
        QVERIFY(editor.window->canvas().isVisible() && !editor.document().isModified());
    }
};

BEANSNAKE_SUITE(QApplication, SolverPanelTest)
#include "SolverPanelTest.moc"

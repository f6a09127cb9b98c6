#include "core/formats/json/LevelJson.h"
#include "editor/canvas/Canvas.h"
#include "editor/panels/ProblemsPanel.h"
#include "editor/panels/ReplyPanel.h"
#include "editor/panels/SolverPanel.h"
#include "tests/support/Editor.h"
#include "tests/support/GameWindow.h"
#include "tests/support/Suite.h"
#include "tests/support/TestLevels.h"

#include <QApplication>
#include <QLabel>
#include <QPushButton>
#include <QSignalSpy>
#include <QSlider>
#include <QSpinBox>
#include <QTabWidget>

using namespace beansnake;

namespace {

QString textOf(const Editor &editor, const char *name)
{
    const QLabel *label = visibleChild<QLabel>(*editor.window, name);
    return label != nullptr ? label->text() : QString();
}

const Finding &findingIn(const Editor &editor)
{
    return editor.window->canvas().picture().finding;
}

void ask(const Editor &editor, const char *question)
{
    if (auto *back = visibleChild<QPushButton>(*editor.window, "dismiss"))
        back->click();
    QTRY_VERIFY(visibleChild<QPushButton>(*editor.window, question));
    visibleChild<QPushButton>(*editor.window, question)->click();
    QTRY_VERIFY(!editor.window->findChild<ReplyPanel *>()->isThinking());
}

QListWidget &listIn(const Editor &editor)
{
    return *editor.window->findChild<QListWidget *>("rows");
}

QStringList rowTexts(const Editor &editor)
{
    QStringList texts;
    for (int row = 0; row < listIn(editor).count(); ++row)
        texts.append(listIn(editor).item(row)->text().replace(u'\u00a0', u' '));
    return texts;
}

/// The box must go onto the plate.
constexpr auto boxRows = ">+.e# ...## ....# ###Eo";
/// Likewise, and it can be pushed where it is of no use.
constexpr auto looseBoxRows = ">..## .+.e# ...## ##..# ###Eo";

} // namespace

class QuestionsTest : public QObject
{
    Q_OBJECT

private slots:
    void anArenaIsAskedWhetherItIsFair()
    {
        // The second start is walled in.
        const Editor editor(">..#>. ...#.. ...###");
        QTRY_VERIFY(visibleChild<QPushButton>(*editor.window, "fair"));
        visibleChild<QPushButton>(*editor.window, "fair")->click();
        QTRY_VERIFY_WITH_TIMEOUT(!editor.window->findChild<ReplyPanel *>()->isThinking(), 120'000);
        QVERIFY2(textOf(editor, "reply").startsWith("No: "), qPrintable(textOf(editor, "reply")));
        QVERIFY(findingIn(editor).blamed.contains(Cell(4, 0)));
        QCOMPARE(rowTexts(editor).size(), 2);
    }

    void theOrdersCanBeSteppedThroughAndGoWithAnEdit()
    {
        const Editor editor("o.>..o ...... ##..##");
        ask(editor, "otherWays");
        QTRY_COMPARE(textOf(editor, "reply"), "Exactly 2 orders of the beans win.");
        const QList<Cell> first = findingIn(editor).route.beans;
        editor.window->findChild<QSpinBox *>("way")->stepUp();
        QCOMPARE(findingIn(editor).route.beans, QList<Cell>({first[1], first[0]}));

        ask(editor, "difficulty");
        QVERIFY(!textOf(editor, "reply").isEmpty());
        editor.click({2, 2});
        settle();
        QCOMPARE(textOf(editor, "reply"), "");
    }

    void eachPartIsNeededOrHasAWinWithoutIt()
    {
        const Editor editor(">a.Ao ###+# ###.#");
        ask(editor, "needed");
        QCOMPARE(rowTexts(editor),
                 QStringList({"Box [3, 1]: 4 moves without it", "Ring key [1, 0]: needed",
                              "Ring door [3, 0]: needed"}));
        QCOMPARE(findingIn(editor).blamed, QList<Cell>{Cell(3, 1)});
    }

    void aPinnedTrickIsWatchedThroughEditsAndMovesAndKeptWithItsFile()
    {
        const Editor editor;
        const QByteArray file = levelToJson(makeLevel(boxRows, R"("length": 1)")).toUtf8();
        editor.openFile(file);
        ask(editor, "needed");
        listIn(editor).setCurrentRow(0);
        editor.window->findChild<QPushButton *>("pin")->click();
        const QPushButton *trick = editor.window->findChild<QPushButton *>("trick");
        QTRY_COMPARE(trick->text(), "The trick is needed");
        QCOMPARE(findingIn(editor).pinned, Cell(1, 0));

        QSignalSpy bypassed(editor.window->findChild<SolverPanel *>(), &SolverPanel::trickBypassed);
        editor.drag({4, 2}, {4, 2}, Qt::RightButton);
        QTRY_COMPARE(trick->text(), "There is a way round the trick");
        QCOMPARE(bypassed.size(), 1);
        editor.document().history().undo();
        editor.drag({1, 0}, {2, 0});
        QTRY_COMPARE(trick->text(), "The trick is needed");
        QCOMPARE(findingIn(editor).pinned, Cell(2, 0));

        editor.document().history().undo();
        editor.document().reset(makeLevel(boxRows), {});
        QVERIFY(!findingIn(editor).pinned);
        editor.openFile(file);
        QCOMPARE(findingIn(editor).pinned, Cell(1, 0));
    }

    void aStoryLeadsToItsMovesFromWhichAPlayTestGoesOn()
    {
        const Editor editor(boxRows, R"("length": 1, "speed": 0)");
        ask(editor, "story");
        QCOMPARE(rowTexts(editor),
                 QStringList({"Push the box onto the plate", "Pass the gate", "Eat bean 1"}));
        QCOMPARE(findingIn(editor).route.pushes.size(), 2);
        listIn(editor).setCurrentRow(0);
        QCOMPARE(findingIn(editor).position->player().head(), Cell(2, 0));
        editor.type("F6 Down Down Right Down Right Esc");
        QCOMPARE(textOf(editor, "reply"),
                 "Your win, drawn in red, is as short as any known.\nIt is the same way.");
    }

    void forcedOrdersAndLossesAreDrawn()
    {
        const Editor editor(">aAo #### ####");
        ask(editor, "first");
        QCOMPARE(findingIn(editor).orders, QList{QLine(1, 0, 3, 0)});

        editor.document().reset(makeLevel(looseBoxRows, R"("length": 1)"), {});
        ask(editor, "lost");
        QVERIFY(findingIn(editor).blamed.contains({1, 0})
                && findingIn(editor).crossed.contains({1, 1}));
    }

    void aLostPlayTestNamesTheMoveThatLost()
    {
        const Editor editor(looseBoxRows, R"("length": 1, "speed": 0)");
        QTRY_VERIFY(textOf(editor, "verdict").startsWith("Yes"));
        editor.type("F5 Right Down Right Down Esc");
        QTRY_COMPARE(textOf(editor, "reply"), "It was lost by move 2 of 4.");
    }

    void aPlayTestThatSkipsAPieceIsCalledOut()
    {
        const Editor editor(">1#1o .###. .....", R"("length": 1, "speed": 0)");
        QTRY_VERIFY(textOf(editor, "verdict").startsWith("Yes"));
        editor.type("F5 Down Down Right Right Right Right Up Up Esc");
        QVERIFY(textOf(editor, "reply").contains("it never uses Portals"));
    }

    void theRulesAndTheVerdictStayInSightOfAnAnswer()
    {
        const Editor editor(looseBoxRows, R"("length": 1)");
        editor.window->resize(1366, 700);
        settle();
        const QWidget *tabs = editor.window->findChild<QTabWidget *>("sideTabs");
        QTRY_VERIFY(textOf(editor, "verdict").startsWith("Yes"));
        settle();
        const QRect place = tabs->geometry();
        for (const char *question : {"story", "needed", "lost", "harder"}) {
            ask(editor, question);
            settle();
            QCOMPARE(tabs->geometry(), place);
            for (const char *name : {"length", "growth", "verdict", "rows"}) {
                const QWidget *part = editor.window->findChild<QWidget *>(name);
                QCOMPARE(part->visibleRegion().boundingRect(), part->rect());
            }
        }
        QCOMPARE(rowTexts(editor).removeDuplicates(), 0);
    }

    void aFixIsPreviewedAndIsOneClickAndOneUndoStep()
    {
        const Editor editor("o#>.#o ...... ##..##");
        const QString before = editor.rows();
        QTRY_COMPARE(textOf(editor, "verdict"), "No");
        QTRY_COMPARE(editor.window->findChild<ProblemsPanel *>()->item(0)->text().isEmpty(), false);
        QVERIFY(editor.window->findChild<ProblemsPanel *>()
                    ->findItems("No problems", Qt::MatchExactly)
                    .isEmpty());
        ask(editor, "whyNot");
        QListWidget *list = &listIn(editor);
        QTRY_VERIFY(list->count() > 1);
        list->setCurrentRow(0);
        QVERIFY(findingIn(editor).proposal && !findingIn(editor).route.hops.isEmpty());
        QCOMPARE(editor.rows(), before);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualItemRect(list->item(0)).center());
        QTRY_VERIFY(textOf(editor, "verdict").startsWith("Yes"));
        editor.document().history().undo();
        QVERIFY(editor.rows() == before && !editor.document().isModified());
    }

    void aClassicLevelShowsItsRoundOrIsGivenOne()
    {
        const Editor editor(">... .... .... ...#");
        QTRY_COMPARE(textOf(editor, "verdict"), "Not sure: it has no round");
        QVERIFY(findingIn(editor).blamed.isEmpty());
        ask(editor, "whyNoRound");
        QCOMPARE(findingIn(editor).blamed.size(), 8);
        ask(editor, "giveARound");
        QListWidget *list = &listIn(editor);
        QTRY_COMPARE(list->count(), 1);
        list->setCurrentRow(0);
        QTest::keyClick(list, Qt::Key_Return);
        QTRY_VERIFY(textOf(editor, "verdict").startsWith("Yes, by a round"));
        QCOMPARE(findingIn(editor).route.hops.size(), editor.rows().count(u'.') + 1);
    }

    void passesLieApartAndTheSliderShowsTheSnake()
    {
        const Editor editor("o..>.. ####.o ######", R"("length": 2)");
        QTRY_VERIFY(textOf(editor, "verdict").startsWith("Yes"));
        const QList<Route::Hop> hops = findingIn(editor).route.hops;
        const auto back = std::ranges::find(hops, Cell(3, 0), &Route::Hop::to);
        QVERIFY(back != hops.end() && back->lane != hops.first().lane);
        editor.window->findChild<QSlider *>("move")->setValue(3);
        QCOMPARE(findingIn(editor).position->player().head(), hops[2].to);
        QCOMPARE(findingIn(editor).route.hops.size(), hops.size() - 3);
    }

    void aWonPlayTestIsComparedWithTheShortest()
    {
        const Editor editor(">.o ... ...", R"("speed": 0)");
        QTRY_VERIFY(textOf(editor, "verdict").startsWith("Yes"));
        editor.type("F5 Down Right Right Up Esc");
        QVERIFY(textOf(editor, "reply").startsWith("Your win, drawn in red, took 2 moves more"));
        QCOMPARE(findingIn(editor).otherRoute.hops.size(), 4);
    }
};

BEANSNAKE_SUITE(QApplication, QuestionsTest)
#include "QuestionsTest.moc"

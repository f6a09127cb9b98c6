#include "editor/canvas/Canvas.h"
#include "editor/panels/ProblemsPanel.h"
#include "tests/support/Editor.h"
#include "tests/support/GameWindow.h"
#include "tests/support/Suite.h"

#include <QAction>
#include <QApplication>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>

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
    QTRY_VERIFY(visibleChild<QPushButton>(*editor.window, "ask"));
    visibleChild<QPushButton>(*editor.window, "ask")->click();
    auto *menu = visibleChild<QMenu>(*editor.window);
    menu->findChild<QAction *>(question)->trigger();
    menu->close();
}

} // namespace

class QuestionsTest : public QObject
{
    Q_OBJECT

private slots:
    void theOrdersCanBeSteppedThroughAndGoWithAnEdit()
    {
        const Editor editor("o.>..o ...... ##..##");
        ask(editor, "otherWays");
        QTRY_COMPARE(textOf(editor, "reply"), "Exactly 2 orders of the beans win.");
        const QList<Cell> first = findingIn(editor).route.beans;
        editor.window->findChild<QSpinBox *>("way")->stepUp();
        QCOMPARE(findingIn(editor).route.beans, QList<Cell>({first[1], first[0]}));

        ask(editor, "difficulty");
        editor.click({2, 2});
        settle();
        QCOMPARE(textOf(editor, "reply"), "");
    }

    void idlePiecesAreMarked()
    {
        const Editor editor(">a.Ao ###+# ###.#");
        ask(editor, "idlePieces");
        QTRY_COMPARE(textOf(editor, "reply"),
                     "2 pieces can each go without changing the fewest moves.");
        QCOMPARE(findingIn(editor).noted, QList<Cell>({{3, 0}, {3, 1}}));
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
        editor.window->findChild<QPushButton *>("ask")->click();
        auto *list = editor.window->findChild<QListWidget *>("proposals");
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
        QCOMPARE(findingIn(editor).blamed.size(), 8);
        editor.window->findChild<QPushButton *>("ask")->click();
        auto *list = editor.window->findChild<QListWidget *>("proposals");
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

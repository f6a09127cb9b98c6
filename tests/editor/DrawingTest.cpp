#include "core/formats/json/LevelJson.h"
#include "tests/support/Editor.h"
#include "tests/support/GameWindow.h"
#include "tests/support/Suite.h"
#include "tests/support/TestLevels.h"

#include <QApplication>
#include <QBackingStore>
#include <QClipboard>
#include <QLabel>

using namespace beansnake;

namespace {

constexpr auto blank = "..... ..... ..... .....";

} // namespace

class DrawingTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { steadyLetterOutlines(); }

    void tools_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QLine>("drag");
        QTest::addColumn<QString>("after");
        const auto row = [](const char *name, const QString &before, const QString &keys,
                            QLine drag, const QString &after) {
            QTest::newRow(name) << before << keys << drag << after;
        };
        row("the wall pencil comes first", blank, "G", {1, 1, 3, 1}, "..... .###. ..... .....");
        row("bean line", blank, "B L", {4, 0, 4, 2}, "....o ....o ....o .....");
        row("rectangle", blank, "R", {3, 3, 0, 1}, "..... ####. #..#. ####.");
        row("rectangle dragged off the map", blank, "R", {2, 1, 5, 4}, "..... ..### ..#.# ..###");
        row("block", blank, "K", {1, 1, 2, 3}, "..... .##.. .##.. .##..");
        row("fill", "..#.. ..#.. ###.. .....", "B F", {0, 0, 0, 0}, "oo#.. oo#.. ###.. .....");
        row("eraser", "#o>1# ##### ..... ....1", "E", {0, 0, 3, 0}, "....# ##### ..... ....1");
        row("mirror left-right", blank, "X", {0, 0, 0, 1}, "#...# #...# ..... .....");
        row("mirror both spares the start", "..... ..... ..... ....<", "X Y B", {0, 0, 0, 0},
            "o...o ..... ..... o...<");
        row("the start moves", "v.... ..... ..... ....<", "S", {2, 1, 2, 1},
            "..... ..v.. ..... ....<");
        row("the start turns", "v.... ..... ..... .....", "S", {0, 0, 0, 0},
            "<.... ..... ..... .....");
        row("a rival is added with its mirror image", "v.... ..... ..... .....", "X V",
            {4, 2, 4, 2}, "v.... ..... >...< .....");
        row("a rival is dragged", "v.... ..^.. ..... .....", "V", {2, 1, 4, 3},
            "v.... ..... ..... ....^");
        row("a portal pair is dragged", "1...1 ..... ..... .....", "O", {0, 2, 3, 3},
            "1...1 ..... 2.... ...2.");
        const QString bean = "..... ..... ..... ....o";
        row("a line of doors", bean, "Ctrl+2 L", {0, 0, 2, 0}, "BBB.. ..... ..... ....o");
        row("a box", bean, "C", {1, 1, 1, 1}, "..... .+... ..... ....o");
        row("arrows follow the stroke", bean, "A", {1, 2, 1, 0}, ".U... .U... .U... ....o");
        row("a rectangle of arrows is a ring", bean, "A R", {0, 0, 2, 2},
            "RRD.. U.D.. ULL.. ....o");
        row("a click turns an arrow", "D.... ..... ..... ....o", "A", {0, 0, 0, 0},
            "L.... ..... ..... ....o");
        row("a mirror turns arrows", bean, "X A", {0, 0, 1, 0}, "RR.LL ..... ..... ....o");
        row("a bean is dragged, whatever the brush", bean, "W", {4, 3, 1, 0},
            ".o... ..... ..... .....");
        row("one end of a portal is dragged", "3...3 ..... ..... .....", "B", {0, 0, 2, 2},
            "....3 ..... ..3.. .....");
        row("a portal finds its twin", "3.... ..... ..... .....", "O", {2, 2, 2, 2},
            "3.... ..... ..3.. .....");
    }

    void flippingAndRotatingTurnArrows()
    {
        const Editor editor("RU. ... ..o");
        editor.type("H");
        QCOMPARE(editor.rows(), ".UL ... o..");
        editor.type("T");
        QCOMPARE(editor.rows(), "o.. ..R ..U");
    }

    void theFirstPieceInAClassicLevelOffersToChangeTheGoal()
    {
        const Editor editor(">.. ... ...");
        const Answers answers{Answers::button("Change the Goal")};
        editor.type("U");
        editor.click({2, 2});
        QTRY_COMPARE(editor.document().level().goal, Goal::EatAll);
        QCOMPARE(editor.rows(), ">.. ... ..@");
    }

    void pointingAtAKeyLightsItsDoors()
    {
        const Editor editor(">.a...A ....... ......B b.....o");
        editor.type("M");
        const auto lookOf = [&](Cell cell) {
            const int side = editor.positionOf({1, 0}).x() - editor.positionOf({0, 0}).x();
            QRect area(0, 0, side, side);
            area.moveCenter(editor.positionOf(cell));
            return editor.window->grab(area).toImage();
        };
        // Its route would otherwise appear between the pictures.
        QTRY_VERIFY_WITH_TIMEOUT(
            editor.window->findChild<QLabel *>("verdict")->text().startsWith("Yes"), 60'000);
        settle();
        editor.hover({1, 1});
        const QImage own = lookOf({6, 0});
        const QImage other = lookOf({6, 2});
        editor.hover({2, 0});
        QVERIFY(lookOf({6, 0}) != own && lookOf({6, 2}) == other);
    }

    void tools()
    {
        QFETCH(QString, before);
        QFETCH(QString, keys);
        QFETCH(QLine, drag);
        const Editor editor(before);
        editor.type(keys);
        editor.drag(drag.p1(), drag.p2());
        QTEST(editor.rows(), "after");
        editor.type("Ctrl+Z");
        QCOMPARE(editor.rows(), before);
        QVERIFY(!editor.document().isModified());
    }

    void aDragOntoSomethingElseMovesNothing()
    {
        const Editor editor(">+# ..o ...");
        editor.drag({1, 0}, {2, 0});
        QVERIFY(editor.rows() == ">+# ..o ..." && !editor.document().isModified());
    }

    void theEyedropperPicksTheTileUnderThePointer()
    {
        const Editor editor(">bF ..o ...");
        editor.hover({1, 0});
        editor.type("I");
        editor.click({0, 1});
        QTest::mouseClick(editor.window->windowHandle(), Qt::LeftButton, Qt::ControlModifier,
                          editor.positionOf({2, 0}));
        editor.click({0, 2});
        QCOMPARE(editor.rows(), ">bF b.o F..");
    }

    void rightDragErasesWithEveryTool()
    {
        for (const QString &tool : QString("W B S V O L R K E M").split(u' ')) {
            const Editor editor("#o>.# ##### .....");
            editor.type(tool);
            editor.drag({0, 0}, {2, 0}, Qt::RightButton);
            QCOMPARE(editor.rows(), "....# ##### .....");
        }
    }

    void oneFastMoveLeavesAnUnbrokenWall()
    {
        const Editor editor(QStringList(10, QString(24, u'.')).join(u' '));
        editor.drag({0, 0}, {20, 7});
        const QList<Cell> walls = editor.document().map().cellsOf(Tile::Wall);
        QCOMPARE(walls.first(), Cell(0, 0));
        QCOMPARE(walls.last(), Cell(20, 7));
        for (qsizetype index = 1; index < walls.size(); ++index)
            QCOMPARE((walls[index] - walls[index - 1]).manhattanLength(), 1);
        QCOMPARE(editor.document().history().count(), 1);
    }

    void hoveringPreviewsAndChangesNothing()
    {
        const Editor editor("##... ..... .....");
        editor.hover({3, 1});
        QCOMPARE(mapRows(*editor.window->canvas().picture().ghost).join(u' '), "##... ...#. .....");
        editor.drag({0, 0}, {1, 0});
        QVERIFY(!editor.document().isModified());
    }

    void undoDuringADragDropsIt()
    {
        const Editor editor(blank);
        editor.click({0, 0});
        editor.press({1, 1});
        editor.hover({3, 1});
        editor.type("Ctrl+Z");
        editor.release({4, 1});
        QCOMPARE(editor.rows(), "#.... ..... ..... .....");
    }

    void aSelectionMovesFlipsRotatesAndIsDeleted()
    {
        const Editor editor(">#... o.... ..... .....");
        editor.type("M");
        editor.drag({0, 0}, {1, 1});
        editor.drag({0, 0}, {4, 1});
        QCOMPARE(editor.rows(), "..... ...># ...o. .....");
        editor.type("H");
        QCOMPARE(editor.rows(), "..... ...#< ....o .....");
        editor.type("Shift+H");
        QCOMPARE(editor.rows(), "..... ....o ...#< .....");
        editor.type("T");
        QCOMPARE(editor.rows(), "..... ...#. ...^o .....");
        editor.type("Shift+T Del");
        QCOMPARE(editor.rows(), blank);
    }

    void aSelectionPassesOverCellsWithoutHarmingThem()
    {
        const QString rows = "#o>#. ooooo ooooo ooooo";
        const Editor editor(rows);
        editor.type("M");
        editor.drag({0, 0}, {3, 0});
        editor.type("T T T T");
        QCOMPARE(editor.rows(), rows);
        editor.drag({0, 0}, {0, 1});
        editor.drag({0, 1}, {1, 3});
        QCOMPARE(editor.rows(), "..... ooooo ooooo o#o>#");
    }

    void withoutASelectionTheWholeMapTurnsAndUndoIsSafe()
    {
        const Editor editor(">...o ..... .....");
        editor.type("T");
        QCOMPARE(editor.rows(), "..v ... ... ... ..o");
        editor.type("Ctrl+A Ctrl+Z Del");
        QCOMPARE(editor.rows(), "....o ..... .....");
    }

    void pastedPortalsAreRenumbered()
    {
        const Editor editor("1#1.. ..... ..... .....");
        editor.type("M");
        editor.drag({0, 0}, {2, 0});
        editor.type("Ctrl+C Ctrl+V");
        QCOMPARE(QApplication::clipboard()->text(), "1#1\n");
        editor.hover({2, 2});
        QCOMPARE(mapRows(editor.window->canvas().picture().map)[2], ".2#2.");
        QVERIFY(!editor.document().isModified());
        editor.click({2, 2});
        QCOMPARE(editor.rows(), "1#1.. ..... .2#2. .....");

        editor.type("Esc");
        editor.click({0, 0});
        editor.type("Ctrl+X Ctrl+V");
        editor.click({4, 3});
        QCOMPARE(editor.rows(), ".#1.. ..... .2#2. ....1");
    }

    void pasteTakesRowsFromATextEditorAndRefusesProse()
    {
        const Editor editor(blank);
        QApplication::clipboard()->setText("hello");
        editor.type("Ctrl+V");
        QVERIFY(!editor.window->tools().isPasting());
        QApplication::clipboard()->setText("\r\n    \"#O#\",\r\n    \"#\"\r\n");
        editor.type("Ctrl+V");
        editor.click({0, 0});
        QCOMPARE(editor.rows(), "#o#.. #.... ..... .....");
    }

    void whatDoesNotFitInAPasteBecomesFloor()
    {
        const Pasted result = pasted(makeLevel("112233445 566778899 >>>>>>>.. .........").map,
                                     makeLevel("11v ..v ...").map, {0, 3});
        QCOMPARE(mapRows(result.map)[3], "..v......");
        QCOMPARE(result.dropped, 3);
    }

    void theKeyboardAloneDrawsAndSelects()
    {
        const Editor editor(blank);
        editor.type("Up Ctrl+Up Ctrl+Left Space B Right Return W Down");
        const auto shiftDrag = [&](std::initializer_list<Qt::Key> arrows) {
            for (const Qt::Key arrow : arrows)
                QTest::keyPress(&editor.window->canvas(), arrow, Qt::ShiftModifier);
            QTest::keyRelease(&editor.window->canvas(), Qt::Key_Shift);
        };
        shiftDrag({Qt::Key_Right, Qt::Key_Down});
        QCOMPARE(editor.rows(), "#o... .##.. ..#.. .....");
        editor.type("Del M");
        shiftDrag({Qt::Key_Up, Qt::Key_Left});
        shiftDrag({Qt::Key_Right, Qt::Key_Right});
        QCOMPARE(editor.rows(), "#o... ...## ..... .....");
    }

    void bordersAndClearing()
    {
        const Editor editor(".... .>o. ....");
        editor.trigger("border");
        QCOMPARE(editor.rows(), "#### #>o# ####");
        editor.trigger("clear");
        QCOMPARE(editor.rows(), ".... .>.. ....");
        editor.click({1, 1});
        editor.type("B");
        editor.click({0, 0});
        editor.trigger("border");
        QCOMPARE(editor.rows(), "###### #o...# #.#..# #....# ######");
    }

    void zoomKeepsTheCellUnderThePointer()
    {
        const Editor editor;
        Canvas &canvas = editor.window->canvas();
        const QPointF position = canvas.rectOf({3, 4, 1, 1}).center();
        const int fitted = canvas.zoomPercent();
        for (const int notches : {3, -6}) {
            QWheelEvent wheel(position, position, {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase,
                              false);
            QApplication::sendEvent(canvas.viewport(), &wheel);
            QCOMPARE(canvas.zoomPercent() > fitted, notches > 0);
            QCOMPARE(canvas.cellAt(position), Cell(3, 4));
        }
        editor.press({3, 4}, Qt::MiddleButton);
        editor.hover({6, 4});
        editor.release({3, 4}, Qt::MiddleButton);
        QCOMPARE(canvas.cellAt(position), Cell(0, 4));
        editor.type("Ctrl+0");
        QCOMPARE(canvas.zoomPercent(), fitted);
    }

    void fiveHundredRandomEditsUndoAndRedoExactly()
    {
        const Editor editor(">...o.... ......... ......... ......... ......... .........",
                            R"("solution": "RRRR")");
        const QStringList keys =
            QString("W B S V O P L R K F E M M X Y H T Del Ctrl+C Ctrl+X Ctrl+V Ctrl+A Esc")
                .split(u' ');
        LevelDocument &document = editor.document();
        Random random(1);
        const auto anyCell = [&] {
            return Cell{random.below(document.map().width()),
                        random.below(document.map().height())};
        };
        QList<QByteArray> states{levelToJson(document.level()).toUtf8()};
        connect(&document, &LevelDocument::changed, this,
                [&] { states.append(levelToJson(document.level()).toUtf8()); });
        while (document.history().count() < 500) {
            editor.type(keys[random.below(keys.size())]);
            const Cell from = anyCell();
            editor.drag(from, anyCell(), random.below(5) == 0 ? Qt::RightButton : Qt::LeftButton);
            if (random.below(20) == 0) {
                Level next = document.level();
                next.speed = random.below(11);
                next.map = resized(next.map, {QSize{3 + random.below(9), 3 + random.below(9)}});
                document.apply(next, Edit::Resize);
            }
        }
        document.disconnect(this);
        for (qsizetype index = states.size() - 2; index >= 0; --index) {
            document.history().undo();
            QCOMPARE(levelToJson(document.level()).toUtf8(), states[index]);
        }
        QVERIFY(!document.isModified());
        document.history().setIndex(document.history().count());
        QCOMPARE(levelToJson(document.level()).toUtf8(), states.last());
    }

    void partialRepaintsEqualAFullOne()
    {
        const Editor editor(">........ ......... ......... ......... ......... ......... ........<",
                            R"("edges": "wrap")");
        Canvas &canvas = editor.window->canvas();
        // Without the event loop, in which a verdict could arrive between the two pictures.
        const auto onScreen = [&] {
            for (int depth = 0; depth < 5; ++depth)
                QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
            QCoreApplication::sendPostedEvents(nullptr, QEvent::UpdateRequest);
            const QRect area(canvas.mapTo(editor.window, QPoint()), canvas.size());
            return static_cast<QImage *>(editor.window->backingStore()->paintDevice())->copy(area);
        };
        Random random(2);
        for (const QString &key : QString("W B L X R O V F E S M W").split(u' ')) {
            editor.type(key);
            for (const auto act : {&Editor::hover, &Editor::click, &Editor::hover}) {
                (editor.*act)({random.below(9), random.below(7)});
                const QImage partial = onScreen();
                canvas.viewport()->update();
                QVERIFY2(areEqualButForRounding(partial, onScreen()), qPrintable(key));
            }
        }
    }
};

BEANSNAKE_SUITE(QApplication, DrawingTest)
#include "DrawingTest.moc"

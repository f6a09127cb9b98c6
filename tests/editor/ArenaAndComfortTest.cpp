#include "core/art/board/TilePainter.h"
#include "core/check/LevelCheck.h"
#include "editor/canvas/Canvas.h"
#include "editor/document/MapEdits.h"
#include "editor/document/Templates.h"
#include "editor/panels/ProblemsPanel.h"
#include "tests/support/Editor.h"
#include "tests/support/GameWindow.h"
#include "tests/support/Suite.h"
#include "tests/support/TestLevels.h"

#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

using namespace beansnake;

class ArenaAndComfortTest : public QObject
{
    Q_OBJECT

private slots:
    void mirroringTakesStartsAndPortalsAlong()
    {
        const Editor editor("....... ....... .......");
        editor.type("X V");
        editor.click({1, 0});
        QCOMPARE(editor.rows(), ".>...<. ....... .......");
        editor.drag({1, 0}, {0, 1});
        editor.type("O");
        editor.click({1, 2});
        QCOMPARE(editor.rows(), "....... >.....< .1...1.");
        QTRY_VERIFY(!editor.window->findChild<ProblemsPanel *>()
                         ->findItems("face each other", Qt::MatchContains)
                         .isEmpty());
        editor.drag({0, 1}, {0, 1}, Qt::RightButton);
        editor.drag({1, 2}, {2, 2});
        QCOMPARE(editor.rows().left(15), "....... .......");
    }

    void theStartJustMovedIsMovedAgain()
    {
        const Editor editor(">.... ....< .....");
        editor.type("S");
        editor.click({0, 2});
        editor.click({2, 2});
        QCOMPARE(editor.rows(), "..... ....< ..>..");
    }

    void anArenaIsTestedAgainstRivalsOrAlone()
    {
        const Editor editor;
        editor.document().reset(levelFromTemplate(Template::Arena, usualSizeOf(Template::Arena)),
                                {});
        QVERIFY(findProblems(editor.document().level()).isEmpty()
                && findFacingStarts(editor.document().level()).isEmpty());
        for (const auto &[key, snakes] : {std::pair("F5", 4), {"Shift+F5", 1}}) {
            editor.type(key);
            QCOMPARE(visibleChild<BoardPage>(*editor.window)->session().game().snakes().size(),
                     snakes);
            editor.type("Esc");
            QVERIFY(editor.window->canvas().isVisible());
        }
    }

    void eachStartHasItsSnakesColour()
    {
        const Theme theme = Theme::of(ThemeId::Garden);
        const Map map = makeLevel(">>>> .... ....").map;
        for (int snake = 0; snake < maxSnakes; ++snake) {
            const QImage cell = TilePainter(theme, 64).render(map, {snake, 0, 1, 1});
            const std::span pixels(reinterpret_cast<const QRgb *>(cell.constBits()),
                                   64 * std::size_t{64});
            QVERIFY(std::ranges::count(pixels, theme.forSnake(snake).snake.body.rgb()) > 100);
        }
    }

    void anOutsideChangeIsTakenAtOnceUnlessWorkWouldBeLost()
    {
        const Editor editor;
        const QString path = editor.openFile(levelJson(">.. ... ..o"));
        QVERIFY(!saveLevel(path, makeLevel(">.# ... ..o")));
        QTRY_COMPARE(editor.rows(), ">.# ... ..o");
        QVERIFY(!editor.document().isModified());

        editor.click({1, 1});
        createFile(path, levelJson(">.. #.. ..o"));
        QTRY_VERIFY(allTexts(*editor.window).filter("Another program has changed the file").size()
                    == 1);
        QCOMPARE(editor.rows(), ">.# .#. ..o");
        const Answers answers{Answers::button("Reload")};
        editor.trigger("save");
        QTRY_COMPARE(editor.rows(), ">.. #.. ..o");
        editor.document().history().undo();
        QCOMPARE(editor.rows(), ">.# .#. ..o");
        editor.document().history().setClean();
    }

    void textIsStampedOverWhatIsThere()
    {
        const Editor editor;
        const Map before = editor.document().map();
        const Answers answers{[](QDialog &dialog) {
            dialog.findChild<QLineEdit *>("text")->setText("豆");
            dialog.accept();
        }};
        editor.trigger("text");
        editor.click({12, 8});
        const Map &map = editor.document().map();
        const QRect area = differingArea(before, map);
        QVERIFY(area.width() >= 9 && area.height() >= 9);
        // The character begins and ends with a long stroke, and a box for a missing one would have
        // sides.
        QCOMPARE(map.at({area.center().x(), area.top()}), Tile::Bean);
        QCOMPARE(map.at({area.left(), area.top() + 1}), Tile::Floor);
        QCOMPARE(map.cellsOf(Tile::Wall), before.cellsOf(Tile::Wall));
    }

    void aNewWindowHasTheAuthorAndABuiltInLevelItsTranslatedName()
    {
        Editor editor({}, {}, "zh_CN");
        auto *author = editor.window->findChild<QLineEdit *>("author");
        author->setFocus();
        QTest::keyClicks(author, "Ada\r");
        editor.document().history().setClean();
        editor.trigger("newWindow");
        const QList<LevelDocument *> documents = editor.windows.findChildren<LevelDocument *>();
        QCOMPARE(documents.size(), 2);
        QVERIFY(documents.last()->level().author == "Ada" && !documents.last()->isModified());
        editor.window->files().open(LevelSource::builtin("first-steps/first-bite"));
        QTRY_COMPARE(editor.document().level().name, "第一口");
    }

    void spaceAndTheWheelPanWithoutDrawing()
    {
        const Editor editor;
        Canvas &canvas = editor.window->canvas();
        const int zoom = canvas.zoomPercent();
        QPoint before = editor.positionOf({5, 5});
        QTest::keyPress(&canvas, Qt::Key_Space);
        editor.drag({5, 5}, {7, 5});
        QTest::keyRelease(&canvas, Qt::Key_Space);
        for (const auto &[turn, modifier] :
             {std::pair(QPoint(0, 120), Qt::ShiftModifier), {{120, 0}, Qt::NoModifier}}) {
            QVERIFY(editor.positionOf({5, 5}).x() > before.x());
            before = editor.positionOf({5, 5});
            QWheelEvent wheel(before, before, {}, turn, {}, modifier, Qt::NoScrollPhase, false);
            QApplication::sendEvent(canvas.viewport(), &wheel);
        }
        QVERIFY(editor.positionOf({5, 5}).x() > before.x());
        QVERIFY(canvas.zoomPercent() == zoom && !editor.document().isModified());
    }

    void toolKeysAndUndoWorkOnARussianLayout()
    {
        const Editor editor(">.. ... ...");
        const auto type = [&](char16_t letter, quint32 pcScanCode,
                              Qt::KeyboardModifiers modifiers) {
            const quint32 place = pcScanCode + (QSysInfo::productType() == "windows" ? 0 : 8);
            QKeyEvent press(QEvent::KeyPress, letter, modifiers, place, 0, 0);
            QApplication::sendEvent(&editor.window->canvas(), &press);
        };
        type(u'И', 48, {});
        editor.click({1, 1});
        QCOMPARE(editor.rows(), ">.. .o. ...");
        type(u'Я', 44, Qt::ControlModifier);
        QCOMPARE(editor.rows(), ">.. ... ...");
    }

    void fieldHelpGoesWithTheField()
    {
        const Editor editor;
        const QLabel *help = editor.window->findChild<QLabel *>("explanation");
        const QString toolHint = help->text();
        editor.window->findChild<QSpinBox *>("growth")->setFocus();
        QVERIFY(help->text().startsWith("Growth"));
        editor.window->canvas().setFocus();
        QCOMPARE(help->text(), toolHint);
    }
};

BEANSNAKE_SUITE(QApplication, ArenaAndComfortTest)
#include "ArenaAndComfortTest.moc"

#include "core/formats/json/LevelJson.h"
#include "editor/panels/ProblemsPanel.h"
#include "tests/support/Editor.h"
#include "tests/support/GameWindow.h"
#include "tests/support/Suite.h"
#include "tests/support/TestLevels.h"

#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTabWidget>
#include <QToolButton>

using namespace beansnake;

namespace {

Answers::Step withNumbers(const QList<std::pair<const char *, int>> &values,
                          const QString &remark = {})
{
    return [=](QDialog &dialog) {
        for (const auto &[name, value] : values)
            dialog.findChild<QSpinBox *>(name)->setValue(value);
        if (!remark.isEmpty()) {
            const auto *label = dialog.findChild<QLabel *>("remark");
            if (!QTest::qWaitFor([&] { return label->text() == remark; }))
                QTest::qFail(qPrintable(label->text()), __FILE__, __LINE__);
        }
        dialog.accept();
    };
}

} // namespace

class EditorWindowTest : public QObject
{
    Q_OBJECT

private slots:
    void opensFittedOnAWalledEatAllLevel()
    {
        const Editor editor;
        const Canvas &canvas = editor.window->canvas();
        QVERIFY(hasBorder(editor.document().map())
                && editor.document().level().goal == Goal::EatAll);
        QVERIFY(QRectF(canvas.viewport()->rect())
                    .contains(canvas.rectOf(editor.document().map().rect())));
        QVERIFY(canvas.width() * canvas.height()
                > editor.window->width() * editor.window->height() / 2);
        for (const QToolButton *button : editor.window->findChildren<QToolButton *>()) {
            if (const QAction *action = button->defaultAction())
                QVERIFY2(!action->icon().isNull() && !action->shortcut().isEmpty()
                             && action->toolTip().contains(u'('),
                         qPrintable(action->text()));
        }
    }

    void everyKeyOfTheFileHasAFieldWithItsRange()
    {
        const Editor editor(">.. ... ...");
        Level expected = editor.document().level();
        const QByteArray original = levelToJson(expected).toUtf8();
        for (const NumberKey &key : numberKeys) {
            auto *box = editor.window->findChild<QSpinBox *>(key.name);
            QVERIFY(!box->toolTip().isEmpty());
            box->setValue(key.range.max + 1);
            key.in(expected) = key.range.max;
        }
        editor.window->findChild<QTabWidget *>("sideTabs")->setCurrentIndex(1);
        QTest::keyClicks(editor.window->findChild<QPlainTextEdit *>("hint"), QString(205, u'h'));
        QTest::keyClicks(editor.window->findChild<QLineEdit *>("name"), QString(205, u'n'));
        QTest::keyClicks(editor.window->findChild<QLineEdit *>("author"), "me");
        QTest::keyClicks(editor.window->findChild<QPlainTextEdit *>("description"), "hint");
        QTest::keyClick(editor.window->findChild<QComboBox *>("goal"), Qt::Key_Up);
        QTest::keyClick(editor.window->findChild<QComboBox *>("edges"), Qt::Key_Down);
        QTest::keyClick(editor.window->findChild<QComboBox *>("scenery"), Qt::Key_Down);
        expected.sceneryName = "hedge";
        expected.name = QString(200, u'n');
        expected.author = "me";
        expected.hint = QString(200, u'h');
        expected.description = "hint";
        expected.goal = Goal::EatAll;
        expected.edges = Edges::Wrap;
        QCOMPARE(levelToJson(editor.document().level()).toUtf8(), levelToJson(expected).toUtf8());

        editor.window->findChild<QLineEdit *>("name")->setFocus();
        for (int field = 0; field < 15; ++field)
            editor.type("Ctrl+Z");
        QCOMPARE(levelToJson(editor.document().level()).toUtf8(), original);
        QCOMPARE(editor.window->findChild<QSpinBox *>("speed")->value(), 4);
        editor.type("Esc B");
        QCOMPARE(editor.window->tools().brush().item, Item::Bean);
    }

    void eachVisitToAFieldIsOneUndoStep()
    {
        const Editor editor(">.. ... ...");
        auto *growth = editor.window->findChild<QSpinBox *>("growth");
        for (const char *keys : {"Ctrl+A 5 Esc", "Ctrl+A 1 7 Esc"}) {
            growth->setFocus();
            editor.type(keys);
        }
        for (const int expected : {17, 5, 1}) {
            QCOMPARE(editor.document().level().growth, expected);
            editor.type("Ctrl+Z");
        }
    }

    void problemsFollowTheDrawingAndShowTheirCells()
    {
        const Editor editor(">...#o ...... ......");
        auto *problems = editor.window->findChild<ProblemsPanel *>();
        QTRY_VERIFY(problems->count() == 1 && problems->item(0)->text() == "No problems");
        editor.click({5, 1});
        QTRY_COMPARE(problems->item(0)->text(), "The bean at [5, 0] cannot be reached.");
        QTest::mouseClick(problems->viewport(), Qt::LeftButton, {},
                          problems->visualItemRect(problems->item(0)).center());
        QCOMPARE(editor.window->canvas().picture().marked, QList<Cell>({{5, 0}}));

        const Answers answers{Answers::button("OK")};
        editor.type("F5");
        QTRY_VERIFY(answers.questions().contains("cannot be played"));
        QVERIFY(!editor.window->findChild<PlayPage *>());
    }

    void shrinkingSaysWhatIsLostAndOneUndoBringsItBack()
    {
        const QString rows = "###### #>..o# #...o# #.#..# ######";
        const Editor editor(rows);
        const Answers answers{
            withNumbers({{"width", 5}, {"height", 4}}, "This cuts off: 2 beans · 1 wall")};
        editor.trigger("resize");
        QCOMPARE(editor.rows(), "##### #>..# #...# #####");
        editor.trigger("undo");
        QCOMPARE(editor.rows(), rows);
        QCOMPARE(mapRows(resized(makeLevel(">.. ... ..o").map, {{5, 4}, {1, 2}})).join(u' '),
                 "..... .>... ..... ...o.");
    }

    void newScatterAndGenerate()
    {
        const Editor editor;
        const Answers::Step generate = withNumbers({{"seed", 5}, {"beans", 9}});
        const Answers answers{withNumbers({{"width", 19}, {"height", 13}}),
                              withNumbers({{"beans", 7}}), generate, generate};
        editor.trigger("new");
        QCOMPARE(editor.document().map().size(), QSize(19, 13));
        editor.trigger("scatter");
        QCOMPARE(countTiles(editor.document().map()).beans, 7);
        editor.trigger("generate");
        QCOMPARE(countTiles(editor.document().map()).beans, 9);
        editor.trigger("generate");
        QCOMPARE(editor.document().history().count(), 2);
    }

    void aPlayTestStoresOnlyAShorterWinAndTouchesNothingElse()
    {
        Editor editor(">..o .... ....", R"("speed": 0, "solution": "DRRRU")");
        editor.settings.setPreferences(
            {.rules = {.goal = Goal::Classic}, .muted = true, .language = "en"});
        SoloSession &paused = *editor.windows.solo().session();
        paused.steer(Direction::Right);
        paused.model().pause();
        LevelDocument &document = editor.document();

        editor.type("F5 Down B Ctrl+Z Esc");
        QCOMPARE(document.history().count(), 0);
        QVERIFY(editor.window->canvas().hasFocus());
        QCOMPARE(editor.window->tools().brush().item, Item::Wall);

        for (const auto &[keys, stored] : {std::pair("Right Right Right", "RRR"),
                                           {"Right Right Right", "RRR"},
                                           {"Right Down Right Right Up", "RRR"}}) {
            editor.type(QString("F5 %1 Esc").arg(keys));
            QCOMPARE(moveLetters(document.level().solution), stored);
        }
        QCOMPARE(document.history().count(), 1);
        QCOMPARE(paused.model().phase(), Phase::Paused);
        QCOMPARE(paused.game().moves(), 1);

        editor.click({1, 2});
        QCOMPARE(document.level().solution.size(), 3);
        editor.click({1, 0});
        QVERIFY(document.level().solution.isEmpty());
        editor.type("Ctrl+Z");
        QCOMPARE(document.level().solution.size(), 3);
    }

    void theGameOpensItsLevelInAnEditor()
    {
        Editor editor;
        editor.windows.game().findChild<QAction *>("editLevel")->trigger();
        const auto isOpen = [](const QWidget *window) {
            return window->windowTitle().contains("First Bite — Beansnake Editor");
        };
        QTRY_VERIFY(std::ranges::any_of(QApplication::topLevelWidgets(), isOpen));
    }

    void aLiveLanguageSwitchEqualsAFreshStartAndModifiesNothing()
    {
        const auto textsAfter = [](const QString &first) {
            Editor editor(">.. ... ...", R"("description": "a\r\nb\u00a0c", "goal": "eat-all")");
            editor.settings.overridePreferences({.language = first});
            editor.click({1, 1});
            editor.type("Ctrl+Z");
            editor.window->findChild<QPlainTextEdit *>()->setFocus();
            editor.window->canvas().setFocus();
            editor.settings.overridePreferences({.language = "zh_CN"});
            if (!QTest::qWaitFor([&] {
                    return editor.window->findChild<QLabel *>("verdict")->text() == "还不能";
                }))
                QTest::qFail("The solver gave no answer", __FILE__, __LINE__);
            settle();
            return std::pair(allTexts(*editor.window), editor.document().isModified());
        };
        const auto [live, isModified] = textsAfter("en");
        QCOMPARE(live, textsAfter("zh_CN").first);
        QVERIFY(live.contains("重做绘制(&R)"));
        QVERIFY(!isModified);
    }
};

BEANSNAKE_SUITE(QApplication, EditorWindowTest)
#include "EditorWindowTest.moc"

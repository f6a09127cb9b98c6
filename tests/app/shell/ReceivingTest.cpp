#include "app/store/LevelKeys.h"
#include "core/formats/PackFolders.h"
#include "core/formats/code/ShareCode.h"
#include "tests/support/Editor.h"
#include "tests/support/GameWindow.h"
#include "tests/support/Suite.h"
#include "tests/support/TestLevels.h"

#include <QApplication>
#include <QPushButton>

using namespace beansnake;

class ReceivingTest : public QObject
{
    Q_OBJECT

private slots:
    void aPastedPackPlaysInOrderToAnEndingPastItsBadLevel()
    {
        const GameWindow app;
        Pack pack = makePack("Rain", {"One", "Torn", "Three"});
        pack.levels[1].map = Map({2, 2}, Tile::Floor);
        app.paste(packToJson(pack).text());
        QCOMPARE(app.titles(), QStringList({"One", "Torn", "Three"}));
        QCOMPARE(app.label("packHeadline"), "“Rain” from Ann");
        QCOMPARE(app.label("packNote"), "3 levels · Cannot be read: “Torn” · For a rainy day");

        app.click("start");
        settle();
        QCOMPARE(app.label("subtitle"), "Rain · Level 1");
        GameWindow::press({Key_Right});
        app.click("primary");
        QCOMPARE(app.label("title"), "Three");
        GameWindow::press({Key_Right, Key_Right, Key_Right});
        QCOMPARE(app.label("cardTitle"), "“Rain” is complete!");
        app.click("primary");
        QCOMPARE(app.window->page().title(), "Received");
        QVERIFY(!QFile::exists(app.data.levelFolder()));
    }

    void keepingIsOneClickAndAgainOffersAnUpdateOrBoth()
    {
        const GameWindow app;
        const PackFolders folders(app.data.levelFolder());
        Pack pack = makePack("Rain", {"One", "Two"});
        const auto receive = [&] {
            app.paste(*shareCodeOf(pack));
            app.click("keep");
            return QTest::qWaitFor(
                [&] { return visibleChild<QPushButton>(*app.window, "keep")->text() == "Kept"; });
        };
        QVERIFY(receive() && receive());
        QVERIFY(folders.add(folders.all().last().id, makeLevel(">o. ... ..o"), false));
        QVERIFY(receive());
        QCOMPARE(folders.all().size(), 2);
        app.window->open(folders.all().last().levels.first());
        QTRY_COMPARE(app.label("subtitle"), "Rain · Level 1");
        QVERIFY(!app.soloPage().can(PageAction::Keep));
        GameWindow::press({Key_Right});

        const Answers answers{Answers::button("Update"), Answers::button("Keep Both")};
        for (const int growth : {2, 3}) {
            pack.levels[1].growth = growth;
            QVERIFY(receive());
        }
        QVERIFY(answers.isDone());
        const QList<LevelPack> packs = folders.all();
        QCOMPARE(packs.size(), 4);
        QCOMPARE(loadLevel(packs[1].levels[1])->level.growth, 2);
        QCOMPARE(packs[2].title(), "Rain (replaced)");
        QCOMPARE(packs[3].name, "Rain (2)");
        QVERIFY(app.data.progress.stars(progressKey(loadLevel(packs[1].levels[0])->level), 0) > 0);
    }

    void severalCodesAllArrive()
    {
        const GameWindow app;
        const Pack pack = makePack("Rain", {"One", "Two", "Three"});
        app.paste("Try " + *shareCodeOf(pack.levels[2]) + " and " + *shareCodeOf(pack.levels[0])
                  + ", then " + *shareCodeOf(pack));
        QCOMPARE(app.titles(), QStringList({"Three", "One"}));
        GameWindow::press({Key_Up, Key_Right});
        settle();
        QCOMPARE(app.titles(), QStringList({"One", "Two", "Three"}));
    }

    void aLevelCanStillBeKeptWhileItIsPlayedAndResumesInItsPack()
    {
        GameWindow app;
        const Pack pack = makePack("Rain", {"One", "Two"});
        app.window->open(LevelSource::text(*shareCodeOf(pack.levels[1])));
        QTRY_COMPARE(app.label("title"), "Two");
        app.trigger("keep");
        QTRY_VERIFY(QFile::exists(app.data.levelFolder() + "/Two.json"));

        app.paste(*shareCodeOf(pack));
        app.click("start");
        settle();
        GameWindow::press({Key_Right});
        app.reopen();
        app.solo->reopenLast();
        QTRY_COMPARE(app.label("subtitle"), "Rain · Level 2");
    }
};

BEANSNAKE_SUITE(QApplication, ReceivingTest)
#include "ReceivingTest.moc"

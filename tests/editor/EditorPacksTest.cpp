#include "core/formats/PackFolders.h"
#include "core/formats/code/ShareCode.h"
#include "core/formats/json/ReplayJson.h"
#include "editor/canvas/Canvas.h"
#include "tests/support/Editor.h"
#include "tests/support/Suite.h"
#include "tests/support/TestLevels.h"

#include <QApplication>
#include <QCheckBox>
#include <QDir>
#include <QLabel>
#include <QListWidget>
#include <QTreeWidget>

using namespace beansnake;

class EditorPacksTest : public QObject
{
    Q_OBJECT

private slots:
    void itSavesIntoAPackAndStepsThroughIt()
    {
        const Editor editor(">.. ... ..o", R"("name": "Mine")");
        const PackFolders folders(editor.context.levelFolder);
        const Pack pack = makePack("Rain", {"One", "Two"});
        const QString folder = *folders.create(pack);
        QVERIFY(!folders.fill(folder, pack));
        QVERIFY(editor.window->files().saveInto(folder));
        QCOMPARE(editor.window->findChild<QLabel *>("placeInPack")->text(), "3 / 3");
        editor.type("Ctrl+PgUp");
        QTRY_COMPARE(editor.document().level(), pack.levels[1]);
        editor.type("Ctrl+PgDown");
        QTRY_COMPARE(editor.document().level().name, "Mine");

        const Answers answers{[](QDialog &dialog) {
            auto *tiles = dialog.findChild<QListWidget *>("pickerTiles");
            QTRY_COMPARE(tiles->currentItem()->text(), "3. Mine");
            QVERIFY(!tiles->item(0)->icon().isNull());
            tiles->setCurrentRow(0);
            dialog.accept();
        }};
        editor.trigger("pick");
        QTRY_COMPARE(editor.document().level(), pack.levels[0]);
    }

    void theOverviewJudgesEachLevelAndOpensOne()
    {
        const Editor editor("o#> ##. ...", R"("name": "Shut")");
        const PackFolders folders(editor.context.levelFolder);
        const Pack pack{.levels = {makeLevel(">..o .... ....", R"("name": "Open")")}};
        const QString folder = *folders.create(makePack("Rain", {}));
        QVERIFY(!folders.fill(folder, pack) && editor.window->files().saveInto(folder));
        editor.trigger("packOverview");
        auto *table = editor.window->findChild<QTreeWidget *>("overview");
        QTRY_COMPARE(table->topLevelItem(1)->text(1), "Shut");
        QTRY_VERIFY(table->topLevelItem(1)->text(4).contains("reach"));
        QCOMPARE(table->topLevelItem(0)->text(2), "3");
        QCOMPARE(table->topLevelItem(0)->text(3), "●○○○○");
        table->setCurrentItem(table->topLevelItem(0));
        qobject_cast<QDialog *>(table->window())->accept();
        QTRY_COMPARE(editor.document().level().name, "Open");
    }

    void itFollowsItsFileThroughAMoveARenameAndTheTrash()
    {
        const Editor editor;
        const PackFolders folders(editor.context.levelFolder);
        const QString folder = *folders.create({"Rain"});
        Level level = makeLevel(">... .... ...o", R"("name": "Mine")");
        const LevelSource loose = *folders.add(folders.root(), level, false);
        editor.window->files().open(loose);
        QTRY_COMPARE(editor.document().level(), level);
        const auto path = [&] { return editor.document().origin().path; };
        const Answers answers{Answers::file({})};

        // Saved before any notice of the move can have come.
        editor.click({1, 1});
        const LevelSource moved = *folders.move(loose, folder);
        QVERIFY(editor.window->files().save());
        QCOMPARE(loadLevel(moved)->level.map, editor.document().map());
        QCOMPARE(editor.window->findChild<QLabel *>("placeInPack")->text(), "1 / 1");
        QCOMPARE(editor.window->files().recentFiles(), QStringList(moved.path()));

        editor.click({2, 1});
        level = loadLevel(moved)->level;
        level.name = "Ours";
        QVERIFY(!saveLevel(moved.path(), level));
        QTRY_COMPARE(editor.document().level().name, "Ours");
        QVERIFY(QFile::rename(moved.path(), folder + "/b.json"));
        QTRY_COMPARE(path(), folder + "/b.json");
        QVERIFY(QDir().rename(folder, folder + "bow"));
        QTRY_COMPARE(path(), folder + "bow/b.json");
        QVERIFY(editor.window->files().save());
        QCOMPARE(mapRows(loadLevel(path())->level.map)[1], ".##.");

        const QString inTrash = editor.folder.filePath("b.json");
        QVERIFY(QFile::rename(path(), inTrash));
        QTRY_VERIFY(editor.document().isModified());
        QVERIFY(QFile::rename(inTrash, path()));
        QTRY_VERIFY(!editor.document().isModified());
        QCOMPARE(PackFolders::countWithin(folders.root()), 1);
        QVERIFY(!answers.isDone() && QFile::remove(path()));
        QVERIFY(editor.window->files().save() && answers.isDone());
    }

    void someoneElsesRouteIsHiddenAndOnesOwnIsNot()
    {
        const Editor editor;
        const PackFolders folders(editor.context.levelFolder);
        const QList<Level> levels = makePack({}, {"One", "Two", "Three", "Four"}).levels;
        Level signedLevel = levels[3];
        signedLevel.author = "Dee";
        editor.context.rememberAuthor("Ann");
        const auto *route = editor.window->findChild<QCheckBox *>("route");
        for (const auto &[source, isShown] :
             {std::pair(*folders.add(folders.root(), levels[0], true), false),
              {*folders.add(folders.root(), levels[1], false), true},
              {*folders.add(folders.root(), signedLevel, false), false},
              {LevelSource::text(*shareCodeOf(levels[2])), false}}) {
            editor.window->files().open(source);
            QTRY_COMPARE(editor.document().level(), loadLevel(source)->level);
            QCOMPARE(route->isChecked(), isShown);
        }
    }

    void aReplayOpensAsItsLevelWithThatRouteAndIsNeverOverwritten()
    {
        const Editor editor;
        const Replay run{
            .level = makeLevel(">.o ... ..."), .moves = movesOf("DRRU"), .player = "Dee"};
        const QString path =
            createFile(editor.folder.filePath("a.replay.json"), replayToJson(run).toUtf8());
        editor.window->files().open(LevelSource::file(path));
        QTRY_COMPARE(editor.rows(), ">.o ... ...");
        QTRY_COMPARE(editor.window->findChild<QLabel *>("verdict")->text().left(3), "Yes");
        const Finding &finding = editor.window->canvas().picture().finding;
        QCOMPARE(finding.otherRoute.hops.size(), 4);
        QVERIFY(finding.route.hops.isEmpty());
        QCOMPARE(editor.document().origin().importedFrom, path);
        QVERIFY(editor.document().origin().path.isEmpty());
    }
};

BEANSNAKE_SUITE(QApplication, EditorPacksTest)
#include "EditorPacksTest.moc"

#include "app/shell/MainWindow.h"
#include "core/formats/LevelFile.h"
#include "core/formats/PackFolders.h"
#include "tests/support/Editor.h"
#include "tests/support/FullDisk.h"
#include "tests/support/GameWindow.h"
#include "tests/support/Suite.h"
#include "tests/support/TestLevels.h"

#include <QApplication>
#include <QDir>
#include <QMenuBar>
#include <QPushButton>

using namespace beansnake;

namespace {

constexpr auto small = ">.. ... ..o";
constexpr auto drawn = ">.. .#. ..o";

QString rowsIn(const QString &path)
{
    const Read<LevelFile> file = loadLevel(path);
    return file ? mapRows(file->level.map).join(u' ') : describe(file.error());
}

} // namespace

class EditorFilesTest : public QObject
{
    Q_OBJECT

private slots:
    void everyWayOutAsksAndCancelLosesNothing_data()
    {
        QTest::addColumn<QString>("way");
        for (const char *way : {"new", "open", "recent", "drop", "close", "quit"})
            QTest::newRow(way) << way;
    }

    void everyWayOutAsksAndCancelLosesNothing()
    {
        QFETCH(QString, way);
        const Editor editor;
        const QString path = editor.openFile(levelJson(small));
        editor.click({1, 1});

        const Answers::Step cancel = Answers::button("Cancel");
        const Answers answers = way == "new"    ? Answers{Answers::button("OK"), cancel}
                                : way == "open" ? Answers{Answers::file(path), cancel}
                                                : Answers{cancel};
        if (way == "recent") {
            emit editor.window->menuBar()->actions().first()->menu()->aboutToShow();
            editor.window->findChild<QMenu *>("recent")->actions().first()->trigger();
        } else if (way == "drop") {
            dropFile(*editor.window, path);
        } else {
            editor.trigger(qPrintable(way));
        }
        QTRY_VERIFY(answers.isDone());
        QCOMPARE(answers.questions().count("Save the changes to “opened”?"), 1);
        QVERIFY(editor.window->isVisible() && editor.document().isModified());
        QCOMPARE(editor.rows(), drawn);
        QCOMPARE(rowsIn(path), small);
    }

    void savingOnTheWayToReopeningTheSameFileShowsWhatWasSaved()
    {
        const Editor editor;
        const QString path = editor.openFile(levelJson(small));
        editor.click({1, 1});
        const Answers answers{Answers::button("Save")};
        editor.window->files().open(LevelSource::named(path));
        QTRY_COMPARE(editor.document().history().count(), 0);
        QCOMPARE(editor.rows(), drawn);
    }

    void aFailedSaveKeepsEverythingAndCancelsClosing()
    {
#ifdef Q_OS_UNIX
        const Editor editor;
        const QString path = editor.openFile(levelJson(small));
        editor.click({1, 1});
        const Answers answers{Answers::button("Save"), Answers::button("OK")};
        {
            const FullDisk full;
            editor.window->close();
        }
        QVERIFY2(answers.questions().contains("“opened.json” could not be saved"),
                 qPrintable(answers.questions()));
        QVERIFY(editor.window->isVisible() && editor.document().isModified());
        QCOMPARE(fileContents(path), levelJson(small));
#else
        QSKIP("Only Unix can feign a full disk");
#endif
    }

    void aDraftIsSavedToTheLevelFolderWhichTheGameLists()
    {
        Editor editor("... ... ...", R"("name": "../a&b", "x-mine": [1])");
        const Answers answers{Answers::file({})};
        editor.type("Ctrl+S");
        const QString path = editor.folder.filePath("levels/a b.json");
        QCOMPARE(editor.document().origin().path, path);
        QCOMPARE(loadLevel(path)->level.unknownKeys.size(), 1);
        auto *menu = editor.windows.game().findChild<QMenu *>("myLevels");
        emit menu->aboutToShow();
        QCOMPARE(menu->actions().last()->text(), "a b");
    }

    void anyNameIsSavedAsALevelThatTheGameLists()
    {
        const Editor editor(small);
        const QDir folder(editor.context.levelFolder);
        for (const QString name :
             {"Mr. Snake", "v1.2", "plain", "My.replay", "UP.JSON", "...and then"}) {
            const Answers answers{Answers::file(folder.filePath(name))};
            QVERIFY(folder.mkpath(".") && editor.window->files().saveAs());
            QVERIFY2(PackFolders(folder.path())
                         .at(folder.path())
                         .levels.contains(LevelSource::file(editor.document().origin().path)),
                     qPrintable(name));
        }
        editor.click({1, 1});
        const Answers answers{Answers::file(folder.filePath("Mr. Snake")),
                              Answers::button("Cancel"), Answers::button("Cancel")};
        QVERIFY(!editor.window->files().saveAs());
        QVERIFY(answers.questions().contains("“Mr. Snake.json” already exists"));
        QCOMPARE(rowsIn(folder.filePath("Mr. Snake.json")), small);
    }

    void aRecentFileCanLeaveTheList()
    {
        const Editor editor;
        LevelFiles &files = editor.window->files();
        files.setRecentFiles({"/kept.json"});
        QVERIFY(QFile::remove(editor.openFile(levelJson(small))));
        const auto entries = [&] {
            emit editor.window->menuBar()->actions().first()->menu()->aboutToShow();
            return editor.window->findChild<QMenu *>("recent")->actions();
        };
        const Answers answers{Answers::button("OK")};
        entries().first()->trigger();
        QTRY_VERIFY(answers.isDone());
        QCOMPARE(files.recentFiles(), QStringList{"/kept.json"});
        entries().last()->trigger();
        QVERIFY(files.recentFiles().isEmpty());
    }

    void playingInTheGameAsksAboutAMatch()
    {
        Editor editor;
        editor.openFile(levelJson(small));
        editor.windows.game().showVersus({});
        editor.windows.game().page().findChild<QPushButton *>("play")->click();
        const Answers answers{Answers::button("Cancel")};
        editor.trigger("playInGame");
        QTRY_VERIFY(answers.isDone());
        QCOMPARE(editor.windows.game().page().title(), "Versus");
    }

    void aRescueKeepsTheStrokeUnderWay()
    {
        Editor editor(small);
        editor.press({0, 1});
        editor.hover({1, 1});
        QVERIFY(editor.windows.rescue());
        const QDir copies(editor.context.recoveryFolder, "*.json");
        QCOMPARE(rowsIn(copies.filePath(copies.entryList().value(0))), ">.. ##. ..o");
        editor.release({1, 1});
    }

    void aLogoutAsksWhileItCanStillBeCancelled()
    {
        Editor editor(small);
        QVERIFY(editor.windows.mayLogOut() && editor.window->isVisible());
        editor.click({1, 1});
        const Answers answers{Answers::button("Cancel"), Answers::button("Don't Save")};
        QVERIFY(!editor.windows.mayLogOut());
        QVERIFY(editor.window->isVisible() && editor.rows() == drawn);
        QVERIFY(editor.windows.mayLogOut() && editor.windows.rescue());
        QVERIFY(answers.isDone() && QDir(editor.context.recoveryFolder).isEmpty());
    }

    void aCopyThatCannotBeOpenedIsNamedAndOnlyADamagedOneIsMoved_data()
    {
        QTest::addColumn<QByteArray>("level");
        QTest::addColumn<QByteArray>("origin");
        QTest::addColumn<QString>("words");
        const QByteArray newer = R"({"version": 99})";
        QTest::newRow("newer level") << newer << QByteArray("{}") << "newer Beansnake";
        QTest::newRow("newer note") << levelJson(small) << newer << "newer Beansnake";
        QTest::newRow("damaged") << QByteArray("{") << QByteArray("{}") << "damaged";
    }

    void aCopyThatCannotBeOpenedIsNamedAndOnlyADamagedOneIsMoved()
    {
        QFETCH(QByteArray, level);
        QFETCH(QByteArray, origin);
        QFETCH(QString, words);
        Editor editor;
        QDir().mkpath(editor.context.recoveryFolder);
        const QString path = createFile(editor.context.recoveryFolder + "/a.json", level);
        createFile(editor.context.recoveryFolder + "/a.origin", origin);
        const Answers answers{Answers::button("OK")};
        editor.offerRecovery();
        QTRY_VERIFY(answers.questions().contains(words));
        QCOMPARE(fileContents(words == "damaged" ? path + ".bad" : path), level);
    }

    void aBuiltInLevelIsSavedAsACopy()
    {
        const Editor editor;
        editor.window->files().open(LevelSource::named("builtin:classics/turbo"));
        QTRY_COMPARE(editor.document().level().name, "Turbo");
        const Answers answers{Answers::file({}), Answers::file({})};
        editor.trigger("save");
        editor.document().reset(editor.document().level(), {});
        editor.trigger("save");
        QCOMPARE(QDir(editor.context.levelFolder).entryList(QDir::Files),
                 QStringList({"Turbo 2.json", "Turbo.json"}));
    }

    void commentsAndAnotherProgramsChangesAreKeptBesideTheFile()
    {
        const Editor editor;
        const QByteArray commented = "// mine\n" + levelJson(small);
        const QString path = editor.openFile(commented);
        editor.click({1, 1});
        const Answers answers{Answers::button("Cancel"), Answers::button("Overwrite")};
        editor.trigger("save");
        editor.trigger("save");
        QCOMPARE(rowsIn(path), drawn);
        QCOMPARE(fileContents(editor.folder.filePath("opened.txt")), commented);

        createFile(path, "theirs");
        editor.trigger("save");
        QVERIFY(answers.questions().contains("Another program has changed"));
        QCOMPARE(fileContents(path), "theirs");
        editor.trigger("save");
        QCOMPARE(rowsIn(path), drawn);
        QCOMPARE(fileContents(editor.folder.filePath("opened 2.txt")), "theirs");
    }

    void anUnreadableFileLeavesTheLevelAlone()
    {
        const Editor editor(small);
        editor.click({1, 1});
        const Answers answers{Answers::button("OK")};
        editor.window->files().open(
            LevelSource::named(createFile(editor.folder.filePath("bad.json"), "{\n\"map\": ?")));
        QTRY_VERIFY(answers.isDone());
        QVERIFY(answers.questions().contains("Line 2, column 8"));
        QCOMPARE(editor.rows(), drawn);
    }

    void aLevelThatNeverHadANameIsRecovered()
    {
        Editor editor(small);
        const QString folder = editor.context.recoveryFolder;
        editor.click({1, 1});
        QTRY_VERIFY_WITH_TIMEOUT(!QDir(folder).entryList({"*.json"}).isEmpty(), 20'000);
        QVERIFY2(Recovery::leftovers(folder).isEmpty(), "a living editor's copy is not on offer");
        delete editor.window;

        editor.window = &editor.windows.openEditor();
        const Answers answers{Answers::button("Ask Me Later"), Answers::button("Recover"),
                              Answers::button("Don't Save")};
        editor.offerRecovery();
        QVERIFY(!editor.document().isModified());
        editor.offerRecovery();
        QCOMPARE(editor.rows(), drawn);
        QVERIFY(editor.document().isModified());
        editor.window->close();
        QVERIFY(QDir(folder).isEmpty());
    }

    void aVersion1RecoveryCopyOpensWhole()
    {
        Editor editor;
        QDir().mkpath(editor.context.recoveryFolder);
        createFile(editor.context.recoveryFolder + "/a.json",
                   fileContents(SOURCE_DIR "/tests/data/v1/level.json"));
        createFile(editor.context.recoveryFolder + "/a.origin",
                   fileContents(SOURCE_DIR "/tests/data/v1/recovery.origin"));
        const Answers answers{Answers::button("Recover")};
        editor.offerRecovery();
        QVERIFY(answers.isDone());
        const Origin &origin = editor.document().origin();
        QVERIFY(origin.path == "/levels/a.json" && origin.fingerprint == "00ff"
                && origin.hasComments);
        QVERIFY(editor.document().level()
                == loadLevel(SOURCE_DIR "/tests/data/v1/level.json")->level);
    }
};

BEANSNAKE_SUITE(QApplication, EditorFilesTest)

#include <QMenu>

#include "EditorFilesTest.moc"

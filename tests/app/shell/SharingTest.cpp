#include "app/pages/browser/LevelList.h"
#include "core/formats/code/ShareCode.h"
#include "core/io/FileNames.h"
#include "tests/support/Editor.h"
#include "tests/support/GameWindow.h"
#include "tests/support/Suite.h"
#include "tests/support/TestLevels.h"

#include <QApplication>
#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QListWidget>

using namespace beansnake;

namespace {

constexpr auto googleCode = "5x4 S0,0 A3,0 B2,2";
constexpr auto awkwardText = "<b>&x</b> %1 %2 [*] ../x";

QClipboard &clipboard()
{
    return *QGuiApplication::clipboard();
}

QString shownWarning(const QWidget &window)
{
    const auto *box = visibleChild<QMessageBox>(window);
    return box != nullptr && box->textFormat() == Qt::PlainText ? box->text() : QString();
}

} // namespace

class SharingTest : public QObject
{
    Q_OBJECT

private slots:
    void aLevelTravelsFromTheEditorToTheGameAndBack()
    {
        Editor editor(">.o. .#.. ....", R"("name": "Gift", "goal": "classic")");
        const Level level = editor.document().level();
        clipboard().clear();
        editor.type("Ctrl+Shift+C");
        const QString message =
            "“Gift”, a Beansnake level. Copy this message, and press Ctrl+V in Beansnake.\n"
            + *shareCodeOf(level);
        QTRY_COMPARE(clipboard().text(), message);
        {
            GameWindow app;
            clipboard().setText("For you:\n" + clipboard().text().insert(100, "\n> ") + "\nEnjoy");
            GameWindow::press({Qt::Key_V}, Qt::ControlModifier);
            QTRY_COMPARE(app.titles(), QStringList{"Gift"});
            GameWindow::press({Key_Return});
            QTRY_COMPARE(app.game().level(), level);
            app.reopen();
            app.solo->reopenLast();
            QTRY_COMPARE(app.label("title"), "Gift");
            app.trigger("copyCode");
            QTRY_COMPARE(clipboard().text(), message);
        }
        editor.document().reset(makeLevel(">.. ... ..."), {});
        editor.activate();
        editor.type("Ctrl+V");
        QTRY_COMPARE(editor.document().level(), level);
        QVERIFY(editor.document().isModified());
    }

    void pastingAsksAboutUnsavedWork()
    {
        const Editor editor(">.. ... ...");
        editor.click({2, 2});
        clipboard().setText(googleCode);
        const Answers answers{Answers::button("Cancel")};
        editor.trigger("pasteCode");
        QTRY_VERIFY(answers.isDone());
        QCOMPARE(editor.rows(), ">.. ... ..#");
    }

    void aCutCodeSaysSoAndTheGameStays()
    {
        GameWindow app;
        const Level before = app.game().level();
        clipboard().setText(shareCodeOf(before)->chopped(9));
        app.trigger("pasteCode");
        QTRY_VERIFY(shownWarning(*app.window).contains("cut off"));
        QCOMPARE(app.game().level(), before);
    }

    void theGameShowsTheNotesOfADroppedImport()
    {
        GameWindow app;
        dropFile(*app.window, createFile(app.folder.filePath("boxes.txt"), googleCode));
        QTRY_VERIFY(app.label("details").startsWith("Import: 1 box became floor."));
        app.click("start");
        QTRY_COMPARE(app.label("description"), "Import: 1 box became floor.");
    }

    void savingAnImportNeverOverwritesItsFile()
    {
        const Editor editor;
        const QString foreign = createFile(editor.folder.filePath("foreign.json"), googleCode);
        editor.window->files().open(LevelSource::named(foreign));
        QTRY_COMPARE(editor.document().level().name, "foreign");
        const auto *problems = editor.window->findChild<QListWidget *>();
        QTRY_COMPARE(problems->item(problems->count() - 1)->text(), "1 box became floor.");

        const QString own = editor.folder.filePath("own.json");
        const QString link = secondPathTo(foreign);
        for (const QString &path : {foreign, own, link}) {
            const Answers answers{Answers::file(path), Answers::button("OK")};
            const bool isSaved =
                path == link ? editor.window->files().saveAs() : editor.window->files().save();
            QVERIFY2(isSaved == (path == own), qPrintable(path + editor.document().origin().path));
            QCOMPARE(answers.questions().contains("never overwritten"), path != own);
        }
        QCOMPARE(fileContents(foreign), googleCode);
        QVERIFY(!loadLevel(own)->isImport);
    }

    void thePictureShowsTheLevelAndOpensAsIt()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("level.png");
        const QString rows = ">.... .###. .###. .###. ....o";
        {
            const Editor editor(rows, R"("scenery": "stone", "name": "Block")");
            const Answers answers{Answers::file(path)};
            editor.trigger("exportPicture");
            QTRY_VERIFY(QFile::exists(path));
        }
        const QImage picture(path, "PNG");
        QCOMPARE(picture.pixelColor(picture.rect().center()), Theme::of(ThemeId::Garden).wall);

        GameWindow app;
        dropFile(*app.window, path);
        QTRY_COMPARE(app.titles(), QStringList{"Block"});
        app.click("start");
        app.trigger("share");
        app.share("shareCopiedPicture");
        QTRY_COMPARE(clipboard().image().size(), picture.size());
        app.open(">o. ... ...");
        app.trigger("pasteCode");
        QTRY_COMPARE(app.titles(), QStringList{"Block"});

        clipboard().setImage(QImage(picture.constBits(), 8, 8, QImage::Format_RGB32).copy());
        app.trigger("pasteCode");
        QVERIFY(app.label("toast").startsWith("This picture holds no level."));
    }

    void aPositionIsPlayedOnFromThere()
    {
        {
            GameWindow sender;
            sender.data.scores.setPlayerName("Dee");
            sender.open(">..o .... ....", R"("speed": 0, "name": "Lane")");
            GameWindow::press({Key_Down, Key_Right});
            sender.trigger("share");
            sender.share("sharePosition");
        }
        const QString message = clipboard().text();
        QVERIFY(message.startsWith("A position in the Beansnake puzzle “Lane” from Dee."));
        GameWindow app;
        app.paste(message);
        QCOMPARE(app.label("packHeadline"), "A position from Dee");
        app.click("start");
        GameWindow::press({Key_Backspace, Key_Right, Key_Right, Key_Right, Key_Up});
        QCOMPARE(app.movesSoFar(), "DRRRU");
        QVERIFY(app.game().state() == GameState::Won && app.session().isAssisted());
    }

    void aResultLeadsToAGifAndAPage()
    {
        GameWindow app;
        app.open(">..o .... ....", R"("speed": 0, "name": "Lane")");
        GameWindow::press({Key_Right, Key_Right, Key_Right});
        const QString gif = app.folder.filePath("run.gif");
        const QString page = app.folder.filePath("lane.html");
        const Answers answers{[](QDialog &dialog) { dialog.accept(); }, Answers::file(gif),
                              Answers::file(page), Answers::button("OK")};
        app.trigger("share");
        app.share("shareGif");
        QTRY_VERIFY_WITH_TIMEOUT(fileContents(gif).startsWith("GIF89a"), 60'000);
        app.window->page().perform(PageAction::Share);
        app.share("sharePage");
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(page), 60'000);
        QCOMPARE(loadLevel(page)->level.name, "Lane");

        app.open(">... .... ....", R"("name": "Endless")");
        app.window->page().perform(PageAction::Share);
        app.share("sharePage");
        QTRY_VERIFY(answers.questions().contains("“Endless”: A web page plays only"));
    }

    void otherGamesLevelsAreAPackWhenInstalled()
    {
#ifdef Q_OS_UNIX
        const QTemporaryDir share;
        for (const QString folder : {"games/nsnake/levels", "home/nsnake/levels"}) {
            QVERIFY(QDir(share.path()).mkpath(folder));
            createFile(share.filePath(folder + "/a.nsnake"),
                       fileContents(SOURCE_DIR "/tests/data/import/two-yards.nsnake"));
        }
        qputenv("XDG_DATA_HOME", share.filePath("home").toUtf8());
        qputenv("XDG_DATA_DIRS", share.path().toUtf8());
        const PlayerData player(share.filePath("data"));
        const Library library(player.levelFolder());
        LevelList levels(player);
        qunsetenv("XDG_DATA_DIRS");
        qunsetenv("XDG_DATA_HOME");
        levels.setPacks(library.packs());
        QCOMPARE(levels.packs().size(), builtinPacks().size() + 2);
        const int last = levels.rowCount() - 1;
        QVERIFY2(levels.entry(last).choice.pack.levels.size() == 2,
                 "one's own level hides no other");
        QTRY_VERIFY(levels.entry(last).isPlayable());
        QCOMPARE(levels.entry(last).choice.pack.name + u'/' + levels.entry(last).choice.title(),
                 "nSnake/Two Yards");
#else
        QSKIP("They are games for Unix");
#endif
    }

    void aUsersTextStaysText()
    {
        GameWindow app;
        Level level = makeLevel(">..< .... ....");
        level.name = level.author = level.description = awkwardText;
        app.window->open(LevelSource::text(*shareCodeOf(level)));
        QTRY_COMPARE(app.label("description"), awkwardText);
        QVERIFY(app.label("subtitle").contains(awkwardText));
        app.trigger("scores");
        app.trigger("versus");
        int shown = 0;
        for (const QLabel *label : app.window->findChildren<QLabel *>()) {
            shown += label->text().contains("<b>&x</b> %1") ? 1 : 0;
            QVERIFY2(!label->text().contains("&x")
                         || (label->textFormat() == Qt::PlainText && label->buddy() == nullptr),
                     qPrintable(label->objectName()));
            QVERIFY(!label->toolTip().contains("<b>"));
        }
        QVERIFY(shown >= 4);
        QCOMPARE(safeFileName(awkwardText), "b x b 1 2 x");
    }
};

BEANSNAKE_SUITE(QApplication, SharingTest)

#include "SharingTest.moc"

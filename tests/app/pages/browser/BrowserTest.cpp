#include "app/library/Library.h"
#include "app/store/LevelKeys.h"
#include "core/formats/LevelFile.h"
#include "tests/support/Editor.h"
#include "tests/support/GameWindow.h"
#include "tests/support/Suite.h"
#include "tests/support/TestLevels.h"

#include <QApplication>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSignalSpy>

using namespace beansnake;

namespace {

QPushButton &button(const GameWindow &app, const char *name)
{
    return *app.window->page().findChild<QPushButton *>(name);
}

} // namespace

class BrowserTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { qputenv("XDG_DATA_HOME", m_trashHome.path().toUtf8()); }

    void theCampaignIsLongEnough()
    {
        std::array<int, 2> counts{};
        for (const LevelPack &pack : builtinPacks()) {
            for (const LevelSource &source : pack.levels)
                ++counts[static_cast<int>(loadLevel(source)->level.goal)];
        }
        QVERIFY(counts[0] >= 40 && counts[1] >= 12);
    }

    void theKeyboardChoosesAPackAndALevel()
    {
        const GameWindow app;
        GameWindow::press({Key_L}, Qt::ControlModifier);
        QTRY_COMPARE(app.titles().first(), "First Bite");
        GameWindow::press({Key_Up, Key_Right, Key_Down, Key_Right, Key_Return});
        QCOMPARE(app.solo->briefing().choice.source, builtinPacks()[1].levels[1]);
        QVERIFY(app.soloPage().hasFocus());
    }

    void aTileSaysWhetherItIsAPuzzleOrTimed()
    {
        const GameWindow app;
        app.trigger("browse");
        GameWindow::press({Key_Up, Key_Right});
        QTRY_COMPARE(app.titles().mid(0, 2), QStringList({"Home Time", "Garden Path"}));
        const QAbstractItemModel &tiles =
            *app.window->page().findChild<QListView *>("tiles")->model();
        for (const auto &[row, word] : {std::pair(0, "Puzzle:"), {1, "Timed:"}}) {
            for (const int role : {Qt::ToolTipRole, Qt::AccessibleTextRole})
                QVERIFY(tiles.index(row, 0).data(role).toString().contains(word));
        }
    }

    void typingSearchesAllPacksAndEscapeLeavesTheGameAlone()
    {
        const GameWindow app;
        GameWindow::press({Key_Right});
        app.trigger("browse");
        GameWindow::press({Key_T, Key_U, Key_R, Key_B, Key_O});
        QTRY_COMPARE(app.titles(), QStringList{"Turbo"});
        GameWindow::press({Key_Escape});
        QVERIFY(app.titles().size() > 1);
        GameWindow::press({Key_Escape});
        QVERIFY(app.soloPage().hasFocus());
        QCOMPARE(app.model().phase(), Phase::Paused);
    }

    void aNameComesBeforeADescriptionThatHasTheSameWords()
    {
        const GameWindow app;
        app.trigger("browse");
        settle();
        QTest::keyClicks(visibleChild<QLineEdit>(*app.window, "search"), "Six Beans");
        QVERIFY(app.titles().size() > 1);
        QCOMPARE(app.titles().first(), "Six Beans");
        visibleChild<QLineEdit>(*app.window, "search")->clear();
        QCOMPARE(app.titles().first(), "First Bite");
    }

    void builtInLevelsHaveNoFileCommands()
    {
        const GameWindow app;
        app.trigger("browse");
        settle();
        QVERIFY(button(app, "edit").isVisible());
        for (const char *name : {"new", "newPack", "arrange", "versus"})
            QVERIFY2(!button(app, name).isVisible(), name);
    }

    void packsCountTheirStars()
    {
        GameWindow app;
        app.data.progress.addWin(progressKey(app.game().level()), 40, 0);
        app.trigger("browse");
        QTRY_COMPARE(visibleChild<QListWidget>(*app.window, "packs")
                         ->item(0)
                         ->data(Qt::AccessibleDescriptionRole),
                     "2 of 18 stars");
    }

    void myLevelsAreEditedDuplicatedAndTrashedAndBrokenOnesSayWhy()
    {
        const GameWindow app;
        const QDir folder(app.data.levelFolder());
        QVERIFY(folder.mkpath("."));
        createFile(folder.filePath("a.json"), "{\n?");
        createFile(folder.filePath("b.json"), levelJson(">.. ... ..o", R"("name": "../Mine")"));
        app.trigger("browse");
        app.click("mine");
        QTRY_COMPARE(app.titles(), QStringList({"a", "../Mine"}));
        QVERIFY(app.label("details").startsWith("Line 2, column 1"));
        QVERIFY(!button(app, "start").isVisible() && button(app, "arrange").isVisible());

        GameWindow::press({Key_Right});
        const QSignalSpy edits(app.window.get(), &MainWindow::editWanted);
        button(app, "edit").click();
        QCOMPARE(edits.size(), 1);
        app.trigger("duplicate");
        QTRY_COMPARE(app.titles(), QStringList({"a", "../Mine", "../Mine (copy)"}));

#ifdef Q_OS_WIN
        if (!QFile::moveToTrash(createFile(app.folder.filePath("probe"), {})))
            QSKIP("There is no trash, as under Wine");
#endif
        const Answers answers{Answers::button("Move to Trash")};
        app.trigger("delete");
        QTRY_COMPARE(folder.entryList({"*.json"}), QStringList({"a.json", "b.json"}));

#ifdef Q_OS_LINUX
        QVERIFY(QFile::exists(m_trashHome.filePath("Trash/files/Mine (copy).json")));
#endif
    }

    void aLiveSwitchEqualsAFreshStart()
    {
        const auto textsAfter = [](const QString &first) {
            GameWindow app(first);
            app.trigger("browse");
            const bool isRead = QTest::qWaitFor([&] {
                return button(app, "start").isVisible() && !app.titles().contains(QString());
            });
            app.settings.overridePreferences({.language = "zh_CN"});
            return isRead ? allTexts(*app.window) + app.titles() : QStringList();
        };
        const QStringList live = textsAfter("en");
        QCOMPARE(live, textsAfter("zh_CN"));
        QVERIFY(live.contains("第一口"));
    }

private:
    QTemporaryDir m_trashHome;
};

BEANSNAKE_SUITE(QApplication, BrowserTest)

#include "BrowserTest.moc"

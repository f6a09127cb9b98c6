#include "app/pages/browser/LevelList.h"
#include "app/settings/SettingsDialog.h"
#include "app/store/StarTotal.h"
#include "core/art/EarnedLooks.h"
#include "core/io/IniFile.h"
#include "tests/support/GameWindow.h"
#include "tests/support/Suite.h"
#include "tests/support/TestLevels.h"

#include <QApplication>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QSignalSpy>
#include <QSlider>
#include <QSpinBox>

using namespace beansnake;

namespace {

constexpr auto field = ">.... ..... ..... .....";

SettingsDialog &openDialog(const GameWindow &app)
{
    app.trigger("settings");
    return *visibleChild<SettingsDialog>(*app.window);
}

void choose(const SettingsDialog &dialog, const char *box, const QString &start)
{
    auto *combo = dialog.findChild<QComboBox *>(box);
    combo->setCurrentIndex(combo->findText(start, Qt::MatchStartsWith));
    QVERIFY(combo->currentIndex() >= 0);
}

QPushButton *button(const SettingsDialog &dialog, QDialogButtonBox::StandardButton which)
{
    return dialog.findChild<QDialogButtonBox *>()->button(which);
}

void change(const GameWindow &app, const char *box, const QString &start)
{
    const SettingsDialog &dialog = openDialog(app);
    choose(dialog, box, start);
    button(dialog, QDialogButtonBox::Ok)->click();
    app.activate();
}

Preferences stored(const GameWindow &app)
{
    return Settings(app.folder.filePath("settings.ini")).preferences();
}

} // namespace

class SettingsTest : public QObject
{
    Q_OBJECT

private slots:
    void speedSetsTheTick()
    {
        GameWindow app;
        app.open(field);
        change(app, "speed", "7");
        GameWindow::press({Key_Right});
        QCOMPARE(app.model().tickIntervalMs(), 65);
        QCOMPARE(stored(app).rules.speed, 7);
    }

    void edgesLetTheSnakeThrough()
    {
        GameWindow app;
        app.open(field);
        change(app, "edges", "Wrapping");
        GameWindow::press({Key_Up});
        QCOMPARE(app.game().player().head(), Cell(0, 3));
    }

    void speedUpQuickensTheTick()
    {
        GameWindow app;
        app.open(">o..o ..... .....");
        change(app, "speedUp", "With every bean");
        GameWindow::press({Key_Right});
        app.tick();
        QCOMPARE(app.model().tickIntervalMs(), 110);
    }

    void theGoalDecidesWhetherTheLastBeanWins()
    {
        GameWindow app;
        app.open(">o... ..... .....");
        change(app, "goal", "Classic");
        GameWindow::press({Key_Right});
        QCOMPARE(app.model().phase(), Phase::Running);
        QCOMPARE(app.game().beans().cells().size(), 1);

        app.open(field);
        const SettingsDialog &dialog = openDialog(app);
        choose(dialog, "goal", "Eat all beans to win");
        dialog.findChild<QSpinBox *>("scatter")->setValue(6);
        button(dialog, QDialogButtonBox::Ok)->click();
        QCOMPARE(app.label("beans"), "0 / 6");
    }

    void aGameUnderWayKeepsItsRules()
    {
        GameWindow app;
        app.open(field);
        GameWindow::press({Key_Right});
        change(app, "speed", "9");
        QCOMPARE(app.movesSoFar(), "R");
        QCOMPARE(app.game().speed(), 4);
        GameWindow::press({Key_R});
        QCOMPARE(app.game().speed(), 9);
    }

    void theReadyScreenOffersTheLevelAsDesigned()
    {
        GameWindow app;
        app.open(">.#o ..#. ..#.", R"("edges": "wrap")");
        app.settings.setPreferences({.rules = {.edges = Edges::Solid, .speed = 8}});
        QVERIFY(app.label("cardText").contains("Your settings change this level. Speed: 8"));
        QVERIFY(app.label("cardText").contains("edges setting is skipped"));
        GameWindow::press({Key_Return, Key_R});
        QCOMPARE(app.game().speed(), 4);
        QCOMPARE(app.label("cardText"), "Eat one bean to win.");
        QCOMPARE(stored(app).rules.speed, 8);
    }

    void starsEarnLooks()
    {
        GameWindow app;
        const QList<LevelEntry> levels = readBuiltinLevels();
        const auto win = [&](int from, int to) {
            for (const LevelEntry &level : levels.mid(from, to - from))
                app.data.progress.addWin(level.progressKey, level.par, level.par);
        };
        win(6, 11);
        const SettingsDialog &dialog = openDialog(app);
        const auto *box = dialog.findChild<QComboBox *>("snakeColour");
        const int zebra = static_cast<int>(SnakeColour::Zebra);
        QVERIFY(box->itemText(zebra).startsWith("Zebra: 15 of 80 star"));
        QVERIFY(!box->model()->index(zebra, 0).flags().testFlag(Qt::ItemIsEnabled));
        QVERIFY(
            box->model()->index(box->findText("Lagoon"), 0).flags().testFlag(Qt::ItemIsEnabled));
        choose(dialog, "snakeColour", "Lagoon");
        QVERIFY(app.settings.appearance().theme().snake.markings == Markings::Scales);
        button(dialog, QDialogButtonBox::Ok)->click();
        QVERIFY(stored(app).snakeColour == SnakeColour::Lagoon);

        win(0, static_cast<int>(levels.size()));
        QCOMPARE(totalStars(app.data.progress), countStars(levels, app.data.progress).earned);
        QCOMPARE_GE(totalStars(app.data.progress), earnedLooks.back().stars);
    }

    void aLookIsEarnedOnce()
    {
        QVERIFY(!lookEarnedBetween(0, 14));
        QCOMPARE(lookEarnedBetween(14, 15)->name(), "Lagoon");
        QVERIFY(!lookEarnedBetween(15, 18));
        QCOMPARE(lookEarnedBetween(0, 81)->name(), "Zebra");
    }

    void cancelTakesEverythingBack()
    {
        const GameWindow app;
        const Preferences before = app.settings.preferences();
        const SettingsDialog &dialog = openDialog(app);
        choose(dialog, "speed", "7");
        choose(dialog, "language", "简体中文");
        dialog.findChild<QSlider *>("volume")->setValue(5);
        QTRY_VERIFY(app.window->windowTitle().endsWith("贪吃蛇"));
        button(dialog, QDialogButtonBox::Cancel)->click();
        QTRY_VERIFY(app.window->windowTitle().endsWith("Beansnake"));
        QVERIFY(app.settings.preferences() == before);
        QVERIFY(stored(app) == Preferences());
    }

    void restoreDefaultsResetsEveryField()
    {
        GameWindow app;
        const Preferences unusual{{Goal::Classic, Edges::Wrap, 9, 7, 33}, 15, true, "zh_CN"};
        app.settings.setPreferences(unusual);
        button(openDialog(app), QDialogButtonBox::Ok)->click();
        QVERIFY(stored(app) == unusual);
        const SettingsDialog &dialog = openDialog(app);
        button(dialog, QDialogButtonBox::RestoreDefaults)->click();
        button(dialog, QDialogButtonBox::Ok)->click();
        QVERIFY(stored(app) == Preferences());
    }

    void optionsForOneRunAreNotStored()
    {
        GameWindow app;
        app.settings.overridePreferences({.rules = {.speed = 9}, .language = "en"});
        change(app, "edges", "Wrapping");
        QVERIFY(stored(app) == Preferences{.rules = {.edges = Edges::Wrap}});
        QCOMPARE(app.game().speed(), 9);
    }

    void aLiveSwitchEqualsAFreshStart()
    {
        QStringList fresh;
        {
            const GameWindow app("zh_CN");
            openDialog(app);
            fresh = allTexts(*app.window);
        }
        const GameWindow app;
        const SettingsDialog &dialog = openDialog(app);
        choose(dialog, "language", "简体中文");
        QCOMPARE(allTexts(*app.window), fresh);
        QVERIFY(button(dialog, QDialogButtonBox::Cancel)->text().contains("取消"));
    }

    void version1SettingsOpenWhole()
    {
        const QTemporaryDir folder;
        const Settings settings(createFile(folder.filePath("s.ini"),
                                           fileContents(SOURCE_DIR "/tests/data/v1/settings.ini")));
        QVERIFY((settings.preferences()
                 == Preferences{{Goal::EatAll, Edges::Wrap, 6, 3, 12}, 40, true, "zh_CN"}));
        QVERIFY(
            (settings.quickGame() == QuickGame{30, 10, 5, Edges::Wrap, Goal::EatAll, 2, 9, {}, 6}));
        QCOMPARE(settings.lastLevel(), LevelSource::builtin("classics/turbo"));
    }

    void aBadFileIsSetAsideAndBadValuesAreDefaults()
    {
        const QTemporaryDir folder;
        const QString path = createFile(folder.filePath("s.ini"), "[rules]\nspeed=6\n[sou");
        Settings settings(path);
        QVERIFY(settings.preferences() == Preferences{.rules = {.speed = 6}});
        QCOMPARE(fileContents(path), "[rules]\nspeed=6\n");
        QSignalSpy damaged(&settings.file(), &SettingsFile::damaged);
        QVERIFY(damaged.wait());
        QCOMPARE(fileContents(path + ".bad"), "[rules]\nspeed=6\n[sou");
        QVERIFY(Settings(createFile(folder.filePath("t.ini"),
                                    "[rules]\nspeed=99\ngoal=x\n[sound]\nvolume=-3"))
                    .preferences()
                == Preferences());
    }

    void commentsAndMarksResetNothing()
    {
        const QTemporaryDir folder;
        int number = 0;
        for (const char *start : {"\xef\xbb\xbf[General]\r\n", "\xef\xbb\xbf", "# mine\n",
                                  "; mine\n", "# my 27\" screen\n", "  # C:\\\r\n", "; 27\"\n",
                                  "# a=\"b; c\n", "unknown=\"open\n", "unknown=C:\\\n"}) {
            const QString path = createFile(
                folder.filePath(QString::number(++number)),
                QByteArray(start)
                    + "language=de\r\n[look]\r\ntheme=night\r\n[rules]\r\n# fast\r\nspeed=9\r\n");
            Preferences expected{.rules = {.speed = 9}, .language = "de", .theme = ThemeId::Night};
            Settings settings(path);
            QVERIFY2(settings.preferences() == expected, start);
            expected.rules.speed = 2;
            expected.language = "ja";
            settings.setPreferences(expected);
            QVERIFY2(Settings(path).preferences() == expected, start);
            QVERIFY(fileContents(path).contains("# fast") && !QFile::exists(path + ".bad"));
        }
    }

    void anyValueComesBackThroughQSettings()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("s.ini");
        const QStringList texts{"", "@a", " a, b; #c = \"d\" ", "C:\\new\\x1", "关卡\n[x]\r\t🐍"};
        QVariantMap values{{"a/list", texts}, {"a/bytes", QByteArray("\0\xff a1)\n", 7)}};
        for (const QString &text : texts)
            values.insert("text" + QString::number(values.size()), text);
        for (int round = 0; round < 2; ++round) {
            QVERIFY(!updateIniFile(path, values));
            QCOMPARE(readIniFile(path), values);
            QCOMPARE(fileContents(path).count('\n'), values.size() + 2);
        }
    }

    void anUnwritableFolderIsReportedOnce()
    {
        const QTemporaryDir folder;
        Settings settings(createFile(folder.filePath("file"), "") + "/s.ini");
        const QSignalSpy failed(&settings.file(), &SettingsFile::saveFailed);
        settings.setPreferences({.volume = 1});
        settings.setPreferences({.volume = 2});
        QCOMPARE(failed.size(), 1);
        QCOMPARE(settings.preferences().volume, 2);
    }
};

BEANSNAKE_SUITE(QApplication, SettingsTest)
#include "SettingsTest.moc"

#include "app/pages/browser/LevelList.h"
#include "app/pages/settings/SettingsDialog.h"
#include "app/store/StarTotal.h"
#include "core/art/EarnedLooks.h"
#include "core/io/IniFile.h"
#include "tests/support/GameWindow.h"
#include "tests/support/Suite.h"
#include "tests/support/TestLevels.h"

#include <QApplication>
#include <QPushButton>
#include <QSignalSpy>
#include <QSlider>
#include <QSpinBox>
#include <QTabBar>

using namespace beansnake;

namespace {

constexpr auto field = ">.... ..... ..... .....";

SettingsDialog &openDialog(const GameWindow &app)
{
    app.trigger("settings");
    return *visibleChild<SettingsDialog>(*app.window);
}

QAbstractButton *button(const SettingsDialog &dialog, const char *name)
{
    return dialog.findChild<QAbstractButton *>(name);
}

void slide(const SettingsDialog &dialog, const char *slider, int value)
{
    dialog.findChild<QSlider *>(slider)->setValue(value);
}

/// Presses the button of that name, or moves the slider to the value, and accepts.
void change(const GameWindow &app, const char *control, std::optional<int> value = {})
{
    const SettingsDialog &dialog = openDialog(app);
    if (value)
        slide(dialog, control, *value);
    else
        button(dialog, control)->click();
    button(dialog, "ok")->click();
    app.activate();
}

bool shows(QWidget &widget, const QColor &colour)
{
    const QImage picture = widget.grab().toImage();
    for (const QPoint at : CellRange(picture.rect())) {
        if (picture.pixel(at) == colour.rgb())
            return true;
    }
    return false;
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
        change(app, "speed", 7);
        GameWindow::press({Key_Right});
        QCOMPARE(app.model().tickIntervalMs(), 65);
        QCOMPARE(stored(app).rules.speed, 7);
    }

    void edgesLetTheSnakeThrough()
    {
        GameWindow app;
        app.open(field);
        change(app, "wrappingEdges");
        GameWindow::press({Key_Up});
        QCOMPARE(app.game().player().head(), Cell(0, 3));
    }

    void speedUpQuickensTheTick()
    {
        GameWindow app;
        app.open(">o..o ..... .....");
        change(app, "speedUp", 7);
        GameWindow::press({Key_Right});
        app.tick();
        QCOMPARE(app.model().tickIntervalMs(), 110);
    }

    void theGoalDecidesWhetherTheLastBeanWins()
    {
        GameWindow app;
        app.open(">o... ..... .....");
        change(app, "classicGoal");
        GameWindow::press({Key_Right});
        QCOMPARE(app.model().phase(), Phase::Running);
        QCOMPARE(app.game().beans().cells().size(), 1);

        app.open(field);
        const SettingsDialog &dialog = openDialog(app);
        button(dialog, "eatAll")->click();
        dialog.findChild<QSpinBox *>("scatter")->setValue(6);
        button(dialog, "ok")->click();
        QCOMPARE(app.label("beans"), "0 / 6");
    }

    void aGameUnderWayKeepsItsRules()
    {
        GameWindow app;
        app.open(field);
        GameWindow::press({Key_Right});
        change(app, "speed", 9);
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
        QVERIFY(button(dialog, "zebra")->accessibleName().startsWith("Zebra: 15 of 80 star"));
        QVERIFY(!button(dialog, "zebra")->isEnabled() && button(dialog, "lagoon")->isEnabled());
        button(dialog, "lagoon")->click();
        QVERIFY(app.settings.appearance().theme().snake.markings == Markings::Scales);
        button(dialog, "ok")->click();
        QVERIFY(stored(app).snakeColour == SnakeColour::Lagoon);

        win(0, static_cast<int>(levels.size()));
        QCOMPARE(totalStars(app.data.progress), countStars(levels, app.data.progress).earned);
        QCOMPARE_GE(totalStars(app.data.progress), earnedLooks.back().stars);
    }

    void itOpensOnWhatPlayersComeFor()
    {
        const GameWindow app;
        const SettingsDialog &dialog = openDialog(app);
        for (const char *name : {"speed", "eatAll", "volume", "mute", "night", "systemLanguage"})
            QVERIFY2(visibleChild<QWidget>(dialog, name) != nullptr, name);
        QCOMPARE(visibleChild<QPushButton>(dialog, "zh_CN")->text(), "简体中文");
        QVERIFY(visibleChild<QWidget>(dialog, "solidEdges") == nullptr);

        button(dialog, "eatAll")->click();
        QVERIFY(button(dialog, "eatAllGoal")->isChecked());
        button(dialog, "classicGoal")->click();
        button(dialog, "classicGoal")->click();
        QVERIFY(button(dialog, "classicGoal")->isChecked()
                && !button(dialog, "eatAll")->isChecked());
    }

    void everyOtherSettingIsStored()
    {
        const GameWindow app;
        const SettingsDialog &dialog = openDialog(app);
        slide(dialog, "speed", stepByStep);
        slide(dialog, "speedUp", 1);
        slide(dialog, "volume", 35);
        for (const char *name : {"more", "solidEdges", "mute", "twoKeys", "night", "reduceMotion",
                                 "pink", "gentle", "ok"})
            button(dialog, name)->click();
        QVERIFY((stored(app)
                 == Preferences{.rules = {{}, Edges::Solid, stepByStep, 0, 21},
                                .volume = 35,
                                .muted = true,
                                .steersWithTwoKeys = true,
                                .theme = ThemeId::Night,
                                .reducesMotion = true,
                                .snakeColour = SnakeColour::Pink,
                                .isGentle = true}));
    }

    void theKeyboardAloneChangesThem()
    {
        const GameWindow app;
        SettingsDialog &dialog = openDialog(app);
        QTRY_COMPARE(QApplication::activeWindow(), &dialog);
        GameWindow::press({Key_Down, Key_Up});
        QVERIFY(dialog.findChild<QTabBar *>()->hasFocus());
        GameWindow::press(
            {Key_Down, Key_Right, Key_Right, Key_Down, Key_Right, Key_Space, Key_Return});
        QVERIFY((stored(app) == Preferences{.rules = {.speed = 1}, .theme = ThemeId::Night}));
    }

    void aSwatchShowsTheSnakeOfThePresentTheme()
    {
        const GameWindow app;
        const SettingsDialog &dialog = openDialog(app);
        const QColor blue = Theme::of(ThemeId::Garden).snake.body;
        const QColor mint = Theme::of(ThemeId::Night).snake.body;
        QVERIFY(shows(*button(dialog, "night"), mint) && !shows(*button(dialog, "night"), blue));
        dialog.findChild<QTabBar *>()->setCurrentIndex(1);
        QWidget &standard = *button(dialog, "standard");
        QVERIFY(shows(standard, blue));
        button(dialog, "night")->click();
        QVERIFY(shows(standard, mint) && !shows(standard, blue));
        QVERIFY(shows(*button(dialog, "black"),
                      Theme::of(ThemeId::Night, SnakeColour::Black).snake.body));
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
        slide(dialog, "speed", 7);
        button(dialog, "zh_CN")->click();
        dialog.findChild<QSlider *>("volume")->setValue(5);
        QTRY_VERIFY(app.window->windowTitle().endsWith("贪吃蛇"));
        button(dialog, "cancel")->click();
        QTRY_VERIFY(app.window->windowTitle().endsWith("Beansnake"));
        QVERIFY(app.settings.preferences() == before);
        QVERIFY(stored(app) == Preferences());
    }

    void restoreDefaultsResetsEveryField()
    {
        GameWindow app;
        const Preferences unusual{{Goal::Classic, Edges::Wrap, 9, 7, 33}, 15, true, "zh_CN"};
        app.settings.setPreferences(unusual);
        button(openDialog(app), "ok")->click();
        QVERIFY(stored(app) == unusual);
        const SettingsDialog &dialog = openDialog(app);
        button(dialog, "restoreDefaults")->click();
        button(dialog, "ok")->click();
        QVERIFY(stored(app) == Preferences());
    }

    void optionsForOneRunAreNotStored()
    {
        GameWindow app;
        app.settings.overridePreferences({.rules = {.speed = 9}, .language = "en"});
        change(app, "wrappingEdges");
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
        button(dialog, "zh_CN")->click();
        QCOMPARE(allTexts(*app.window), fresh);
        QVERIFY(button(dialog, "cancel")->text().contains("取消"));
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

    void version3SettingsOpenWhole()
    {
        const QTemporaryDir folder;
        const Settings settings(createFile(folder.filePath("s.ini"),
                                           fileContents(SOURCE_DIR "/tests/data/v3/settings.ini")));
        QVERIFY((settings.preferences() == Preferences{.language = "ru", .theme = ThemeId::Night}));
        QCOMPARE(settings.classicSetup().key(), "1 1 0 4 warp dark wrap");
        const VersusSetup versus = settings.versusSetup();
        QVERIFY((versus.rules == MatchRules{Mode::Showdown, true}));
        QVERIFY(versus.rounds == 1 && versus.players.size() == 4 && versus.players[3].look == 3);
        QCOMPARE(settings.lastLevel(), (LevelSource{LevelSource::Kind::Generated, "2026-12-31"}));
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

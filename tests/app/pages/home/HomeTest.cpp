#include "core/art/VersusFigures.h"
#include "core/level/Twist.h"
#include "core/pilot/Autopilot.h"
#include "tests/support/GameWindow.h"
#include "tests/support/Suite.h"
#include "tests/support/TestLevels.h"

#include <QApplication>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QPushButton>
#include <QSlider>
#include <QThreadPool>

using namespace beansnake;

namespace {

void click(const GameWindow &app, const char *name)
{
    QTest::mouseClick(visibleChild<QPushButton>(*app.window, name), Qt::LeftButton);
}

void eatAndCrash(const GameWindow &app, int beans)
{
    app.model().start();
    Autopilot pilot;
    while (app.game().state() == GameState::Playing) {
        if (app.game().player().eaten < beans)
            app.session().steer(pilot.plan(app.game()).first());
        app.tick();
    }
}

} // namespace

class HomeTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { steadyLetterOutlines(); }

    void aWindowThatStartsAtHomeLeadsToTheGameAndBack()
    {
        GameWindow app;
        app.window = std::make_unique<MainWindow>(*app.solo, app.settings, app.data, app.sounds,
                                                  MainWindow::Start::AtHome);
        app.window->show();
        QVERIFY(app.window->page().isHub());
        click(app, "levels");
        emit app.window->page().left();
        QVERIFY(app.window->page().isHub());
        click(app, "classic");
        QCOMPARE(&app.window->page(), &app.soloPage());
        QVERIFY(app.soloPage().isVisible());
        QVERIFY(app.solo->briefing().choice.isClassic());
    }

    void keptPicturesAreTheDrawnOnes()
    {
        const QTemporaryDir cache;
        const auto home = [](const QString &cacheFolder, ThemeId theme) {
            GameWindow app;
            app.data.cacheFolder = cacheFolder;
            app.settings.overridePreferences({.theme = theme});
            app.window->showHome();
            const auto *adventure = visibleChild<QPushButton>(*app.window, "levels");
            const bool isCounted =
                QTest::qWaitFor([&] { return !adventure->accessibleDescription().isEmpty(); });
            QThreadPool::globalInstance()->waitForDone();
            return isCounted ? app.window->grab().toImage() : QImage();
        };
        const QImage drawn = home({}, ThemeId::Garden);
        QVERIFY(!drawn.isNull());
        QCOMPARE(home(cache.path(), ThemeId::Garden), drawn);
        QCOMPARE(home(cache.path(), ThemeId::Garden), drawn);

        QFile file(cache.filePath("home"));
        QVERIFY(file.open(QIODevice::ReadWrite) && file.seek(100'000));
        file.write(QByteArray(1'000, '\xff'));
        file.close();
        QVERIFY(home(cache.path(), ThemeId::Garden) != drawn);
        QVERIFY(file.resize(200'000));
        QCOMPARE(home(cache.path(), ThemeId::Garden), drawn);
        QCOMPARE(home(cache.path(), ThemeId::Night), home({}, ThemeId::Night));
    }

    void classicIsOneClickAwayAndIgnoresTheGoalSetting()
    {
        GameWindow app;
        app.settings.setPreferences({.rules = {.goal = Goal::EatAll}});
        app.window->showHome();
        click(app, "classic");
        QVERIFY(app.soloPage().hasFocus());
        const Level &level = app.game().level();
        QCOMPARE(level.map.size(), QSize(17, 15));
        QVERIFY(level.goal == Goal::Classic && level.edges == Edges::Solid);
        QVERIFY(level.twists.isEmpty());
        QCOMPARE(app.label("cardText"), "Eat and grow for as long as you can.");
    }

    void theKeyboardReachesEverythingAndEscapeLeadsBack()
    {
        const GameWindow app;
        app.window->showHome();
        settle();
        QSet<QString> reached;
        Random random(1);
        for (int step = 0; step < 600; ++step) {
            GameWindow::press({std::array{Key_Left, Key_Right, Key_Up, Key_Down}[random.below(4)]});
            reached.insert(QApplication::focusWidget()->objectName());
        }
        QCOMPARE(reached.size(), app.window->page().findChildren<QPushButton *>().size());
        for (const char *name : {"levels", "classicChoices"}) {
            click(app, name);
            QVERIFY(!app.window->page().isHub());
            GameWindow::press({Key_Escape});
            QVERIFY(app.window->page().isHub());
        }
    }

    void continueGoesOnWithTheGameOrTheNextLevelAndStarsAreCounted()
    {
        GameWindow app;
        app.settings.setPreferences({.rules = {.speed = stepByStep}});
        const Moves solution = app.game().level().solution;
        app.session().steer(solution.first());
        app.window->showHome();
        click(app, "continue");
        QCOMPARE(app.game().moves(), 1);
        GameWindow::press({Key_P});
        for (const Direction move : solution.mid(1))
            app.session().steer(move);
        app.soloPage().perform(PageAction::Home);
        QTRY_VERIFY(visibleChild<QPushButton>(*app.window, "levels")
                        ->accessibleDescription()
                        .startsWith("3 of "));
        QCOMPARE(app.settings.lastLevel(), builtinPacks().first().levels[1]);
        click(app, "continue");
        QCOMPARE(app.label("title"), "Open Gates");
    }

    void classicRemembersItsChoicesAndTheSpeedLastPlayed()
    {
        GameWindow app;
        app.window->showClassicChoices();
        for (const char *name : {"wrap", "plain", "gold", "walls", "size0", "play"})
            click(app, name);
        GameWindow::press({Key_Right, Key_1, Key_1, Key_P, Key_R});
        QCOMPARE(app.game().level().speed, 6);
        QCOMPARE(app.game().level().map.size(), QSize(12, 10));
        QVERIFY(app.game().level().twists[Twist::Gold] > 0
                && app.game().level().twists[Twist::Walls] > 0);
        QCOMPARE(Settings(app.folder.filePath("settings.ini")).classicSetup(),
                 (Mix{{5, 2}, false, 0, 6}));

        app.settings.setPreferences({.rules = {.speed = 2}});
        QCOMPARE(app.game().level().speed, 2);
        GameWindow::press({Key_Right, Key_1, Key_P});
        app.trigger("restart");
        app.reopen();
        app.solo->reopenLast();
        QCOMPARE(app.label("subtitle"), "12 × 10 · Gold · Walls");
        QCOMPARE(app.game().level().speed, 3);
    }

    void aPausedClassicGameGoesOnAtASpeedThatIsChosenForIt()
    {
        GameWindow app;
        app.window->playClassic();
        GameWindow::press({Key_Right});
        app.window->showHome();
        click(app, "classic");
        QTRY_COMPARE(app.game().moves(), 1);
        app.window->showClassicChoices();
        visibleChild<QSlider>(*app.window, "speed")->setValue(9);
        click(app, "play");
        QTRY_COMPARE(app.game().moves(), 1);
        QCOMPARE(app.game().speed(), 9);
    }

    void customTakesTheTickedTwistsAndTheSpeed()
    {
        GameWindow app;
        app.window->showClassicChoices();
        visibleChild<QSlider>(*app.window, "speed")->setValue(7);
        for (const char *name : {"gold", "walls", "wrap", "custom"})
            click(app, name);
        visibleChild<QDialog>(*app.window)->accept();
        const Level level = app.game().level();
        QVERIFY(level.twists[Twist::Gold] > 0 && level.twists[Twist::Walls] > 0
                && level.edges == Edges::Wrap);
        QCOMPARE(level.speed, 7);
        app.reopen();
        app.solo->reopenLast();
        QVERIFY(app.game().level() == level);
    }

    void aRecordIsTheHeadlineAndStandsBesideItsPicture()
    {
        GameWindow app;
        app.window->playClassic();
        eatAndCrash(app, 6);
        QCOMPARE(app.label("cardTitle"), "New record!");
        QCOMPARE(app.label("lead"), QString::number(app.game().player().score()));
        const int best = app.game().player().score();
        app.trigger("restart");
        eatAndCrash(app, 5);
        QCOMPARE(app.label("cardTitle"), "Crashed!");
        app.soloPage().perform(PageAction::ChooseClassic);
        QCOMPARE(visibleChild<QPushButton>(*app.window, "plain")->accessibleDescription(),
                 QString("Best %1").arg(best));
    }

    void fullScreenHidesTheMenusButKeepsTheirKeysAndTextGrows()
    {
        const GameWindow app;
        const auto textSize = [&] {
            return visibleChild<QLabel>(*app.window, "title")->font().pixelSize();
        };
        const int before = textSize();
        app.window->resize(1920, 1080);
        QTRY_VERIFY(textSize() > before * 3 / 2);
        app.trigger("fullScreen");
        QVERIFY(!app.window->menuBar()->isVisible());
        app.activate();
        GameWindow::press({Key_F11});
        QVERIFY(app.window->menuBar()->isVisible());
    }

    void theSnakeHasThePlayersColourAndName()
    {
        GameWindow app;
        app.settings.setPreferences({.snakeColour = SnakeColour::Pink});
        QCOMPARE(Settings(app.folder.filePath("settings.ini")).appearance().theme().snake.body,
                 Theme::of(ThemeId::Garden, SnakeColour::Pink).snake.body);
        app.data.scores.setPlayerName("Ada");
        app.window->showVersus({});
        app.click("play");
        QCOMPARE(
            themeFor(Theme::of(ThemeId::Garden), app.settings.versusSetup().players).snake.body,
            Theme::of(ThemeId::Garden, SnakeColour::Pink).snake.body);
        QCOMPARE(app.label("name"), "Ada");
    }
};

BEANSNAKE_SUITE(QApplication, HomeTest)

#include "HomeTest.moc"

#include "app/pages/daily/DailyPage.h"
#include "app/pages/kit/Today.h"
#include "core/formats/code/ShareCode.h"
#include "tests/support/GameWindow.h"
#include "tests/support/Suite.h"
#include "tests/support/TestLevels.h"

#include <QApplication>
#include <QClipboard>
#include <QPushButton>
#include <QScopeGuard>

using namespace beansnake;

namespace {

QPushButton *buttonFor(const GameWindow &app, QDate day)
{
    for (QPushButton *button : app.window->page().findChildren<QPushButton *>("day")) {
        if (button->accessibleName() == QLocale().toString(day) && button->isVisible())
            return button;
    }
    return nullptr;
}

void win(const GameWindow &app)
{
    for (const Direction move : Moves(app.game().level().solution)) {
        if (!isArrow(app.game().level().map.at(app.game().player().head())))
            app.session().steer(move);
    }
}

// A Monday, whose puzzle is quickly made.
const QDate monday(2026, 12, 21);

} // namespace

class DailyTest : public QObject
{
    Q_OBJECT

private slots:
    void aSolvedDayStaysSolved()
    {
        GameWindow app;
        app.window->open({LevelSource::Kind::Generated, "2026-12-21"});
        settle();
        QCOMPARE(app.window->page().title(), "Daily Puzzle");
        win(app);
        QTRY_VERIFY(app.game().state() == GameState::Won);
        QVERIFY(!app.soloPage().can(PageAction::NextLevel));
        app.reopen();
        settle();
        QCOMPARE(app.data.progress.starsOn(monday), 3);
        QCOMPARE(app.data.progress.starsOn(monday.addDays(1)), 0);
    }

    void theStreakEndsTodayOrYesterday()
    {
        GameWindow app;
        for (const int ago : {1, 2, 4})
            app.data.progress.addWinOn(QDate::currentDate().addDays(-ago), 40, 20);
        QCOMPARE(app.data.progress.streak(QDate::currentDate().addDays(1)), 0);
        app.window->showHome();
        QCOMPARE(visibleChild<QPushButton>(*app.window, "daily")->accessibleDescription(),
                 "★2 days");
        app.data.progress.addWinOn(QDate::currentDate(), 20, 20);
        visibleChild<QPushButton>(*app.window, "daily")->click();
        QCOMPARE(app.label("streak"), "3 days in a row");
        QCOMPARE(buttonFor(app, QDate::currentDate())->accessibleDescription(), "★★★");
    }

    void earlierDaysCanBePlayedAndLaterOnesCannot()
    {
        GameWindow app;
        app.window->showDaily();
        const QDate today = QDate::currentDate();
        for (QDate day = today.addDays(1); day.month() == today.month(); day = day.addDays(1))
            QVERIFY(!buttonFor(app, day)->isEnabled());
        QVERIFY(!visibleChild<QPushButton>(*app.window, "later")->isEnabled());
        app.click("earlier");
        QDate earlier = today.addDays(-today.day());
        earlier = earlier.addDays(Qt::Monday - earlier.dayOfWeek());
        buttonFor(app, earlier)->click();
        QVERIFY(!app.window->page().level());
        settle();
        QCOMPARE(app.window->page().level()->level.name, earlier.toString(Qt::ISODate));
        app.click("copy");
        app.share("shareCode");
        QVERIFY(parseLevel(QApplication::clipboard()->text().toUtf8())->level
                == app.window->page().level()->level);
    }

    void endlessServesTheNextAndAGameInItIsKept()
    {
        GameWindow app;
        app.window->showDaily();
        static_cast<DailyPage &>(app.window->page()).choose({7, 1});
        app.click("play");
        QCOMPARE(app.window->page().title(), "Puzzle 7");
        win(app);
        QTRY_VERIFY(app.game().state() == GameState::Won);
        settle();
        app.soloPage().perform(PageAction::NextLevel);
        QCOMPARE(app.game().level().name, "#1-8");
        app.session().steer(app.game().level().solution.first());
        const int moves = app.game().moves();
        app.reopen();
        app.solo->reopenLast();
        settle();
        QCOMPARE(app.window->page().title(), "Puzzle 8");
        QCOMPARE(app.game().moves(), moves);

        app.window->playClassic();
        app.window->showDaily();
        settle();
        visibleChild<QPushButton>(*app.window, "difficulty")->click();
        QCOMPARE(app.label("heading"), "Puzzle 8");
        QCOMPARE(visibleChild<QPushButton>(*app.window, "play")->text(), "Continue");
    }

    void onlyAWinOfOnesOwnExtendsTheStreak_data()
    {
        QTest::addColumn<PageAction>("help");
        QTest::addColumn<bool>("mayStillCount");
        QTest::newRow("solution") << PageAction::ShowSolution << false;
        QTest::newRow("autopilot") << PageAction::Autopilot << false;
        QTest::newRow("hint") << PageAction::Hint << true;
    }

    void onlyAWinOfOnesOwnExtendsTheStreak()
    {
        QFETCH(PageAction, help);
        QFETCH(bool, mayStillCount);
        GameWindow app;
        const auto open = [&] {
            app.window->open(LevelChoice::sourceOf(Recipe::daily(monday)));
            settle();
        };
        open();
        for (int time = 0; time < 2; ++time) {
            app.soloPage().perform(help);
            if (help == PageAction::Hint || time == 1)
                settle();
        }
        app.model().resume();
        win(app);
        QTRY_VERIFY(app.game().state() == GameState::Won);
        QVERIFY(app.data.progress.starsOn(monday) > 0);
        QCOMPARE(app.data.progress.streak(monday), 0);

        app.reopen();
        open();
        win(app);
        QTRY_VERIFY(app.game().state() == GameState::Won);
        QCOMPARE(app.data.progress.streak(monday), mayStillCount ? 1 : 0);
        QCOMPARE(app.label("cardText").contains("no day for your streak"), !mayStillCount);
    }

    void aWinShowsItsStreakAndIsSharedInALineAboveItsCode()
    {
        const QDate today = QDate::currentDate();
        GameWindow app;
        app.data.scores.setPlayerName("Dee");
        app.data.progress.addWinOn(today, 20, 20);
        app.window->open(LevelChoice::sourceOf(Recipe::daily(monday)));
        settle();
        win(app);
        QTRY_VERIFY(app.game().state() == GameState::Won);
        QVERIFY(app.label("cardText").startsWith("Streak: 1 day"));
        app.soloPage().perform(PageAction::CopyChallenge);
        settle();
        const QString text = QGuiApplication::clipboard()->text();
        QCOMPARE(text.section(u'\n', 0, 0),
                 QString("Beansnake, 2026-12-21 · %1 moves · on par · Streak: 1 day")
                     .arg(app.game().moves()));
        app.paste(text);
        QCOMPARE(visibleChild<QPushButton>(*app.window, "start")->text(), "Race");
    }

    void aDayThatCountsStaysCounted()
    {
        const QTemporaryDir folder;
        // As release 0.2 stored a win with help.
        createFile(folder.filePath("progress.json"),
                   R"({"format": "beansnake-progress", "version": 1,
                       "levels": {"daily-2026-12-21": {"par": 20}}})");
        PlayerData data(folder.path());
        data.progress.reveal(monday);
        data.progress.addWinOn(monday, 0, 20);
        QCOMPARE(data.progress.streak(monday), 1);
    }

    void aDayOfAnEarlierReleaseKeepsItsStars()
    {
        const QTemporaryDir folder;
        createFile(folder.filePath("progress.json"),
                   R"({"format": "beansnake-progress", "version": 1, "levels": {
                       "daily-2026-12-21": {"fewestMoves": 46, "par": 42},
                       "daily-2026-12-22": {"fewestMoves": 40, "par": 20}}})");
        PlayerData data(folder.path());
        const QDate tuesday = monday.addDays(1);
        QCOMPARE(data.progress.streak(tuesday), 2);
        // Those days now have other puzzles, with other pars.
        data.progress.addWinOn(monday, 60, 25);
        QCOMPARE(data.progress.starsOn(monday), 3);
        data.progress.addWinOn(tuesday, 45, 45);
        QCOMPARE(data.progress.starsOn(tuesday), 3);
        QCOMPARE(data.progress.streak(tuesday), 2);
    }

    void aKeptDayOfAnEarlierReleaseKeepsItsMap()
    {
        GameWindow app;
        const QByteArray kept = fileContents(SOURCE_DIR "/tests/data/v2/saved-day.json");
        QDir().mkpath(app.data.folder.pathOf({}));
        createFile(app.data.folder.pathOf("saved-game.json"), kept);
        const QDate day(2026, 12, 24);
        app.window->open(LevelChoice::sourceOf(Recipe::daily(day)));
        settle();
        QTRY_COMPARE(app.movesSoFar(), "ULUUU");
        QVERIFY(app.game().level().map == parseSavedGame(kept)->designed.map);
        QVERIFY(app.solo->briefing().choice.level.map == app.game().level().map);
        QCOMPARE(app.solo->briefing().choice.recipe()->day, day);

        app.window->showDaily();
        auto *page = visibleChild<DailyPage>(*app.window);
        page->choose(Recipe::daily(day));
        QTRY_VERIFY(page->level());
        QVERIFY(page->level()->level.map == app.game().level().map);
    }

    void theDateChangesAtMidnight()
    {
#ifdef Q_OS_UNIX
        // These zones are a day apart at any time.
        const auto goTo = [](const char *zone) {
            qputenv("TZ", zone);
            tzset();
        };
        const auto goBack = qScopeGuard([zone = qgetenv("TZ")] {
            zone.isNull() ? qunsetenv("TZ") : qputenv("TZ", zone);
            tzset();
        });
        goTo("AAA12");
        GameWindow app;
        app.data.progress.addWinOn(QDate::currentDate().addDays(-1), 20, 20);
        app.window->showHome();
        const auto *tile = visibleChild<QPushButton>(*app.window, "daily");
        app.window->showDaily();
        QCOMPARE(tile->accessibleDescription(), "★1 day");
        const QDate tomorrow = QDate::currentDate().addDays(1);

        goTo("AAA-12");
        for (const Today *today : app.window->findChildren<Today *>()) {
            auto *timer = today->findChild<QTimer *>();
            QVERIFY(timer->isActive());
            QVERIFY(timer->interval() <= 86'400'000);
            timer->start(0);
        }
        QTRY_COMPARE(app.label("heading"), QLocale().toString(tomorrow));
        QVERIFY(buttonFor(app, tomorrow)->isEnabled());
        QCOMPARE(app.label("streak"), "");
        QTRY_COMPARE(tile->accessibleDescription(), "");
#else
        QSKIP("Only Unix lets a program choose its time zone");
#endif
    }
};

BEANSNAKE_SUITE(QApplication, DailyTest)
#include "DailyTest.moc"

#include "app/pages/daily/DailyPage.h"
#include "core/formats/code/ShareCode.h"
#include "tests/support/GameWindow.h"
#include "tests/support/Suite.h"
#include "tests/support/TestLevels.h"

#include <QApplication>
#include <QClipboard>
#include <QPushButton>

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
            app.data.progress.addWinOn(QDate::currentDate().addDays(-ago), 0, 20);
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
        emit app.window->page().opened(
            new DailyPage(app.settings.appearance(), app.data.progress, monday));
        QVERIFY(!buttonFor(app, monday.addDays(1))->isEnabled());
        QVERIFY(!visibleChild<QPushButton>(*app.window, "later")->isEnabled());
        app.click("earlier");
        buttonFor(app, {2026, 11, 30})->click();
        QVERIFY(!app.window->page().level());
        settle();
        QCOMPARE(app.window->page().level()->level.name, "2026-11-30");
        app.click("copy");
        QVERIFY(loadLevel(QApplication::clipboard()->text())->level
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
    }
};

BEANSNAKE_SUITE(QApplication, DailyTest)
#include "DailyTest.moc"

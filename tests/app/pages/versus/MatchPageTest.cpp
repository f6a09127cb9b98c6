#include "app/pages/versus/MatchPage.h"

#include "app/pages/versus/MatchReplayPage.h"
#include "app/pages/versus/VersusDialog.h"
#include "core/formats/LevelFile.h"
#include "tests/support/Editor.h"
#include "tests/support/GameWindow.h"
#include "tests/support/Suite.h"
#include "tests/support/TestLevels.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDir>
#include <QGuiApplication>
#include <QLabel>

using namespace beansnake;

namespace {

constexpr auto fourCorners =
    "......... .>.....<. ......... ......... ......... .>.....<. .........";

MatchPage &startMatch(GameWindow &app, const QList<Player> &players, const QString &keys = {})
{
    app.open(fourCorners, keys);
    app.settings.setVersusSetup({.players = players});
    app.trigger("versus");
    app.window->findChild<VersusDialog *>()->accept();
    app.activate();
    return *visibleChild<MatchPage>(*app.window);
}

void tickUntil(const MatchPage &page, Phase phase)
{
    for (int ticks = 0; ticks < longestRound + 10 && page.model().phase() != phase; ++ticks)
        page.model().tick();
}

QStringList tallies(const QWidget &page)
{
    QStringList texts;
    for (const QLabel *label : page.findChildren<QLabel *>("rounds"))
        texts.append(label->text());
    return texts;
}

} // namespace

class MatchPageTest : public QObject
{
    Q_OBJECT

private slots:
    void fourPeopleEachSteerTheirOwnSnake()
    {
        GameWindow app;
        MatchPage &page =
            startMatch(app, {KeySet::Wasd, KeySet::NumberPad, KeySet::Arrows, KeySet::Ijkl});
        GameWindow::press({Key_Up});
        QCOMPARE(page.model().phase(), Phase::Ready);
        GameWindow::press({Key_Return, Key_W, Key_S, Key_Up, Key_K});
        GameWindow::press({Key_8}, Qt::KeypadModifier);
        QCOMPARE(page.model().phase(), Phase::Countdown);
        tickUntil(page, Phase::Running);
        QList<Cell> heads;
        for (const Snake &snake : page.model().game().snakes())
            heads.append(snake.head());
        QCOMPARE(heads, QList<Cell>({{1, 2}, {7, 0}, {1, 4}, {7, 6}}));
    }

    void aMatchGoesToThreeRoundsAndItsReplayShowsThem()
    {
        GameWindow app;
        MatchPage &page = startMatch(app, {KeySet::Arrows, KeySet::Wasd});
        for (int round = 0; round < roundsToWin; ++round) {
            QVERIFY(!page.match().isOver());
            GameWindow::press({Key_Return});
            QCOMPARE(page.model().phase(), Phase::Countdown);
            // The second player makes for the nearest edge, from whichever start is theirs.
            GameWindow::press({page.model().game().snakes()[1].head().y() == 1 ? Key_W : Key_S});
            tickUntil(page, Phase::Finished);
            QCOMPARE(page.match().rounds.last().replay.lineup,
                     round % 2 == 0 ? Lineup({0, 3}) : Lineup({3, 0}));
            letTimePass(page.model());
        }
        QCOMPARE(app.label("cardTitle"), "Snake 1 wins the match!");
        QCOMPARE(tallies(page), QStringList({"●●●", "○○○"}));

        app.data.folder.finishWriting();
        const QFileInfoList files = QDir(app.data.scores.replayFolder()).entryInfoList(QDir::Files);
        QCOMPARE(files.size(), 1);
        QCOMPARE(std::get<Match>(*loadLevelOrReplay(LevelSource::file(files.first().filePath()))),
                 page.match());

        GameWindow::press({Key_V});
        auto *replay = visibleChild<MatchReplayPage>(*app.window);
        QVERIFY(replay != nullptr);
        QCOMPARE(tallies(*replay), QStringList({"○○○", "○○○"}));
        replay->perform(PageAction::NextRound);
        GameWindow::press({Key_Up});
        QCOMPARE(replay->session().game().winner(), 0);
        QCOMPARE(tallies(*replay), QStringList({"●●○", "○○○"}));

        GameWindow::press({Key_Escape, Key_Return});
        QVERIFY(page.isVisible());
        QCOMPARE(tallies(page), QStringList({"○○○", "○○○"}));
    }

    void computersFinishARoundThatThePeopleHaveLeft()
    {
        GameWindow app;
        MatchPage &page = startMatch(app, {KeySet::Arrows, Skill::Hard, Skill::Hard},
                                     R"("speed": 0, "length": 1)");
        QCOMPARE(page.match().level.speed, 4);
        GameWindow::press({Key_Space, Key_Up});
        tickUntil(page, Phase::Running);
        page.model().tick();
        QCOMPARE(app.label("cardTitle"), "You are out");
        QVERIFY(page.model().isHurried());
        tickUntil(page, Phase::Finished);
        QCOMPARE(page.match().rounds.size(), 1);
    }

    void dialogsPauseAMatchAndLeavingItReturnsToTheSoloGame()
    {
        GameWindow app;
        MatchPage &page = startMatch(app, {KeySet::Arrows, Skill::Easy});
        GameWindow::press({Key_Return});
        tickUntil(page, Phase::Running);
        {
            const Answers answers{Answers::button("Cancel")};
            app.trigger("browse");
        }
        QVERIFY(page.isVisible());
        page.model().resume();
        app.trigger("howToPlay");
        QCOMPARE(page.model().phase(), Phase::Paused);
        app.settings.setPreferences({.rules = {.speed = 9}, .language = "en"});
        QVERIFY(page.isVisible());
        page.perform(PageAction::Leave);
        QVERIFY(app.soloPage().isVisible());
    }

    void everyWayOutOfAMatchAsks_data()
    {
        QTest::addColumn<QString>("way");
        for (const char *way : {"drop", "pasteCode", "browse", "quickGame", "versus", "quit"})
            QTest::newRow(way) << way;
    }

    void everyWayOutOfAMatchAsks()
    {
        QFETCH(QString, way);
        GameWindow app;
        const QPointer<MatchPage> page = &startMatch(app, {KeySet::Arrows, Skill::Easy});
        GameWindow::press({Key_Return});
        tickUntil(*page, Phase::Running);
        QGuiApplication::clipboard()->setText(levelJson(">.. ... ..o"));
        for (const QString answer : {"Cancel", "Leave"}) {
            const Answers answers{Answers::button(answer)};
            if (way == "drop")
                dropFile(*app.window, app.folder.filePath("level.json"));
            else
                app.trigger(qPrintable(way));
            if (way == "quickGame" || way == "versus")
                visibleChild<QDialog>(*app.window)->accept();
            QTRY_VERIFY(answers.isDone());
            settle();
            QVERIFY(answers.questions().contains("Leave the match?"));
            QCOMPARE(page && page->isVisible() && page->model().phase() == Phase::Paused,
                     answer == "Cancel");
        }
    }

    void theDialogGivesNoKeysTwiceAndNoMoreSeatsThanStarts()
    {
        GameWindow app;
        app.open("..... >...< ..^..");
        app.settings.setVersusSetup(
            {.players = {KeySet::Arrows, KeySet::Wasd, Skill::Easy, Skill::Hard}});
        app.trigger("versus");
        auto *dialog = app.window->findChild<VersusDialog *>();
        QTest::keyClick(dialog->findChild<QComboBox *>("seat"), Key_Down);
        QCOMPARE(dialog->match().players,
                 QList<Player>({KeySet::Wasd, KeySet::Arrows, Skill::Easy}));
    }
};

BEANSNAKE_SUITE(QApplication, MatchPageTest)
#include "MatchPageTest.moc"

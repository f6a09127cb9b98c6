#include "app/pages/versus/MatchPage.h"

#include "app/board/BoardView.h"
#include "app/pages/versus/MatchReplayPage.h"
#include "app/pages/versus/PodiumPage.h"
#include "app/pages/versus/VersusPage.h"
#include "core/formats/LevelFile.h"
#include "tests/support/Editor.h"
#include "tests/support/GameWindow.h"
#include "tests/support/Suite.h"
#include "tests/support/TestLevels.h"

#include <QApplication>
#include <QBackingStore>
#include <QClipboard>
#include <QComboBox>
#include <QDir>
#include <QGuiApplication>
#include <QLabel>

using namespace beansnake;

namespace {

constexpr auto fourCorners =
    "......... .>.....<. ......... ......... ......... .>.....<. .........";

MatchPage &startMatch(GameWindow &app, const QList<Player> &players, const QString &keys = {},
                      MatchRules rules = {})
{
    app.open(fourCorners, keys);
    app.settings.setVersusSetup({.players = players, .rules = rules, .rounds = 3});
    app.trigger("versus");
    app.click("play");
    app.activate();
    return *visibleChild<MatchPage>(*app.window);
}

void tickUntil(const MatchPage &page, Phase phase)
{
    for (int ticks = 0; ticks < longestRound + 10 && page.model().phase() != phase; ++ticks)
        page.model().tick();
}

QStringList tallies(const QWidget &page, const char *name)
{
    QStringList texts;
    for (const QLabel *label : page.findChildren<QLabel *>(name))
        texts.append(label->text());
    return texts;
}

/// The figures only, such as "2 +1 0 +0".
QString pointsOn(const QWidget &page)
{
    return tallies(page, "points").join(u' ').remove(QRegularExpression("[a-z()]")).simplified();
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

    void aMatchEndsOnAPodiumAndItsReplayShowsItsRounds()
    {
        GameWindow app;
        MatchPage &page = startMatch(app, {KeySet::Arrows, KeySet::Wasd});
        for (int round = 0; round < 3; ++round) {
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
        QCOMPARE(app.label("cardTitle"), "Noodle wins the round");
        QCOMPARE(page.match().totals().first().points, 3);
        GameWindow::press({Key_Return});
        auto *podium = visibleChild<PodiumPage>(*app.window);
        QCOMPARE(app.label("headline"), "Noodle wins the match!");
        QCOMPARE(tallies(*podium, "winner") + tallies(*podium, "wins"),
                 QStringList({"Noodle", "Ziggy", "1", "0"}));

        app.data.folder.finishWriting();
        const QFileInfoList files = QDir(app.data.scores.replayFolder()).entryInfoList(QDir::Files);
        QCOMPARE(files.size(), 1);
        QCOMPARE(std::get<Match>(*loadLevelOrReplay(LevelSource::file(files.first().filePath()))),
                 page.match());

        app.click("replay");
        auto *replay = visibleChild<MatchReplayPage>(*app.window);
        QVERIFY(replay != nullptr);
        QCOMPARE(pointsOn(*replay), "0 0");
        replay->perform(PageAction::NextRound);
        GameWindow::press({Key_Up});
        QCOMPARE(replay->session().game().winner(), 0);
        QCOMPARE(pointsOn(*replay), "2 +1 0 +0");

        GameWindow::press({Key_Escape, Key_Return});
        QVERIFY(page.isVisible());
        QCOMPARE(pointsOn(page), "0 0");
    }

    void computersFinishARoundThatThePeopleHaveLeft()
    {
        GameWindow app;
        MatchPage &page = startMatch(app, {KeySet::Arrows, Skill::Hard, Skill::Hard},
                                     R"("speed": 0, "length": 1)");
        QCOMPARE(page.match().arenaOf(0).speed, 4);
        GameWindow::press({Key_Space, Key_Up});
        tickUntil(page, Phase::Running);
        page.model().tick();
        QCOMPARE(app.label("cardText"), "The computers finish the round in fast-forward.");
        QVERIFY(page.model().isHurried());
        tickUntil(page, Phase::Finished);
        QCOMPARE(page.match().rounds.size(), 1);
    }

    void dialogsPauseAMatchAndLeavingItReturnsToTheSetUp()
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
        QVERIFY(visibleChild<VersusPage>(*app.window));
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
            if (way == "quickGame")
                visibleChild<QDialog>(*app.window)->accept();
            QTRY_VERIFY(answers.isDone());
            settle();
            QVERIFY(answers.questions().contains("Leave the match?"));
            QCOMPARE(page && page->isVisible() && page->model().phase() == Phase::Paused,
                     answer == "Cancel");
        }
    }

    void peopleJoinWithTheirKeysAndTheSetUpIsKept()
    {
        GameWindow app;
        app.trigger("versus");
        GameWindow::press({Key_I, Key_W, Key_D, Key_W, Key_Left, Key_K});
        app.click("showdown");
        app.click("play");
        const Match match = visibleChild<MatchPage>(*app.window)->match();
        QCOMPARE(tallies(app.window->page(), "name"),
                 QStringList({"Noodle", "Ziggy", "Pepper", "Mango"}));
        QCOMPARE(keyword(match.players[1].control) + keyword(match.players[2].control), "easywasd");
        QCOMPARE(match.players[2].look, 4);
        QCOMPARE(match.rules, MatchRules({Mode::Showdown, true}));
        QVERIFY(match.arenaOf(0) != match.arenaOf(1));
        QCOMPARE(Settings(app.folder.filePath("settings.ini")).versusSetup().players[2],
                 match.players[2]);
    }

    void noKeysAreGivenTwiceAndNoMoreSeatsThanStarts()
    {
        Seating seating({KeySet::Arrows, Skill::Easy, Skill::Hard, KeySet::Wasd});
        seating.setRoom(3);
        seating.joinWithPad(2);
        seating.join(KeySet::Arrows);
        seating.join(KeySet::Wasd);
        seating.joinWithPad(0);
        QStringList seats;
        for (const Player &player : seating.players())
            seats.append(keyword(player.control) + QString::number(player.pad.value_or(9)));
        QCOMPARE(seats, QStringList({"ijkl2", "arrows9", "wasd9"}));
    }

    void feastSaysWhoGotWhomAndGoesOn()
    {
        GameWindow app;
        MatchPage &page = startMatch(app, {KeySet::Arrows, KeySet::Wasd},
                                     R"("length": 9, "growth": 0)", {Mode::Feast});
        GameWindow::press({Key_Return});
        tickUntil(page, Phase::Running);
        // The second turns up, into the row that the first runs along.
        page.model().tick();
        GameWindow::press({Key_W});
        for (int step = 0; step < 4; ++step)
            page.model().tick();
        QCOMPARE(app.label("cardTitle"), "Noodle got Ziggy!");
        QVERIFY(!page.model().isHurried());
    }

    void partialRepaintsOfTheModesEqualFullOnes()
    {
        for (const Mode mode : {Mode::Feast, Mode::Showdown}) {
            Appearance appearance;
            appearance.set(ThemeId::Garden, true);
            const Level level = loadLevel("builtin:versus/picnic")->level;
            MatchPlay play({{asArena(level, 1)},
                            {Skill::Easy, Skill::Normal, Skill::Normal, Skill::Easy},
                            {mode, true},
                            1},
                           4);
            GameModel &model = play.session()->model();
            BoardView view(appearance);
            view.setModel({play.session(), &model});
            view.resize(300, 220);
            view.show();
            QVERIFY(QTest::qWaitForWindowExposed(&view));
            const auto onScreen = [&view] {
                for (const QEvent::Type type :
                     {QEvent::MetaCall, QEvent::MetaCall, QEvent::UpdateRequest})
                    QCoreApplication::sendPostedEvents(nullptr, type);
                return static_cast<QImage *>(view.backingStore()->paintDevice())->copy();
            };
            for (model.start(); model.phase() == Phase::Running; model.tick()) {
                const QImage partial = onScreen();
                view.viewport()->update();
                QVERIFY2(areEqualButForRounding(partial, onScreen()),
                         qPrintable(QString::number(model.game().steps())));
            }
        }
    }
};

BEANSNAKE_SUITE(QApplication, MatchPageTest)
#include "MatchPageTest.moc"

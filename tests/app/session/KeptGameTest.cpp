#include "app/pages/kit/PictureButton.h"
#include "app/store/LevelKeys.h"
#include "core/formats/code/ShareCode.h"
#include "tests/support/Editor.h"
#include "tests/support/FullDisk.h"
#include "tests/support/GameWindow.h"
#include "tests/support/Suite.h"
#include "tests/support/TestLevels.h"

#include <QApplication>
#include <QListView>
#include <QMenu>

using namespace beansnake;

namespace {

constexpr auto keptRows = ">.... ..... ....o";

/// Another copy of the program, started on the same folders.
struct Copy
{
    explicit Copy(const QTemporaryDir &folder)
        : settings(folder.filePath("settings.ini"))
        , data(folder.path())
        , solo(settings, data, 1)
    {
        solo.reopenLast();
        settle();
    }

    void playAndPause(const QString &letters)
    {
        solo.session()->model().resume();
        for (const Direction move : movesOf(letters))
            solo.session()->steer(move);
        solo.session()->model().pause();
        data.folder.finishWriting();
    }

    void begin()
    {
        solo.play({makeLevel(keptRows, R"("speed": 0)")});
        settle();
    }

    QString moves() const { return moveLetters(solo.session()->replay().moves); }

    Settings settings;
    PlayerData data;
    SoloPlay solo;
};

void keep(const QTemporaryDir &folder, const QString &letters)
{
    Copy copy(folder);
    copy.begin();
    copy.playAndPause(letters);
}

} // namespace

class KeptGameTest : public QObject
{
    Q_OBJECT

private slots:
    void aPauseKeepsTheGameAndItsEndForgetsIt()
    {
        const QTemporaryDir folder;
        keep(folder, "RD");
        Copy copy(folder);
        QCOMPARE(copy.moves(), "RD");
        copy.playAndPause("DRRR");
        QVERIFY(QDir(folder.filePath("games")).isEmpty());
    }

    void noCopyTakesReplacesOrRemovesAnothersGame()
    {
        const QTemporaryDir folder;
        keep(folder, "R");
        {
            Copy first(folder);
            Copy second(folder);
            QCOMPARE(first.moves() + '|' + second.moves(), "R|");
            first.playAndPause("D");
            second.begin();
            second.playAndPause("DD");
            Copy(folder).solo.restart();
        }
        const Copy first(folder);
        const Copy second(folder);
        QCOMPARE(QSet({first.moves(), second.moves()}), QSet<QString>({"RD", "DD"}));
    }

    void everyGameOfAnEarlierReleaseGoesOn()
    {
        const QTemporaryDir folder;
        QFile older(createFile(folder.filePath("saved-game.json"),
                               fileContents(SOURCE_DIR "/tests/data/v1/saved-game.json")));
        QVERIFY(older.open(QIODevice::ReadWrite)
                && older.setFileTime(QDateTime::currentDateTime().addDays(-1),
                                     QFile::FileModificationTime));
        older.close();
        createFile(folder.filePath("saved-game-2.json"),
                   fileContents(SOURCE_DIR "/tests/data/v2/saved-race.json"));
        Copy copy(folder);
        QCOMPARE(copy.solo.briefing().race->run.replay().player, "Dee");
        copy.solo.play({makeLevel(">.. ... ..o")});
        QTRY_COMPARE(copy.moves(), "RD");
    }

    void eachLevelDailyPuzzleAndMixKeepsItsOwnGame()
    {
        GameWindow app;
        const auto mix = [&](bool wraps) {
            app.settings.setClassicSetup({.wraps = wraps});
            app.window->playClassic();
        };
        const QList<std::function<void()>> games{
            [&] { mix(false); }, [&] { mix(true); },
            [&] { app.window->open(builtinPacks().first().levels[1]); },
            [&] {
                app.window->open({LevelSource::Kind::Generated, "2026-12-21"});
            },
            [&] { app.solo->play(LevelChoice::quick({.width = 17})); }};
        QList<Replay> left;
        for (const auto &open : games) {
            open();
            settle();
            QCOMPARE(app.game().moves(), 0);
            app.session().steer(app.game().level().solution.value(0, Direction::Up));
            left.append(app.session().replay());
            QVERIFY(!left.last().moves.isEmpty());
        }
        for (int run = 0; run < 2; ++run) {
            for (int index = 0; index < games.size(); ++index) {
                games[index]();
                QTRY_VERIFY(app.session().replay() == left[index]);
            }
            app.reopen();
        }
        QCOMPARE(app.data.games.keys().size(), games.size());
    }

    void tilesShowItAndContinueLeadsToTheLatest()
    {
        GameWindow app;
        const auto isMarked = [&](const char *name) {
            return visibleChild<PictureButton>(*app.window, name)->isUnfinished();
        };
        app.window->playClassic();
        GameWindow::press({Key_Right});
        app.window->open(builtinPacks().first().levels[1]);
        GameWindow::press({Key_Right});
        app.window->open(builtinPacks().first().levels[2]);
        app.window->showHome();
        QTRY_VERIFY(isMarked("classic") && !isMarked("daily"));
        app.window->showClassicChoices();
        QVERIFY(isMarked("plain") && !isMarked("gold"));
        app.window->showBrowser();
        settle();
        const QAbstractItemModel &tiles = *visibleChild<QListView>(*app.window, "tiles")->model();
        for (int row = 0; row < 3; ++row)
            QCOMPARE(tiles.index(row, 0).data(Qt::AccessibleDescriptionRole) == "Unfinished",
                     row == 1);
        app.window->showHome();
        app.click("continue");
        QCOMPARE(app.solo->briefing().choice.source, builtinPacks().first().levels[1]);
        QCOMPARE(app.game().moves(), 1);
    }

    void afterAWinContinueLeadsOnAndTheMenuLeadsBack()
    {
        GameWindow app;
        app.paste(*shareCodeOf(makeLevel(keptRows, R"("name": "A & B", "speed": 0)")));
        app.click("start");
        GameWindow::press({Key_Down});
        app.settings.setPreferences({.rules = {.speed = stepByStep}});
        app.window->open(builtinPacks().first().levels.first());
        for (const Direction move : Moves(app.game().level().solution))
            app.session().steer(move);
        app.reopen();
        app.solo->reopenLast();
        settle();
        QCOMPARE(app.solo->briefing().choice.source, builtinPacks().first().levels[1]);

        auto *menu = app.window->findChild<QMenu *>("unfinished");
        emit menu->aboutToShow();
        QTRY_COMPARE(menu->actions().first()->text(), "A && B\t1 move");
        menu->actions().first()->trigger();
        QCOMPARE(app.movesSoFar(), "D");
    }

    void undoTakesRestartsBackAlsoInALaterRun()
    {
        GameWindow app;
        app.open(keptRows, R"("speed": 0)");
        GameWindow::press({Key_Right, Key_Down, Key_R, Key_Down, Key_Down, Key_R, Key_R});
        QVERIFY(app.label("cardText").contains("Press U to take the restart back."));
        app.reopen();
        app.open(keptRows, R"("speed": 0)");
        QTRY_VERIFY(app.soloPage().can(PageAction::Undo));
        QVERIFY(app.data.games.keys().isEmpty());
        for (const char *moves : {"DD", "D", "", "RD", "R", "", ""}) {
            GameWindow::press({Key_U});
            QCOMPARE(app.movesSoFar(), moves);
        }
    }

    void undoTakesARestartBackInAPlayTest()
    {
        const Editor editor(keptRows, R"("speed": 0)");
        editor.trigger("playTest");
        QTRY_VERIFY(visibleChild<PlayPage>(*editor.window));
        GameWindow::press({Key_Right, Key_Down, Key_R, Key_U, Key_Right});
        QCOMPARE(moveLetters(visibleChild<PlayPage>(*editor.window)->session().replay().moves),
                 "RDR");
    }

    void aTimedGameThatIsGivenUpIsFiledOnce()
    {
        GameWindow app;
        app.open(">oooooo.o ......... .........");
        const auto scores = [&] {
            return app.data.scores.table(scoreKey(app.game().level(), app.game().level()));
        };
        GameWindow::press({Key_Right});
        app.tick(5);
        GameWindow::press({Key_P, Key_R});
        QCOMPARE(scores().size(), 1);
        QCOMPARE(scores().first().beans, 6);
        app.data.folder.finishWriting();
        QVERIFY(fileContents(app.data.scores.replayFolder() + u'/' + scores().first().replay)
                    .contains("\"RRRRRR\""));

        GameWindow::press({Key_U, Key_P});
        app.tick(GameModel::countdownTicks + 1);
        QCOMPARE(app.game().state(), GameState::Won);
        QCOMPARE(scores().size(), 1);
        QCOMPARE(scores().first().beans, 7);
    }

    void aStuckPuzzleIsKept()
    {
        GameWindow app;
        app.open(">..# .### ...o", R"("speed": 0)");
        GameWindow::press({Key_Right, Key_Right});
        QTRY_COMPARE(app.label("cardTitle"), "Stuck!");
        app.reopen();
        app.solo->reopenLast();
        QTRY_COMPARE(app.label("cardTitle"), "Stuck!");
        app.window->showHome();
        app.click("continue");
        GameWindow::press({Key_U});
        QCOMPARE(app.movesSoFar(), "R");
    }

    void movesReachTheDiskWithoutAPause()
    {
        GameWindow app;
        app.open(keptRows, R"("speed": 0)");
        GameWindow::press({Key_Right, Key_Down});
        const auto kept = [folder = app.data.folder.pathOf("games")] {
            return fileContents(QDir(folder, "*.json").entryInfoList().value(0).filePath());
        };
        QTRY_VERIFY(kept().contains("\"moves\": \"RD\""));
        QCOMPARE(app.model().phase(), Phase::Running);
    }

    void gamesThatAFullDiskRefusedGoOnAndAreWrittenLater()
    {
#ifdef Q_OS_UNIX
        const QTemporaryDir folder;
        {
            Copy copy(folder);
            QString resumed;
            {
                const FullDisk full;
                copy.begin();
                copy.playAndPause("RD");
                copy.solo.playClassic(false);
                copy.playAndPause("U");
                copy.begin();
                resumed = copy.moves();
            }
            QCOMPARE(resumed, "RD");
        }
        QCOMPARE(QDir(folder.filePath("games")).entryList({"*.json"}).size(), 2);
#else
        QSKIP("Only Unix can feign a full disk");
#endif
    }

    void aNewerReleasesGameIsLeftAloneAndNamed()
    {
        const QByteArray stored = fileContents(SOURCE_DIR "/tests/data/v1/saved-game.json");
        for (const QByteArray &newer :
             {QByteArray(stored).replace("\"version\": 1", "\"version\": 99"),
              QByteArray(stored).replace("{\"map", "{\"version\": 99, \"map")}) {
            GameWindow app;
            QDir().mkpath(app.data.folder.pathOf({}));
            const QString path = createFile(app.data.folder.pathOf("saved-game.json"), newer);
            const Answers answers{Answers::button("OK")};
            app.solo->reopenLast();
            QTRY_VERIFY(answers.questions().contains("newer Beansnake"));
            app.session().steer(Direction::Right);
            app.reopen();
            QCOMPARE(fileContents(path), newer);
            QCOMPARE(app.data.games.findLatest(2).get().size(), 1);
        }
    }

    void aFullDiskIsToldAtAPauseAndAsksBeforeClosing()
    {
#ifdef Q_OS_UNIX
        GameWindow app;
        const Answers answers{Answers::button("OK"), Answers::button("Cancel")};
        bool isTold = false;
        {
            const FullDisk full;
            GameWindow::press({Key_Right, Key_P});
            isTold = QTest::qWaitFor(
                [&] { return answers.questions().contains("cannot be saved just now"); });
            app.window->close();
        }
        QVERIFY(isTold && answers.questions().contains("cannot be kept for next time"));
        QVERIFY(app.window->isVisible());
        QVERIFY(app.window->close()
                && !QDir(app.data.folder.pathOf("games"), "*.json").entryList().isEmpty());
#else
        QSKIP("Only Unix can feign a full disk");
#endif
    }
};

BEANSNAKE_SUITE(QApplication, KeptGameTest)

#include "KeptGameTest.moc"

#include "tests/support/Editor.h"
#include "tests/support/FullDisk.h"
#include "tests/support/GameWindow.h"
#include "tests/support/Suite.h"
#include "tests/support/TestLevels.h"

#include <QApplication>

using namespace beansnake;

namespace {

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

    void begin() { solo.play({makeLevel(">.... ..... ....o", R"("speed": 0)")}); }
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
        QVERIFY(QDir(folder.path()).entryList({"saved-game*"}).isEmpty());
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

    void aGameThatWasWrittenDespiteTheLockStays()
    {
        const QTemporaryDir folder;
        const QByteArray theirs = fileContents(SOURCE_DIR "/tests/data/v1/saved-game.json");
        keep(folder, "R");
        Copy copy(folder);
        const QString path = createFile(folder.filePath("saved-game.json"), theirs);
        copy.solo.restart();
        copy.playAndPause("D");
        QCOMPARE(fileContents(path), theirs);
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
            QVERIFY(KeptGames::findNewest(app.data.folder.pathOf({})).game);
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
            isTold =
                QTest::qWaitFor([&] { return answers.questions().contains("cannot be kept, so"); });
            app.window->close();
        }
        QVERIFY(isTold && answers.questions().contains("cannot be kept for next time"));
        QVERIFY(app.window->isVisible());
        QVERIFY(app.window->close() && QFile::exists(app.data.folder.pathOf("saved-game.json")));
#else
        QSKIP("Only Unix can feign a full disk");
#endif
    }
};

BEANSNAKE_SUITE(QApplication, KeptGameTest)

#include "KeptGameTest.moc"

#include "app/store/KeptGames.h"
#include "app/store/LevelKeys.h"
#include "app/store/PlayerData.h"
#include "tests/support/FullDisk.h"
#include "tests/support/Suite.h"
#include "tests/support/TestLevels.h"

#include <QApplication>
#include <QDir>
#include <QSignalSpy>
#include <QTemporaryDir>

using namespace beansnake;

namespace {

/// A game that ate that many beans.
int addGame(PlayerData &data, int beans, int speed = 4, const std::optional<QString> &key = "key")
{
    const Level level =
        makeLevel('>' + QString(40, u'o') + ' ' + QString(41, u'.') + ' ' + QString(41, u'.'),
                  QString(R"("speed": %1)").arg(speed));
    const QString moves = QString(beans, u'R') + 'U';
    return data.scores.addGame(played(level, moves), {level, movesOf(moves)}, key).place;
}

QList<int> beansIn(const QList<Score> &scores)
{
    QList<int> beans;
    for (const Score &score : scores)
        beans.append(score.beans);
    return beans;
}

} // namespace

class StoreTest : public QObject
{
    Q_OBJECT

private slots:
    void init() { m_folder.emplace(); }

    void keepsTheBestTenForEachSpeed()
    {
        {
            PlayerData data(path());
            for (int beans = 11; beans <= 22; ++beans)
                QCOMPARE(addGame(data, beans), 1);
            QCOMPARE(addGame(data, 12), 0);
            QCOMPARE(addGame(data, 20), 4);
            QCOMPARE(addGame(data, 2, 1), 1);
            QCOMPARE(addGame(data, 0, 2), 0);
            QCOMPARE(addGame(data, 30, 4, std::nullopt), 0);
        }
        const PlayerData data(path());
        QCOMPARE(beansIn(data.scores.table("key")),
                 QList({22, 21, 20, 20, 19, 18, 17, 16, 15, 14}));
        QCOMPARE(beansIn(data.scores.table("key", 1)), QList({2}));
    }

    void whatAFullDiskRefusedIsWrittenOnceThereIsRoom()
    {
#ifdef Q_OS_UNIX
        PlayerData data(path());
        {
            const FullDisk full;
            addGame(data, 3);
            addGame(data, 4);
            data.progress.addWin("level", 10, 10);
            data.folder.finishWriting();
        }
        QVERIFY(!QFile::exists(m_folder->filePath("scores.json")));
        QTRY_COMPARE_WITH_TIMEOUT(PlayerData(path()).progress.stars("level", 10), 3, 20'000);
        const QList<Score> scores = PlayerData(path()).scores.table("key");
        QCOMPARE(beansIn(scores), QList({4, 3}));
        for (const Score &score : scores)
            QVERIFY(QFile::exists(data.scores.replayFolder() + u'/' + score.replay));
#else
        QSKIP("Only Unix can feign a full disk");
#endif
    }

    void twoCopiesLoseNoneOfEachOthersResults()
    {
        {
            PlayerData first(path());
            PlayerData second(path());
            for (int beans = 1; beans <= 10; ++beans) {
                PlayerData &data = beans % 2 == 0 ? first : second;
                addGame(data, beans);
                data.progress.addWin(QString::number(beans), 10, 10);
            }
        }
        const PlayerData data(path());
        QCOMPARE(data.scores.table("key").size(), 10);
        for (int level = 1; level <= 10; ++level)
            QCOMPARE(data.progress.stars(QString::number(level), 10), 3);
    }

    void keepsTheLastFiftyReplaysAndThoseBehindScores()
    {
        PlayerData data(path());
        QDir().mkpath(data.scores.replayFolder());
        const QString own = createFile(data.scores.replayFolder() + "/0 mine.replay.json", "");
        addGame(data, 5);
        for (int game = 0; game < 55; ++game) {
            // Their names sort by the millisecond.
            const qint64 before = QDateTime::currentMSecsSinceEpoch();
            QVERIFY(QTest::qWaitFor([&] { return QDateTime::currentMSecsSinceEpoch() > before; }));
            addGame(data, 0);
        }
        data.folder.finishWriting();
        const QDir replays(data.scores.replayFolder());
        QCOMPARE(replays.entryList(QDir::Files).size(), 50 + 2);
        const QString behindScore = data.scores.table("key").first().replay;
        QVERIFY(replays.exists(behindScore) && QFile::exists(own));

        const QString table = data.folder.pathOf("scores.json");
        createFile(table, fileContents(table).chopped(5));
        addGame(data, 0);
        data.folder.finishWriting();
        QVERIFY(QFile::exists(table + ".bad") && replays.exists(behindScore));
    }

    void aDamagedFileIsSetAside_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("empty") << QByteArray("");
        QTest::newRow("cut off") << fileContents(SOURCE_DIR "/tests/data/v1/scores.json").left(90);
    }

    void aDamagedFileIsSetAside()
    {
        QFETCH(QByteArray, bytes);
        const QStringList names{"scores.json", "progress.json", "saved-game.json"};
        for (const QString &name : names)
            createFile(m_folder->filePath(name), bytes);
        PlayerData data(path());
        QVERIFY(data.games.findLatest(1).get().isEmpty());
        QCOMPARE(addGame(data, 3), 1);
        data.folder.finishWriting();
        for (const QString &name : names)
            QVERIFY(QFile::exists(m_folder->filePath(name + ".bad"))
                    && fileContents(m_folder->filePath(name + ".bad")) == bytes);
    }

    void aNewerFileIsLeftAlone()
    {
        const QByteArray newer = R"({"format": "beansnake-scores", "version": 2})";
        const QString file = createFile(m_folder->filePath("scores.json"), newer);
        PlayerData data(path());
        const QSignalSpy told(&data.folder, &DataFolder::mishap);
        addGame(data, 3);
        data.folder.finishWriting();
        QCOMPARE(fileContents(file), newer);
        QTRY_VERIFY(!told.isEmpty());
        QCOMPARE(told[0][0].value<Mishap>(), Mishap::FromNewerRelease);
    }

    void anUnwritableFolderIsReportedOnceAndPlayGoesOn()
    {
        PlayerData data(createFile(m_folder->filePath("file"), "") + "/data");
        const QSignalSpy failed(&data.folder, &DataFolder::mishap);
        addGame(data, 3);
        QCOMPARE(addGame(data, 2), 2);
        data.folder.finishWriting();
        QTRY_COMPARE(failed.size(), 1);
    }

    void starsFollowTheParAndTheFewestMoves()
    {
        QCOMPARE(QList({starsFor(115, 100), starsFor(116, 100), starsFor(150, 100),
                        starsFor(151, 100), starsFor(0, 100), starsFor(9, 0)}),
                 QList({3, 2, 2, 1, 1, 1}));
        PlayerData data(path());
        QCOMPARE(data.progress.stars("a", 100), 0);
        for (const int moves : {140, 110, 0, 200})
            data.progress.addWin("a", moves, 100);
        QCOMPARE(data.progress.stars("a", 100), 3);
        QCOMPARE(data.progress.stars("a", 80), 2);
    }

    void aWallOrARuleStartsANewTableAndANameDoesNot()
    {
        const auto key = [](const QString &rows, const QString &keys) {
            return scoreKey(makeLevel(rows, keys), makeLevel(rows, keys));
        };
        const QString usual = key(">.. .#. ..o", {});
        QCOMPARE(key(">.. .#. ..o", R"("name": "Other", "speed": 9, "target": 3)"), usual);
        QVERIFY(key(">.. #.. ..o", {}) != usual);
        QVERIFY(key(">.. .#. ..o", R"("growth": 2)") != usual);
        const Level bare = makeLevel(">.. ... ...");
        QCOMPARE(scoreKey(makeLevel(">o. ... ..."), bare),
                 scoreKey(makeLevel(">.. ... ..o"), bare));
    }

    // Each line has an id, the key of its stars and the key of its scores.
    void releasedLevelsKeepTheirKeys()
    {
        QByteArrayList lines;
        for (const QString version : {"v1", "v2", "v3"})
            lines += fileContents(SOURCE_DIR "/tests/data/" + version + "/level-keys.txt")
                         .trimmed()
                         .split('\n');
        QCOMPARE(lines.size(), 139);
        for (const QString line : std::as_const(lines)) {
            const QString id = line.section(u' ', 0, 0);
            const Level level = loadLevel("builtin:" + id)->level;
            QCOMPARE(id + u' ' + progressKey(level) + u' ' + scoreKey(level, level), line);
        }
    }

    void version3FilesOpenWhole()
    {
        for (const QString name : {"records.json", "saved-game.json"})
            createFile(m_folder->filePath(name), fileContents(SOURCE_DIR "/tests/data/v3/" + name));
        PlayerData data(path());
        const Course course = *Course::fromKey("1 1 25 0");
        const Record record = data.records.of(course);
        QVERIFY(record.attempts == 2 && record.beans == 50 && record.longest == 28);
        QCOMPARE(record.times.value(0).timeMs, 157'500);
        QVERIFY(data.records.bestRun(course));

        const QList<KeptGames::Found> found = data.games.findLatest(2).get();
        QCOMPARE(found.size(), 1);
        const SavedGame &game = found.first().game;
        QCOMPARE(Mix::of(game.designed)->key(), "1 1 0 4 warp dark wrap");
        QCOMPARE(game.playTimeMs, 3'100);
        QCOMPARE(playReplay(game.playback.replay())->player().score(), 28);
    }

    void version1FilesOpenWhole()
    {
        for (const QString name : {"scores.json", "progress.json", "saved-game.json"})
            createFile(m_folder->filePath(name), fileContents(SOURCE_DIR "/tests/data/v1/" + name));
        PlayerData data(path());
        const Level level = makeLevel(">.. ... ..o");
        const Score score = data.scores.table(scoreKey(level, level)).value(0);
        QVERIFY(score.name == "小蛇" && score.score == 35 && score.beans == 1 && score.timeMs == 560
                && score.startingSpeed == 4);
        QCOMPARE(score.date.toSecsSinceEpoch(), 1'798'200'000);
        QCOMPARE(score.replay, "20261225-120000000-00ab.replay.json");
        QCOMPARE(data.scores.playerName(), "Ann");
        QCOMPARE(data.progress.stars(progressKey(level), 0), 2);

        const QList<KeptGames::Found> found = data.games.findLatest(2).get();
        QCOMPARE(found.size(), 1);
        const SavedGame *game = &found.first().game;
        QVERIFY(game->designed == level && game->source.path() == "/levels/a.json"
                && game->isAssisted);
        QVERIFY(game->speed == 6 && game->playTimeMs == 1'234
                && game->playback.replay().moves == movesOf("RD")
                && game->playback.replay().level.edges == Edges::Wrap);
    }

private:
    QString path() const { return m_folder->path(); }

    std::optional<QTemporaryDir> m_folder;
};

BEANSNAKE_SUITE(QApplication, StoreTest)
#include "StoreTest.moc"

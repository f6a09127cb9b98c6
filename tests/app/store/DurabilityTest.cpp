#include "app/store/PlayerData.h"
#include "core/formats/LevelFile.h"
#include "core/io/IniFile.h"
#include "tests/support/FullDisk.h"
#include "tests/support/Processes.h"
#include "tests/support/Suite.h"
#include "tests/support/TestLevels.h"

#include <QDirIterator>
#include <QJsonDocument>
#include <QSignalSpy>
#include <QThread>

#include <cstdio>
#include <sys/stat.h>

using namespace beansnake;

namespace {

/// Large, so that writing it takes more than one call to the system.
Level numberedLevel(int number)
{
    Level level{{.map = Map({200, 200}, number % 2 == 0 ? Tile::Floor : Tile::Wall)},
                QString::number(number)};
    level.map.set({0, 0}, Tile::StartRight);
    return level;
}

void saveEverything(PlayerData &data, int number)
{
    static const Level small = makeLevel(">o. ... ...");
    data.scores.addGame(played(small, "R"), {small, movesOf("R")}, QString::number(number));
    data.progress.addWin(QString::number(number), 1, 1);
    std::ignore = saveLevel(data.folder.pathOf("level.json"), numberedLevel(number));
    std::ignore = updateIniFile(data.folder.pathOf("settings.ini"), {{"number", number}});
    data.folder.finishWriting();
}

[[noreturn]] void saveUntilKilled(const QString &folder)
{
    PlayerData data(folder);
    std::puts("saving");
    std::fflush(stdout);
    for (int number = readIniFile(folder + "/settings.ini").value("number").toInt() + 1;; ++number)
        saveEverything(data, number);
}

QMap<QString, QByteArray> filesIn(const QString &folder)
{
    QMap<QString, QByteArray> files;
    for (QDirIterator entries(folder, {"*.json", "*.ini", "*.bad"}, QDir::Files,
                              QDirIterator::Subdirectories);
         entries.hasNext();) {
        const QString path = entries.next();
        files.insert(path.mid(folder.size() + 1), fileContents(path));
    }
    return files;
}

} // namespace

class DurabilityTest : public QObject
{
    Q_OBJECT

public:
    /// The test starts copies of its own program, to kill them.
    DurabilityTest()
    {
        if (QCoreApplication::arguments().value(1) == "--save-in")
            saveUntilKilled(QCoreApplication::arguments().value(2));
    }

private slots:
    void killedAt200MomentsEveryFileIsWhole()
    {
        const QTemporaryDir folder;
        {
            PlayerData data(folder.path());
            saveEverything(data, 0);
        }
        Random random(1);
        qsizetype tables = 0;
        for (int kill = 0; kill < 200; ++kill) {
            ScopedProcess saver(QCoreApplication::applicationFilePath(),
                                {"DurabilityTest", "--save-in", folder.path()},
                                QProcessEnvironment::systemEnvironment());
            QVERIFY(saver.waitForReadyRead());
            // It waits for nothing: this picks the moment of the kill.
            QThread::usleep(random.below(40'000));
            saver.kill();
            QVERIFY(saver.waitForFinished());

            for (const auto &[name, bytes] : filesIn(folder.path()).toStdMap()) {
                QVERIFY2(!name.endsWith(".bad"), qPrintable(name));
                QVERIFY2(name.endsWith(".ini") ? bytes.contains("number=")
                                               : QJsonDocument::fromJson(bytes).isObject(),
                         qPrintable(name));
            }
            const Level level = loadLevel(folder.filePath("level.json"))->level;
            QCOMPARE(level, numberedLevel(level.name.toInt()));
            const qsizetype now =
                QJsonDocument::fromJson(fileContents(folder.filePath("scores.json")))["tables"]
                    .toObject()
                    .size();
            QVERIFY(now >= std::exchange(tables, now));
        }
        // Whatever locks the killed ones left, the next run can save.
        PlayerData data(folder.path());
        saveEverything(data, -1);
        QCOMPARE(PlayerData(folder.path()).scores.table("-1").size(), 1);
    }

    void aDiskThatFillsAtAnyByteLeavesTheOldFiles()
    {
#ifdef Q_OS_UNIX
        const QTemporaryDir folder;
        PlayerData data(folder.path());
        QSignalSpy failures(&data.folder, &DataFolder::mishap);
        for (int number = 0; number < 20; ++number)
            saveEverything(data, number);
        QVERIFY(!updateIniFile(folder.filePath("settings.ini"),
                               {{ "padding",
                                  QString(600, u'x') }}));
        const auto before = filesIn(folder.path());

        for (const rlim_t bytes : {0, 1, 100, 300}) {
            std::optional<FullDisk> full(bytes);
            saveEverything(data, 99);
            const bool saysSo = saveLevel(folder.filePath("level.json"), numberedLevel(99))
                                && updateIniFile(folder.filePath("settings.ini"), {});
            full.reset();
            QVERIFY(saysSo);
            QCOMPARE(filesIn(folder.path()), before);
        }
        QCoreApplication::processEvents();
        QCOMPARE(failures.size(), 1);
        QCOMPARE(data.scores.table("99").size(), 4);
#else
        QSKIP("Only Unix can feign a full disk");
#endif
    }

    void aPipeOrADeviceIsNeitherReadNorReplaced()
    {
#ifdef Q_OS_UNIX
        const QTemporaryDir folder;
        const QString pipe = folder.filePath("scores.json");
        QCOMPARE(mkfifo(QFile::encodeName(pipe), S_IRWXU), 0);
        for (const QString &path : {pipe, QString("/dev/zero")})
            QCOMPARE(loadLevelOrReplay(LevelSource::file(path)).error().code, cause::notAFile);
        QVERIFY(readIniFile(pipe).isEmpty());
        PlayerData data(folder.path());
        saveEverything(data, 1);
        QVERIFY(QFileInfo::exists(pipe) && !QFileInfo(pipe).isFile());
#else
        QSKIP("These are files of Unix");
#endif
    }
};

BEANSNAKE_SUITE(QCoreApplication, DurabilityTest)
#include "DurabilityTest.moc"

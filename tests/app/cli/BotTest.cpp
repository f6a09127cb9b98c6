#include "tests/support/Processes.h"
#include "tests/support/Suite.h"
#include "tests/support/TestLevels.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QTemporaryDir>

using namespace beansnake;

class BotTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (m_python.isEmpty())
            QSKIP("The bots are written in Python");
        createFile(m_folder.filePath("duel.json"),
                   levelJson(">..... .1#.1. ..o..<", R"("goal": "classic")"));
    }

    void theDocumentedBotPlaysRepeatsAndCanBeWatched()
    {
        const QByteArray page = fileContents(SOURCE_DIR "/docs/bots.md");
        const qsizetype start = page.indexOf("import json");
        const QByteArray bot = page.mid(start, page.indexOf("```", start) - start);
        QVERIFY(bot.count('\n') <= 20);
        const QString record = m_folder.filePath("bot.replay.json");
        const QStringList options{"--mode", "feast", "--rounds", "2", "--json", "--record", record};
        const Finished played = play(bot, "builtin:versus/picnic", options);
        QCOMPARE(played.status, 0);
        QCOMPARE(play(bot, "builtin:versus/picnic", options).output, played.output);
        QVERIFY(!fileContents(record).contains("bot.py"));

        const auto watched = QJsonDocument::fromJson(run({"run", record, "--json"}).output);
        for (int round = 0; round < 2; ++round) {
            const auto line = QJsonDocument::fromJson(played.output.split('\n').at(round));
            QVERIFY(line["eaten"][0].toInt() > 10);
            for (const char *key : {"steps", "winner"})
                QCOMPARE(watched["rounds"][round][key], line[key]);
        }
    }

    void aBotIsToldTheBoard()
    {
        const Finished finished =
            play("import sys; sys.stderr.write(input())", m_folder.filePath("duel.json"));
        QVERIFY2(
            finished.errors.startsWith(
                R"({"round":0,"step":0,"you":0,"map":["......",".1#.1.","......"],"edges":"solid","beans":[[2,2]],)"
                R"("snakes":[{"body":[[0,0]],"heading":"R","owed":2},{"body":[[5,2]],"heading":"L","owed":2}]})"),
            finished.errors);
    }

    void aBotThatFailsStopsTheMatch_data()
    {
        QTest::addColumn<QByteArray>("bot");
        QTest::newRow("step 0: The program has ended") << QByteArray("pass");
        QTest::newRow("step 1: The program has ended") << QByteArray("input(); print('R')");
        QTest::newRow("“left” instead") << QByteArray("input(); print('left')");
        QTest::newRow("“UUUUUUUU") << QByteArray("print('U' * 10**6, end='')");
        QTest::newRow("within two seconds") << QByteArray("input(); input()");
    }

    void aBotThatFailsStopsTheMatch()
    {
        QFETCH(QByteArray, bot);
        const Finished finished = play(bot, "builtin:versus/picnic");
        QCOMPARE(finished.status, 2);
        QVERIFY2(finished.errors.contains(QTest::currentDataTag()), finished.errors);
    }

private:
    Finished run(const QStringList &arguments) const
    {
        return runToEnd(PROGRAM, arguments, bareEnvironment(m_folder.path()));
    }

    Finished play(const QByteArray &bot, const QString &level,
                  const QStringList &options = {}) const
    {
        const QString seat =
            QString(R"(run:"%1" "%2")").arg(m_python, createFile(m_folder.filePath("bot.py"), bot));
        return run(QStringList{"match", level, "--seat", seat, "--seat", "easy"} + options);
    }

    QTemporaryDir m_folder;
    QString m_python = QStandardPaths::findExecutable("python3");
};

BEANSNAKE_SUITE(QCoreApplication, BotTest)
#include "BotTest.moc"

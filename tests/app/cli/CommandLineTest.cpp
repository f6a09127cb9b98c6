#include "tests/support/Processes.h"
#include "tests/support/Suite.h"
#include "tests/support/TestLevels.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace beansnake;

namespace {

QJsonObject objectIn(const QByteArray &json)
{
    return QJsonDocument::fromJson(json).object();
}

} // namespace

class CommandLineTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        QVERIFY(QDir::setCurrent(m_folder.path()));
        createFile("好.json", levelJson(">.o. .... ...o"));
        QCOMPARE(secondPathTo("好.json"), "好.JSON");
        createFile("walled.json", levelJson(">#o .## ..."));
        createFile("door.json", levelJson(">aAo +### ####"));
        createFile("pit.json", levelJson(">..o #.## #.##"));
        createFile("hinted.json", levelJson(">.o ... ...", R"("Hint": "Look left")"));
        createFile("duel.json", levelJson(">..... .1..1. .....<"));
        createFile("odd.json", levelJson(">.. ... ..."));
        createFile("draft.json", levelJson(".... .... ...."));
        createFile("endless.json", levelJson(">... .... ....", R"("growth": 0)"));
        createFile("match.replay.json",
                   fileContents(SOURCE_DIR "/tests/data/v1/match.replay.json"));
        createFile("torn.pack.json",
                   R"({"levels": [{"name": "Torn"}, {"map": [">o.", "...", "..."]}]})");
        createFile("two.pack.json", fileContents(SOURCE_DIR "/tests/data/v2/two.pack.json"));
        createFile("run.txt", fileContents(SOURCE_DIR "/tests/data/v2/run.code.txt"));
        createFile("boxes.txt", "5x4 S0,0 A3,0 B2,2");
        createFile("broken.json", "{\n  \"map\" [");
        createFile(
            "short.replay.json",
            "{\"format\": \"beansnake-replay\", \"level\": {\"map\": [\">..\", \"...\", \"...\"]}, \"moves\": \"R\", \"spawns\": [[1, 0]]}");
    }

    void exitStatus_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("words");
        const auto row = [](const char *call, int status, const QByteArray &words) {
            QTest::newRow(call) << status << words;
        };
        row("--help", 0, "beansnake convert FILE");
        row("match duel.json --seat easy --seat hard --mode feast --json", 0,
            R"("timeMs":60060,"winner":)");
        row("match duel.json --seat easy --seat normal --rounds 2", 0, "Snake 2 (normal) won");
        row("match duel.json --seat easy", 2, "two to four");
        row("match duel.json --seat easy --seat wasd", 2, "run:COMMAND");
        row("match duel.json --seat easy --seat easy --mode tag", 2, "survival|feast|showdown");
        row("match duel.json --seat easy --seat easy --rounds 0", 2, "1..10000");
        row("match duel.json --seat easy --seat easy --seat easy", 2, "fewer starts");
        row("match duel.json --seat easy --seat easy --record odd.json", 2, "--force");
        row("match duel.json --seat easy --seat run:./nothing", 2, "could not be started");
        row("analyse 好.json --json", 0,
            "\"allOrders\":true,\"before\":[],\"bypasses\":[],\"difficulty\":1,\"fixes\":[],\"idle\":[],\"needed\":[],\"verdict\":\"optimal\",\"wins\":[\"RR");
        row("analyse door.json --json", 0,
            R"("before":[[[1,0],[3,0]]],"bypasses":[{"cell":[0,1],"solution":"RRR"}])");
        row("analyse door.json --json --most 2", 0, R"("needed":[[1,0],[2,0]])");
        row("solve door.json --after R --json", 0, R"("lowerBound":2,"solution":"RR")");
        row("solve pit.json --after RDD --json", 1, R"("lostAt":2)");
        row("solve walled.json --after D --json", 1, R"("lostAt":0)");
        row("solve door.json --after RRR", 2, "Move 3");
        row("solve door.json --after RU", 2, "Move 2");
        row("solve door.json --after RX", 2, "--after");
        row("convert 好.json --to html --lang zh_CN", 0, R"(<html lang="zh")");
        row("convert odd.json --to html", 2, "“odd”: A web page plays only");
        row("convert walled.json --to html", 1, "“walled”: ");
        row("convert torn.pack.json --to html", 2, "Torn");
        row("convert 好.json --to html -o door.json", 2, "--force");
        row("convert 好.json --to png", 2, "-o");
        row("convert two.pack.json --to png -o x.png", 2, "This is a pack");
        row("convert odd.json --to gif -o x.gif", 2, "no solution");
        row("convert short.replay.json --to gif -o x.gif", 2, "spawns");
        row("pack 好.json --to html", 2, "json|code,");
        row("convert hinted.json --json", 0, R"("hint": "Look left")");
        row("analyse 好.json --most 1 --json", 0, "\"allOrders\":false");
        row("pack 好.json two.pack.json#2 --name Rain --json", 0,
            "{\"format\": \"beansnake-pack\",\"version\": 1,\"name\": \"Rain\"");
        row("pack 好.json walled.json --to code", 0, "Level 2: ");
        row("pack 好.json broken.json", 2, "broken.json: Line 2");
        row("pack odd.json 好.json -o 好.JSON", 2, "never overwritten");
        row("generate --seed 1 --difficulty 1 --json", 0, "\"name\": \"#1-1\"");
        row("generate --date 2026-12-21", 0, "\"solution\": \"");
        row("generate --date 2026-02-30", 2, "YYYY-MM-DD");
        row("generate --date 2026-12-21 --seed 1", 2, "not both");
        row("-platform offscreen check 好.json -style=fusion -session 1_2 -reverse", 0,
            "no problems");
        row("generate --difficulty 6", 2, "1..5");
        row("check two.pack.json --json", 0, "{\"file\":\"two.pack.json#2\"");
        row("check torn.pack.json", 2, "torn.pack.json#1 (Torn): ");
        row("levels two.pack.json --json", 0, "\"pack\":\"For Dee\"");
        row("levels 好.json", 2, "not a pack");
        row("solve torn.pack.json#2 --json", 0, "\"solution\":\"R\"");
        row("solve two.pack.json", 2, "#1");
        row("run two.pack.json#3", 2, "no level 3");
        row("convert two.pack.json --to code --json", 0, "{\"code\":\"beansnake2-");
        row("convert two.pack.json#1 -o two.pack.json", 2, "never overwritten");
        row("convert torn.pack.json -o torn.pack.json", 2, "never overwritten");
        row("convert run.txt --json", 0, "{\"format\": \"beansnake-level\"");
        row("convert run.txt --to code", 0, fileContents("run.txt"));
        row("convert match.replay.json --to code", 2, "no code");
        row("run run.txt --json", 0, "\"moves\":");
        row("analyse 好.json --most 0", 2, "--most takes");
        row("analyse 好.json --budget 0", 3, "Not sure");
        row("analyse walled.json --json", 1, "\"solution\": \"RR\"");
        row("fill endless.json --json", 0, "{\"from\":[0,0],\"moves\":\"");
        row("fill endless.json --budget 0 --json", 3, "\"verdict\":\"unknown\"");
        row("fill odd.json --json", 1, "\"reason\":\"colour-count\",\"verdict\":\"no-round\"");
        row("fill draft.json", 1, "start");
        row("--version", 0, "beansnake 0.");
        row("check 好.json builtin:classics/turbo", 0, "好.json: no problems");
        row("check 好.json draft.json", 1, "[no-start]");
        row("check broken.json draft.json", 2, "broken.json: Line 2, column 9");
        row("check draft.json --lang zh", 1, "起点");
        row("check", 2, "check FILE...");
        row("check 好.json --seed 1", 2, "seed");
        row("chekc 好.json", 2, "no command");
        row("--nonsense", 2, "nonsense");
        row("--speed 11", 2, "0..10");
        row("--goal win", 2, "eat-all|classic");
        row("--lang tlh", 2, "zh_CN");
#ifdef Q_OS_LINUX
        row("好.json", 2, "no display");
#endif

        row("run 好.json --moves u", 0, "edge");
        row("run 好.json --moves RX", 2, "Move 2");
        row("run 好.json --seed -1", 2, "--seed");
        row("run draft.json", 1, "[no-start]");
        row("run short.replay.json", 2, "runs out");
        row("run short.replay.json --moves R", 2, "its own moves");
        row("run 好.json --record none/x.replay.json", 2, "cannot be written");
        row("solve 好.json", 0, "Yes, in 5 moves, the fewest possible");
        row("solve 好.json --json", 0, "\"lowerBound\":5,\"solution\":\"RR");
        row("solve draft.json --json", 1,
            "\"reason\":\"no-start\",\"states\":0,\"verdict\":\"unwinnable\"");
        row("solve builtin:first-steps/first-bite --budget 1 --json", 3,
            "\"states\":1,\"verdict\":\"unknown\"");
        row("solve 好.json --budget many", 2, "--budget");
        row("autoplay 好.json --json", 0,
            "{\"seed\":0,\"state\":\"won\",\"moves\":5,\"eaten\":2,\"score\":");
        row("autoplay 好.json --games 2 --seed 18446744073709551614 --json", 0,
            "}\n{\"seed\":18446744073709551615,");
        row("autoplay 好.json --games 3", 0, "Won: 3 of 3");
        row("autoplay endless.json --json", 0, "\"state\":\"playing\"");
        row("autoplay 好.json --games 0", 2, "--games");
        row("autoplay draft.json", 1, "[no-start]");
        row("run match.replay.json --json", 0,
            "\"rounds\":[{\"steps\":2,\"winner\":null},{\"steps\":2,\"winner\":1}]");
        row("convert draft.json", 0, "\"goal\": \"classic\"");
        row("convert 好.json --to xml", 2, "--to");
        row("convert 好.json --to code", 0, "beansnake1-");
        row("convert 好.json --to CODE --json", 0, "{\"code\":\"beansnake1-");
        row("convert boxes.txt", 0, "1 box became floor. [import-note]");
        row("convert boxes.txt -o ./boxes.txt", 2, "never overwritten");
        row("run boxes.txt --record boxes.txt", 2, "never overwritten");
        row("run 好.json --moves R --record ./好.json", 2, "never overwritten");
        row("run match.replay.json --record match.replay.json", 2, "never overwritten");
        row("autoplay 好.JSON --record 好.json", 2, "never overwritten");
        row("convert endless.json -o endless.json", 0, "");
        row("check boxes.txt --json", 0, "\"cells\":[[2,2]],\"code\":\"import-note\"");
        row("solve boxes.txt", 0, "RRR");
        row("check beansnake1-0123", 2, "cut off");
        row("levels", 0, "classics/six-beans");
    }

    void exitStatus()
    {
        QFETCH(QByteArray, words);
        const Finished result = beansnake(QString(QTest::currentDataTag()).split(u' '));
        QTEST(result.status, "status");
        const QByteArray said = result.status == 2 ? result.errors : result.output + result.errors;
        QVERIFY2(said.contains(words), said.constData());
        constexpr auto importNote = "beansnake: boxes.txt: 1 box became floor. [import-note]\n";
        const QHash<QString, QByteArray> warnings{
            {"convert boxes.txt", importNote},
            {"solve boxes.txt", importNote},
            {"pack 好.json walled.json --to code",
             "beansnake: Level 2: The bean at [2, 0] cannot be reached.\n"}};
        if (result.status == 0)
            QCOMPARE(result.errors, warnings.value(QTest::currentDataTag()));
    }

    void checkPrintsOneObjectAFile()
    {
        const QByteArrayList lines =
            beansnake({"check", "--json", "好.json", "draft.json"}).output.trimmed().split('\n');
        QCOMPARE(lines.size(), 2);
        QCOMPARE(
            objectIn(lines[0]),
            objectIn(
                "{\"file\": \"好.json\", \"ok\": true, \"name\": \"好\", \"width\": 4, \"height\": 3, \"problems\": []}"));
        QCOMPARE(
            objectIn(lines[1])["problems"].toArray().first().toObject(),
            objectIn(
                R"({"code": "no-start", "severity": "error", "message": "The snake has no start.", "cells": []})"));
    }

    void runPrintsTheGame()
    {
        QCOMPARE(
            objectIn(beansnake({"run", "好.json", "--moves", "rrU", "--json"}).output),
            objectIn(
                R"({"state": "crashed", "cause": "edge", "moves": 2, "eaten": 1, "score": 41, "timeMs": 280,)"
                R"( "speed": 4, "snake": [[2, 0], [1, 0], [0, 0]], "beans": [[3, 2]], "keys": [], "boxes": [], "walls": [], "gold": null})"));
    }

    void aVersion1ReplayKeepsItsResult()
    {
        QCOMPARE(
            objectIn(
                beansnake({"run", SOURCE_DIR "/tests/data/v1/game.replay.json", "--json"}).output),
            objectIn(
                R"({"state": "playing", "moves": 4, "eaten": 2, "score": 85, "timeMs": 440, "speed": 6,)"
                R"( "snake": [[1, 0], [2, 0], [2, 1], [1, 1], [0, 1]], "beans": [[3, 2]], "keys": [], "boxes": [], "walls": [], "gold": null})"));
    }

    void aRecordingPlaysAsItsGame()
    {
        const QStringList call{"run", "builtin:classics/wraparound", "--moves",
                               QString("RRRRRRRRRRRRRRRRRRRRRRRRRRRRRD").repeated(30), "--json"};
        const Finished first =
            beansnake(call + QStringList{"--seed", "5", "--record", "a.replay.json"});
        QVERIFY(objectIn(first.output)["eaten"].toInt() > 1);
        QCOMPARE(beansnake({"run", "a.replay.json", "--json"}).output, first.output);
        QVERIFY(beansnake(call + QStringList{"--seed", "6"}).output != first.output);
    }

    void convertIsStable()
    {
        QCOMPARE(beansnake({"convert", "好.json", "-o", "clean.json"}).output, "");
        QCOMPARE(beansnake({"convert", "clean.json", "--to", "json"}).output,
                 fileContents("clean.json"));
        const QByteArray line = beansnake({"convert", "clean.json", "--json"}).output;
        QCOMPARE(line.count('\n'), 1);
        QCOMPARE(objectIn(line), objectIn(fileContents("clean.json")));
    }

    void onlyForceReplacesALevelOrAPack()
    {
        const QByteArray level = levelJson(">o. ... ...");
        for (const QByteArray &precious :
             {level, level.chopped(3), fileContents("two.pack.json"), fileContents("boxes.txt"),
              beansnake({"convert", "odd.json", "--to", "code"}).output}) {
            for (const QString call :
                 {"pack 好.json -o out", "generate --seed 1 --difficulty 1 -o out",
                  "convert 好.json -o out", "run 好.json --record out",
                  "autoplay 好.json --record out"}) {
                createFile("out", precious);
                const Finished refused = beansnake(call.split(u' '));
                QVERIFY2(refused.status == 2 && refused.errors.contains("--force"),
                         qPrintable(call));
                QCOMPARE(fileContents("out"), precious);
                QCOMPARE(beansnake(call.split(u' ') << "--force").status, 0);
                QVERIFY(fileContents("out") != precious);
            }
        }
        QCOMPARE(beansnake({"run", "好.json", "--moves", "R", "--record", "out"}).status, 0);
        QCOMPARE(beansnake({"convert", "boxes.txt", "-o", "boxes.txt", "--force"}).status, 2);
    }

    void writingOverItselfNeedsForceOnlyToDropComments()
    {
        for (const QByteArray &text : {levelJson(">o. ... ..."), fileContents("two.pack.json")}) {
            createFile("self", text);
            QCOMPARE(beansnake({"convert", "self", "-o", "self"}).status, 0);
            createFile("self", "// mine\n" + text);
            QVERIFY(beansnake({"convert", "self", "-o", "self"}).errors.contains("comments"));
            QCOMPARE(fileContents("self"), "// mine\n" + text);
            QCOMPARE(beansnake({"convert", "self", "-o", "self", "--force"}).status, 0);
        }
    }

    void pagesAndPicturesAreMadeWithoutADisplayAndReadAgain()
    {
        const QByteArray json = beansnake({"convert", "door.json"}).output;
        for (const QString form : {"html", "png"}) {
            const QString out = "door." + form;
            const auto draw = [&](const QString &file, const QString &language) {
                return beansnake({"convert", file, "--to", form, "-o", out, "--lang", language});
            };
            QCOMPARE(draw("door.json", "en").errors, "");
            QCOMPARE(beansnake({"convert", out}).output, json);
            QCOMPARE(draw("door.json", "de").status, 0);
            QVERIFY(draw("好.json", "en").errors.contains("--force"));
            QCOMPARE(beansnake({"convert", "door.json", "-o", out}).status, 2);
        }
        QCOMPARE(beansnake({"convert", "door.json", "--to", "html", "-o", "door.png"}).status, 2);
        QCOMPARE(beansnake({"convert", "match.replay.json", "--to", "gif", "-o", "m.gif"}).errors,
                 "");
        QVERIFY(fileContents("m.gif").startsWith("GIF89a"));
    }

    void levelsNamesEachOne()
    {
        QVERIFY(
            beansnake({"levels", "--json"})
                .output.contains(
                    R"({"goal":"classic","id":"classics/turbo","name":"Turbo","pack":"Classics"})"));
    }

    void controlCharactersNeverReachTheTerminal()
    {
        createFile(
            "odd.json",
            levelJson(">... .... ....", "\"name\": \"\\u009b2J\", \"\\u001b[31m%1\": \"\\u007f\""));
        for (const char *call : {"check odd.json", "check odd.json --json", "convert odd.json"}) {
            const QString output = beansnake(QString(call).split(u' ')).output;
            QVERIFY(output.contains("\\u001b[31m%1"));
            QVERIFY(!output.contains(QRegularExpression("[\\x00-\\x09\\x0b-\\x1f\\x7f-\\x9f]")));
        }
    }

    void cleanupTestCase()
    {
        QVERIFY2(
            QDir(m_home.path()).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
            "no command writes settings");
    }

private:
    Finished beansnake(const QStringList &arguments) const
    {
        return runToEnd(PROGRAM, arguments, bareEnvironment(m_home.path()));
    }

    QTemporaryDir m_home;
    QTemporaryDir m_folder;
};

BEANSNAKE_SUITE(QCoreApplication, CommandLineTest)
#include "CommandLineTest.moc"

#include "core/formats/LevelFile.h"

#include "core/formats/json/ContentCauses.h"
#include "core/formats/json/JsonCauses.h"
#include "core/formats/json/LevelJson.h"
#include "core/formats/text/TextCauses.h"
#include "core/io/SafeFile.h"
#include "tests/support/Suite.h"
#include "tests/support/TestLevels.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStringEncoder>
#include <QTemporaryDir>

using namespace beansnake;
namespace {

// No raw string: moc gives up on one that spans lines, or holds # or Chinese.
constexpr auto clean = "{\n"
                       "\"name\": \"小蛇 é\",\n"
                       "\"edges\": \"wrap\",\n"
                       "\"speedUp\": 4,\n"
                       "\"map\": [\"#>.o\", \"v..<\", \"1^.1\"]\n"
                       "}";

QByteArray changed(const char *from, const char *to)
{
    return QByteArray(clean).replace(from, to);
}

QByteArray encoded(QStringConverter::Encoding encoding, QStringConverter::Flag flag)
{
    return QStringEncoder(encoding, flag).encode(QString(clean));
}

QByteArray nested(int depth)
{
    return levelJson(">.. ... ...",
                     R"("x": )" + QString(depth - 1, u'[') + QString(depth - 1, u']'));
}

} // namespace

class LevelFileTest : public QObject
{
    Q_OBJECT

private slots:
    void readsLikeAClean_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const auto row = [](const char *name, const QByteArray &bytes) {
            QTest::newRow(name) << bytes;
        };
        using Flag = QStringConverter::Flag;
        row("byte-order mark", encoded(QStringConverter::Utf8, Flag::WriteBom));
        row("UTF-16 LE", encoded(QStringConverter::Utf16LE, Flag::WriteBom));
        row("UTF-16 BE", encoded(QStringConverter::Utf16BE, Flag::WriteBom));
        row("UTF-16 LE without mark", encoded(QStringConverter::Utf16LE, Flag::Default));
        row("UTF-16 BE without mark", encoded(QStringConverter::Utf16BE, Flag::Default));
        row("CRLF", changed("\n", "\r\n"));
        row("comments ended by CR", changed("\n", " // \"a\": [\r"));
        row("block comments", changed(":", "/* a */:/**/"));
        row("trailing commas", changed("\"]", "\",],"));
        row("code fence", "\n```json\n" + QByteArray(clean) + "\n```\n");
        row("key case and spaces", changed("\"speedUp\"", "\" SPEEDUP \""));
        row("keyword case and spaces", changed("wrap", " Wrap "));
        row("4.0", changed("4", "4.0"));
        row("4 in quotes", changed("4", "\" 4\""));
        row("null",
            changed("{", R"({"speed": null, "goal": null, "author": null, "version": null,)"));
        row("header", changed("{", R"({"format": "Beansnake-Level", "version": "1.0",)"));
        row("O and V", changed("o\", \"v", "O\", \"V"));
        row("spaces for floor", changed("..", " \u00a0"));
        row("input method",
            changed("\"#>.o\", \"v..<\", \"1^.1\"", "\"＃》。ｏ\", \"ｖ．　《\", \"１＾.1\""));
        row("escapes", changed("小蛇", "\\u5c0f\\u86C7"));
    }

    void readsLikeAClean()
    {
        QFETCH(QByteArray, bytes);
        const Read<LevelFile> file = parseLevel(bytes);
        QVERIFY2(file, file ? "" : qPrintable(describe(file.error())));
        QCOMPARE(levelToJson(file->level).toUtf8(), levelToJson(parseLevel(clean)->level).toUtf8());
    }

    void refuses_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<Cause>("code");
        QTest::addColumn<QString>("words");
        const auto row = [](const char *name, const QByteArray &bytes, Cause code,
                            const QString &words) {
            QTest::newRow(name) << bytes << code << words;
        };
        row("empty", " \n", cause::empty, "empty");
        row("missing comma", changed("4,", "4"), cause::expectedToken, "Line 5, column 1");
        row("CRLF counts once", changed("4,", "4").replace("\n", "\r\n"), cause::expectedToken,
            "Line 5, column 1");
        row("full-width comma", changed("4,", "4，"), cause::expectedToken, "U+FF0C");
        row("curly quotes", changed("\"name\"", "“name”"), cause::expectedKey, "Line 2, column 1");
        row("cut off", QByteArray(clean).chopped(2), cause::expectedToken, "end of the file");
        row("open text", changed("wrap\"", "wrap"), cause::unclosedText, "Line 3, column 10");
        row("open comment", changed("4", "/* 4"), cause::unclosedComment, "Line 4");
        row("half a character", changed("é", "\\ud800"), cause::badEscape, "Line 2");
        row("two documents", QByteArray(clean) + "{}", cause::expectedEnd, "Line 6, column 2");
        row("a list", "[]", cause::notAnObject, "Line 1");
        row("no map", "{}", cause::missingKey, "map");
        row("key twice", changed("edges", "name"), cause::duplicateKey, "Line 3, column 1");
        row("key twice in two cases", changed("edges", "Name "), cause::duplicateKey, "Name");
        for (const char *number :
             {"1001", "-1", "4.5", "4294967300", "1e999", "true", "\"four\"", "\"\"", "[4]"})
            row(number, changed("4", number), cause::badNumber,
                "“speedUp” needs a whole number from 0 to 1000");
        row("keyword", changed("wrap", "open"), cause::badKeyword, "“solid” or “wrap”");
        row("name not text", changed("\"小蛇 é\"", "5"), cause::notText, "name");
        row("long name", changed("é", QByteArray(198, 'x')), cause::textTooLong, "200");
        row("uneven", changed("v..<", "v.<"), cause::unevenRow, "Row 2");
        row("character", changed("v..<", "v.🐍<"), cause::badMapCharacter, "Row 2, column 3");
        row("portal 0", changed("1", "0"), cause::badMapCharacter, "Row 3, column 1");
        row("two rows", levelJson(">.. ..."), cause::badHeight, "not 2");
        row("257 columns", levelJson(QString(257, u'.') + " . ."), cause::badWidth, "not 257");
        row("moves", changed("{", R"({"solution": "RRX",)"), cause::badMove, "Move 3");
        row("newer version first", R"({"speed": 99, "version": 4})", cause::newerVersion, "newer");
        row("another format", changed("{", R"({"format": "tiled",)"), cause::badKeyword, "format");
        row("a replay", R"({"format": "beansnake-replay"})", cause::isReplay, "replay");
        row("65 deep", nested(65), cause::tooDeep, "64");
        row("Windows-1252", changed("小蛇 é", "caf\xe9"), cause::badEncoding, "Line 2, column 13");
        row("GBK", changed("小蛇 é", "\xd0\xa1\xc9\xdf"), cause::badEncoding, "UTF-8");
        row("half a UTF-16 unit",
            encoded(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom).chopped(1),
            cause::badEncoding, "cut off");
    }

    void refuses()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, words);
        const Read<LevelFile> file = parseLevel(bytes);
        QVERIFY(!file);
        QTEST(file.error().code, "code");
        QVERIFY2(describe(file.error()).contains(words), qPrintable(describe(file.error())));
    }

    void acceptsWhatIsJustWithinTheLimits()
    {
        QVERIFY(parseLevel(nested(64)));
        QVERIFY(parseLevel(changed("小蛇 é", QString("🐍").repeated(200).toUtf8())));
    }

    void validUtf8IsTakenAsItIs()
    {
        // The last six would also be words in GBK.
        for (const char *name : {"café", "лев", "Größe", "αβγ", "Ɣeɣe", "«Удав»", "J. Ż.",
                                 "\xce\xaa\xca\xb2\xc3\xb4", "\xc4\xa3\xca\xbd", "\xc4\xbf\xc2\xbc",
                                 "\xc6\xbd\xcc\xa8", "\xd1\xa7\xd0\xa3", "\xcd\xbc"}) {
            const Read<LevelFile> file = parseLevel(changed("小蛇 é", name));
            QVERIFY2(file, name);
            QCOMPARE(file->level.name, QString(name));
            QVERIFY(levelToJson(file->level).toUtf8().contains(name));
        }
    }

    void notesComments()
    {
        QVERIFY(parseLevel(changed("{", "{ // a\n"))->hasComments);
        QVERIFY(!parseLevel(changed("é", "// a"))->hasComments);
    }

    void version1FilesKeepTheirMeaningAndBytes()
    {
        const QByteArray stored = fileContents(SOURCE_DIR "/tests/data/v1/level.json");
        const Level level = parseLevel(stored)->level;
        QCOMPARE(level.name, "Every Key 每个键");
        QCOMPARE(QList({level.length, level.growth, level.speed, level.speedUp, level.beansAtOnce,
                        level.target}),
                 QList({2, 3, 5, 1, 6, 7}));
        QCOMPARE(levelToJson(level).toUtf8(), stored);
    }

    void theSchemaAgreesWithTheReader()
    {
        const QJsonObject schema = QJsonDocument::fromJson(fileContents(
            SOURCE_DIR "/resources/level.schema.json"))["properties"]
                                       .toObject();
        QJsonObject written =
            QJsonDocument::fromJson(fileContents(SOURCE_DIR "/tests/data/v1/level.json")).object();
        written.remove("x-notes");
        for (const char *later : {"goldEvery", "wallEvery", "twists", "hint", "scenery"})
            written.insert(later, 0);
        QCOMPARE(schema.keys(), written.keys());
        const Level standard;
        for (const NumberKey &key : numberKeys) {
            QCOMPARE(schema[key.name]["minimum"].toInt(-1), key.range.min);
            QCOMPARE(schema[key.name]["maximum"].toInt(-1), key.range.max);
            QCOMPARE(schema[key.name]["default"].toInt(-1), key.in(standard));
        }
    }

    void refusesWhatIsNoSmallFile()
    {
        const QTemporaryDir folder;
        QCOMPARE(loadLevel(folder.path()).error().code, cause::notAFile);
        QCOMPARE(loadLevel(folder.filePath("none")).error().code, cause::notFound);
        QCOMPARE(loadLevel("builtin:../packs").error().code, cause::noSuchBuiltin);
        const QByteArray full = QByteArray(clean).leftJustified(maxLevelMiB * bytesPerMiB);
        QVERIFY(loadLevel(createFile(folder.filePath("full"), full)));
        const QString over = createFile(folder.filePath("over"), full + ' ');
        QCOMPARE(loadLevel(over).error().code, cause::tooLarge);
        QCOMPARE(loadLevelOrReplay(LevelSource::file(over)).error().code, cause::tooLarge);

        // Only the outermost keys make it a replay, with the larger limit.
        const QByteArray padding(full.size(), ' ');
        QCOMPARE(parseFirst(padding + changed("{", "{\"level\": {},")).error().code,
                 cause::tooLarge);
        QCOMPARE(parseFirst(padding + "{\"x\": {\"level\": {}}}").error().code, cause::tooLarge);
        QVERIFY(parseFirst(padding + "{\"moves\": \"\", \" Level\": " + clean + "}"));
    }

    void aFailedSaveSaysSoAndLeavesNothingBehind()
    {
        const QTemporaryDir folder;
        const QString blocker = createFile(folder.filePath("file"), "old");
        QCOMPARE(writeFile(blocker + "/level.json", "new")->code, cause::cannotWrite);
        QCOMPARE(writeFile(folder.path(), "new")->code, cause::notAFile);
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"file"});
        QCOMPARE(fileContents(blocker), "old");
    }
};

BEANSNAKE_SUITE(QCoreApplication, LevelFileTest)
#include "LevelFileTest.moc"

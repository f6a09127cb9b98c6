#include "core/formats/code/ShareCode.h"

#include "core/formats/BuiltinLevels.h"
#include "core/formats/LevelFile.h"
#include "core/formats/code/BitCoder.h"
#include "core/formats/code/CodeCauses.h"
#include "core/formats/json/LevelJson.h"
#include "tests/support/Suite.h"
#include "tests/support/TestLevels.h"

#include <QRegularExpression>

using namespace beansnake;

namespace {

Level storedLevel()
{
    return loadLevel(SOURCE_DIR "/tests/data/v1/level.json")->level;
}

QString wrapped(QString code, int width, const QString &lineBreak)
{
    for (qsizetype at = width; at < code.size(); at += width + lineBreak.size())
        code.insert(at, lineBreak);
    return code;
}

bool unpacks(const QByteArray &bytes)
{
    qint64 room = std::numeric_limits<qint64>::max();
    return unpacked(bytes, 1, room).has_value();
}

} // namespace

class ShareCodeTest : public QObject
{
    Q_OBJECT

private slots:
    void aStoredCodeOpensWhole()
    {
        QVERIFY(!storedLevel().unknownKeys.isEmpty());
        QCOMPARE(loadLevel(SOURCE_DIR "/tests/data/v1/level.code.txt")->level, storedLevel());
    }

    void aStoredCodeWithEscapedLettersOpensWhole()
    {
        const Read<LevelFile> file = loadLevel(SOURCE_DIR "/tests/data/v1/escaped.code.txt");
        QVERIFY(file);
        QCOMPARE(file->level, makeLevel(">.o ... ...", "\"x-by\": \"J. Ż.\""));
    }

    void anyDashDoesForTheHyphen()
    {
        for (const char *dash : {"‐", "‑", "‒", "–", "—", "――", "−", "－", "﹣", "ー", "\u00ad",
                                 "-\u00ad", " – ", "--"}) {
            const QString code = QString(*shareCodeOf(storedLevel())).replace(u'-', dash);
            QVERIFY2(loadLevel(code) && loadLevel(code)->level == storedLevel(), dash);
            QVERIFY2(parseLevel(("Try – " + code + " – now").toUtf8()), dash);
        }
    }

    void everyLevelComesBack()
    {
        QList<Level> levels;
        for (const LevelPack &pack : builtinPacks()) {
            for (const LevelSource &source : pack.levels)
                levels.append(loadLevel(source)->level);
        }
        Random random(1);
        for (int count = 0; count < 300; ++count)
            levels.append(randomLevel(random, count == 0 ? QSize(256, 256) : QSize(20, 20)));
        for (const char *name : {"\ufeff<b>&x</b> %1\n\x1b🐍", "ĦĦ"})
            levels.emplaceBack(storedLevel()).name = name;

        const QRegularExpression oneWord("^beansnake([12])-[0-9A-Za-z]+$");
        for (const Level &level : std::as_const(levels)) {
            const QString code = *shareCodeOf(level);
            QCOMPARE(oneWord.match(code).captured(1).toInt(), level.version());
            QCOMPARE(loadLevel(code)->level, level);
            QCOMPARE(parseLevel(levelToJson(level).toUtf8())->level, level);
        }
    }

    void theLeastOrderlySmallLevelFitsAMessage()
    {
        Random random(2);
        for (int count = 0; count < 200; ++count) {
            Level level;
            level.map = Map({20, 15}, Tile::Floor);
            level.name = "The Forty-Letter Name of a Random Level.";
            for (const Cell cell : level.map.cells())
                level.map.set(cell,
                              std::array{Tile::Floor, Tile::Wall, Tile::Bean}[random.below(3)]);
            for (const char marker : std::string_view("^>v<1122"))
                level.map.set({random.below(20), random.below(15)}, static_cast<Tile>(marker));
            QVERIFY2(shareCodeOf(level)->size() <= 200, qPrintable(*shareCodeOf(level)));
        }
    }

    void mailDoesNoHarm()
    {
        const QString code = *shareCodeOf(storedLevel());
        for (const QString &mail :
             {"Try this one: " + code + " and tell me.", "[Fwd] “" + code + "”!",
              "试试这个" + code + "吧", "```" + code + "```", "# My level\n<" + code + ">",
              "https://example.org/#" + code, "B" + code.mid(1), "start\n" + code + "\nend",
              "It is beansnake 1-player only.\n" + wrapped(code, 72, "\r\n") + "\nBye",
              "> > " + wrapped(code, 7, "\n> > "), wrapped(code, 75, "=\r\n"),
              wrapped(code, 20, "\u00ad"), code.left(40) + " (sorry, again:) " + code}) {
            const Read<LevelFile> file = loadLevel(LevelSource::text(mail));
            QVERIFY2(file && file->level == storedLevel(), qPrintable(mail));
        }
    }

    void everyCutAndEveryAlteredLetterIsNoticed()
    {
        const QString code = *shareCodeOf(storedLevel());
        for (qsizetype at = code.indexOf(u'-') + 1; at < code.size(); ++at) {
            QCOMPARE(loadLevel(LevelSource::text(code.left(at))).error().code, cause::codeCutOff);
            for (const QString &damaged :
                 {QString(code).replace(at, 1, code[at] == u'z' ? u'0' : u'z'),
                  QString(code).remove(at, 1) + " - Regards",
                  code.left(at) + "  " + QString(400, u'y')}) {
                const Read<LevelFile> file = loadLevel(LevelSource::text(damaged));
                QVERIFY2(!file && describe(file.error()).contains("altered"), qPrintable(damaged));
            }
        }
        const auto errorAs = [&](const char *prefix) {
            return loadLevel(LevelSource::text(QString(code).replace("beansnake1", prefix)))
                .error()
                .code;
        };
        QCOMPARE(errorAs("beansnake2"), cause::codeAltered);
        QCOMPARE(errorAs("beansnake3"), cause::codeAltered);
        QCOMPARE(errorAs("beansnake4"), cause::codeVersion);
    }

    void aLevelFileThatQuotesACodeIsItself()
    {
        Level level = makeLevel(">.. ... ...");
        level.description = *shareCodeOf(storedLevel());
        QCOMPARE(parseLevel(levelToJson(level).toUtf8())->level, level);
    }

    void unpackingIsBounded()
    {
        BitCoder huge;
        Odds flags;
        huge.bit(true, flags);
        huge.bit(true, flags);
        for (const int number : {3, 1, 4, 0, 1, 0, 16'000'000, 16'000'000})
            huge.number(number);
        QVERIFY(!unpacks(huge.finish()));

        Level level = makeLevel(">.. ... ...");
        level.solution = Moves(5'000'000, Direction::Up);
        QVERIFY(packed(level).size() < 100);
        QVERIFY(!unpacks(packed(level)));
        QCOMPARE(shareCodeOf(level).error().code, cause::tooLarge);

        level.solution.clear();
        level.unknownKeys = {{"a", R"(1, "speed": 9)"}};
        QVERIFY(!unpacks(packed(level)));
    }
};

BEANSNAKE_SUITE(QCoreApplication, ShareCodeTest)
#include "ShareCodeTest.moc"

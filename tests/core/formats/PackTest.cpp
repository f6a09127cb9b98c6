#include "core/formats/code/ShareCode.h"
#include "core/formats/json/ContentCauses.h"
#include "core/formats/json/JsonCauses.h"
#include "core/formats/json/LevelJson.h"
#include "core/formats/text/TextCauses.h"
#include "tests/support/Suite.h"
#include "tests/support/TestLevels.h"

#include <QTemporaryDir>

using namespace beansnake;

namespace {

QByteArray stored(const char *name)
{
    return fileContents(QString(SOURCE_DIR "/tests/data/v2/") + name);
}

PackFile packIn(const QByteArray &bytes)
{
    return std::get<PackFile>(parseContents(bytes)->first());
}

/// A quarter of its cells are walls and a twentieth beans, in no pattern.
Level noise(Random &random)
{
    Level level = makeLevel(">o. ... ...", R"("name": "The Long and Winding Road")");
    level.map = Map({20, 15}, Tile::Floor);
    for (const Cell cell : level.map.cells()) {
        const int draw = random.below(20);
        level.map.set(cell, draw < 5 ? Tile::Wall : draw == 5 ? Tile::Bean : Tile::Floor);
    }
    level.map.set({1, 1}, Tile::StartRight);
    return level;
}

} // namespace

class PackTest : public QObject
{
    Q_OBJECT

private slots:
    void storedPacksAndRunsOpenWhole()
    {
        const Pack pack = packIn(stored("two.pack.json")).pack;
        QCOMPARE(pack.name + pack.author + pack.description, "For DeeAnnTwo to begin with");
        QCOMPARE(pack.levels, QList({loadLevel(SOURCE_DIR "/tests/data/v1/level.json")->level,
                                     loadLevel(SOURCE_DIR "/tests/data/v2/level.json")->level}));
        QCOMPARE(packIn(stored("two.pack.code.txt")).pack, pack);

        Replay replay = std::get<Replay>(*parseFirst(stored("game.replay.json")));
        replay.player = "Dee";
        QCOMPARE(std::get<Replay>(*parseFirst(stored("run.code.txt"))), replay);
    }

    void packsComeBackFromFilesAndCodes()
    {
        Random random(1);
        for (int count = 0; count < 40; ++count) {
            Pack pack{{"<b>包</b> %1", "", "a\nb"}, {}, {{"x-by", "[1]"}}};
            for (int level = random.below(6); level >= 0; --level) {
                addPieces(pack.levels.emplace_back(randomLevel(random)), random.below(2) * 4,
                          random);
                pack.levels.last().sceneryName = level % 2 == 0 ? "cave" : "";
            }
            QCOMPARE(packIn(packToJson(pack).toUtf8()).pack, pack);
            QCOMPARE(packIn(shareCodeOf(pack)->toLatin1()).pack, pack);
        }
    }

    void codesAreShortEvenForRandomMaps()
    {
        Random random(2);
        for (int count = 0; count < 20; ++count) {
            Pack pack{{"Five levels for a rainy day", "Annabel"}};
            for (int level = 0; level < 5; ++level)
                pack.levels.append(noise(random));
            QVERIFY2(shareCodeOf(pack)->size() <= 900,
                     QByteArray::number(shareCodeOf(pack)->size()));

            Replay run{.level = pack.levels[0], .player = "Annabel Lee"};
            while (run.moves.size() < 60)
                run.moves.append(allDirections[random.below(4)]);
            QVERIFY2(shareCodeOf(run)->size() <= 260, QByteArray::number(shareCodeOf(run)->size()));
        }
    }

    void aBadLevelIsNamedAndKeepsItsNumber()
    {
        const PackFile file = packIn(R"({" Levels": [ // no format
{"map": [">o.", "...", "..."]},
{"name": "Torn", "map": [">o.", "..", "..."]},
7,
{"name": "Last", "map": [">.o", "...", "..."]},
]})");
        QCOMPARE(file.size(), 4);
        QCOMPARE(file.badLevels.first().name, "Torn");
        QCOMPARE(file.levelAt(2).error().code, cause::unevenRow);
        QCOMPARE(file.levelAt(2).error().place.line, 3);
        QCOMPARE(file.levelAt(3).error().place.line, 4);
        QCOMPARE(file.levelAt(4)->name, "Last");
        QCOMPARE(file.levelAt(5).error().code, cause::noSuchMember);
    }

    void limitsHold()
    {
        QCOMPARE(parseContents(R"({"levels": []})").error().code, cause::badCount);
        QCOMPARE(parseContents(R"({"format": "beansnake-pack", "version": 4})").error().code,
                 cause::newerVersion);
        Pack pack{{}, QList<Level>(packSizeRange.max, makeLevel(">o. ... ..."))};
        QCOMPARE(packIn(shareCodeOf(pack)->toLatin1()).size(), packSizeRange.max);
        pack.levels.append(pack.levels.first());
        QCOMPARE(parseContents(packToJson(pack).toUtf8()).error().code, cause::badCount);

        pack.levels.resize(3);
        qint64 room = 20;
        QVERIFY(!unpacked(packed(pack), 2, room));
        QCOMPARE(room, 0);
    }

    void aMessageGivesAllItsCodes()
    {
        const Pack pack = makePack("Rain", {"One", "Two", "Three"});
        const auto code = [&](int index) { return *shareCodeOf(pack.levels[index]); };
        const QString message = "First " + code(0) + "\n> " + code(0).left(30) + "…\n"
                                + *shareCodeOf(pack) + code(2).chopped(12) + ", " + code(1)
                                + " and " + code(1)
                                + *shareCodeOf(Replay{pack.levels[0], movesOf("R")});
        const QList<Content> contents = *parseContents(message.toUtf8());
        QCOMPARE(contents.size(), 3);
        QCOMPARE(std::get<PackFile>(contents[1]).pack, pack);
        const auto &loose = std::get<PackFile>(contents[0]);
        QCOMPARE(loose.pack.levels, pack.levels.first(2));
        QCOMPARE(loose.badLevels.size(), 1);
        QCOMPARE(loose.badLevels.first().number, 2);
        QCOMPARE(std::get<Replay>(contents[2]).moves, movesOf("R"));

        const Read<LevelFile> first = parseLevel((code(0) + u' ' + code(1)).toUtf8());
        QCOMPARE(first->level, pack.levels[0]);
        QCOMPARE(first->notes.first().code, ImportNote::Code::CodesDropped);
    }

    void aNumberNamesALevelUnlessAFileHasThatName()
    {
        const QTemporaryDir folder;
        const Pack pack = makePack("Rain", {"One", "Two"});
        const QString path = createFile(folder.filePath("a.pack.json"), packToJson(pack).toUtf8());
        QCOMPARE(loadLevel(path).error().code, cause::isPack);
        for (const QString &whole : {path, *shareCodeOf(pack)}) {
            const LevelSource second = LevelSource::named(whole + "#2");
            QCOMPARE(loadLevel(second)->level, pack.levels[1]);
            QCOMPARE(LevelSource::fromStored(second.stored()), second);
        }
        createFile(path + "#2", levelToJson(pack.levels[0]).toUtf8());
        QCOMPARE(loadLevel(path + "#2")->level, pack.levels[0]);
        QCOMPARE(loadLevel(path + "#2#1").error().code, cause::notAPack);
    }
};

BEANSNAKE_SUITE(QCoreApplication, PackTest)
#include "PackTest.moc"

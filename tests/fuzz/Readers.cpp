#include "tests/fuzz/Readers.h"

#include "app/store/Clearing.h"
#include "app/store/PlayerData.h"
#include "app/store/SavedGame.h"
#include "core/check/LevelCheck.h"
#include "core/formats/Carrier.h"
#include "core/formats/LevelFile.h"
#include "core/formats/PackFolders.h"
#include "core/formats/code/ShareCode.h"
#include "core/formats/import/Importers.h"
#include "core/formats/json/LevelJson.h"
#include "core/formats/json/MatchJson.h"
#include "core/formats/json/ReplayJson.h"
#include "core/formats/text/TextDecoding.h"
#include "core/game/Recorder.h"
#include "core/io/SafeFile.h"
#include "core/media/Poster.h"
#include "core/pilot/Rival.h"
#include "core/solver/Solver.h"
#include "tests/support/TestLevels.h"

#include <QTemporaryDir>

namespace beansnake {

namespace {

void require(bool holds, const char *what)
{
    if (!holds)
        qFatal("%s", what);
}

bool refuse(const FileError &error)
{
    require(!describe(error).isEmpty(), "An error has no words");
    return false;
}

void playABit(const Level &level, const Lineup &lineup)
{
    constexpr int steps = 60;
    RandomBeans beans(1);
    Game game(level, beans, lineup);
    Recorder recorder(game);
    std::array rivals{Rival(Skill::Easy, 1), Rival(Skill::Normal, 2)};
    while (game.steps() < steps && game.state() == GameState::Playing) {
        std::vector<Direction> moves;
        for (const Snake &snake : game.snakes())
            moves.push_back(rivals[snake.index].nextMove(game, snake));
        recorder.record(game, game.step(moves, beans));
    }
    const auto again = playReplay(recorder.replay());
    require(again && again->player().cells() == game.player().cells(),
            "A game differs from its replay");
}

bool useLevel(const Level &level)
{
    const Read<LevelFile> saved = parseLevel(levelToJson(level).toUtf8());
    require(saved ? saved->level == level : saved.error().code == cause::tooLarge,
            "A level changes on saving");
    if (const Read<QString> code = shareCodeOf(level)) {
        const Read<LevelFile> shared = parseLevel(code->toLatin1());
        require(shared && shared->level == level, "A level changes on sharing");
    }
    const QList<Problem> problems = findProblems(level);
    require(problems.isEmpty() || !describe(problems).isEmpty(), "A problem has no words");
    if (std::ranges::any_of(problems, &Problem::isError))
        return true;

    playABit(level, {});
    if (const auto starts = static_cast<int>(level.map.cellsWhere(isStart).size()); starts > 1)
        playABit(level, lineupFor(starts, 2, 0));
    if (level.goal == Goal::EatAll) {
        const Solution solution = solve(level, {.budget = 300});
        require(!solution.isWin() || isSolution(level, solution.moves), "A solution does not win");
    }
    return true;
}

bool useReplay(const Replay &replay)
{
    const Read<Content> saved = parseFirst(replayToJson(replay).toUtf8());
    require(saved && std::get<Replay>(*saved) == replay, "A replay changes on saving");
    if (!findErrors(replay.level).isEmpty())
        return false;
    const Expected<Run, BadSpawn> run = Run::of(replay);
    if (const Read<QString> code = run ? shareCodeOf(run->replay()) : FileError()) {
        const Read<Content> shared = parseFirst(code->toLatin1());
        require(shared && std::get<Replay>(*shared) == run->replay(), "A run changes on sharing");
    }
    return bool(run);
}

bool useMatch(const Match &match)
{
    const Read<Content> saved = parseFirst(matchToJson(match).toUtf8());
    require(saved && std::get<Match>(*saved) == match, "A match changes on saving");
    for (const Match::Round &round : match.rounds)
        require(playReplay(round.replay)->winner() == round.winner, "A round has another winner");
    return true;
}

bool usePack(const Pack &pack)
{
    const auto packIn = [](const QByteArray &bytes) {
        const Read<QList<Content>> contents = parseContents(bytes);
        return contents ? std::get<PackFile>(contents->first()).pack : Pack();
    };
    if (pack.levels.isEmpty() || oversizeOf(pack))
        return false;
    require(packIn(packToJson(pack).toUtf8()) == pack, "A pack changes on saving");
    if (const Read<QString> code = shareCodeOf(pack))
        require(packIn(code->toLatin1()) == pack, "A pack changes on sharing");
    return std::ranges::all_of(pack.levels.mid(0, 3), useLevel);
}

bool readAnyFile(const QByteArray &bytes)
{
    const Read<QList<Content>> contents = parseContents(bytes);
    if (!contents)
        return refuse(contents.error());
    return std::ranges::all_of(*contents, [](const Content &content) {
        if (const auto *file = std::get_if<LevelFile>(&content))
            return useLevel(file->level);
        if (const auto *file = std::get_if<PackFile>(&content)) {
            for (const BadLevel &bad : file->badLevels)
                require(!file->levelAt(bad.number) && !refuse(bad.error),
                        "A bad level has another number");
            return usePack(file->pack);
        }
        const auto *replay = std::get_if<Replay>(&content);
        return replay != nullptr ? useReplay(*replay) : useMatch(std::get<Match>(content));
    });
}

/// Also as the content of a code, which no fuzzer would get past the checksum.
bool readCode(const QByteArray &bytes)
{
    if (const auto found = findShareCodes(QString::fromUtf8(bytes)); !found || !found->isEmpty())
        return readAnyFile(bytes);
    for (int version = 1; version <= newestLevelVersion; ++version) {
        qint64 room = maxLevelMiB * bytesPerMiB;
        const std::optional<Shareable> thing = unpacked(bytes, version, room);
        if (!thing)
            continue;
        if (const auto *level = std::get_if<Level>(&*thing))
            return useLevel(*level);
        const auto *pack = std::get_if<Pack>(&*thing);
        return pack != nullptr ? usePack(*pack) : useReplay(std::get<Replay>(*thing));
    }
    return false;
}

bool readPackIndex(const QByteArray &bytes)
{
    const QTemporaryDir root;
    for (const char *name : {"a.json", "b.json"})
        createFile(root.filePath(name), {});
    createFile(root.filePath(PackFolders::indexName), bytes);
    const PackFolders folders(root.path());
    const LevelPack pack = folders.at(folders.root());
    require(pack.levels.size() == 2 && pack.levels[0] != pack.levels[1],
            "An index adds or hides a level");
    if (!PackFolders::store(pack))
        require(folders.at(pack.id).levels == pack.levels, "A pack's order changes on saving");
    return !pack.name.isEmpty();
}

template <const Importer &Format>
bool readImport(const QByteArray &bytes)
{
    const Read<QString> text = decodeText(bytes);
    const TextLines lines(text ? *text : QString());
    if (lines.lines().empty() || !Format.recognises(lines))
        return false;
    const Read<Import> imported = Format.read(lines);
    if (!imported)
        return refuse(imported.error());
    for (const ImportNote &note : imported->notes) {
        const auto isOnTheMap = [&](Cell cell) { return imported->level.map.contains(cell); };
        require(!describe(note).isEmpty() && std::ranges::all_of(note.cells, isOnTheMap),
                "A note is faulty");
    }
    return useLevel(imported->level);
}

bool readStores(const QByteArray &bytes)
{
    static const Level level = makeLevel(">o. ... ...");
    static const Game won = played(level, "R");
    const QTemporaryDir folder;
    for (const char *name : {"scores.json", "progress.json", "records.json"})
        createFile(folder.filePath(name), bytes);

    PlayerData data(folder.path());
    const bool isAccepted = QFile::exists(folder.filePath("scores.json"))
                            || QFile::exists(folder.filePath("progress.json"))
                            || QFile::exists(folder.filePath("records.json"));
    for (const Course &course : data.records.courses()) {
        const std::optional<Run> best = data.records.bestRun(course);
        require(!best || best->end.state() == GameState::Won, "A best run does not win");
        data.records.addAttempt(course);
        require(data.records.of(course).attempts > 0, "An attempt is lost");
    }
    clearResults(data);
    bringBackResults(data);
    require(data.scores.table("key").size() <= Scores::tableSize, "A table is too long");
    require(Range{0, mostStars}.contains(data.progress.stars("key", 0)),
            "There are too many stars");
    data.progress.addWin("key", 1, 1);
    require(data.progress.stars("key", 1) == mostStars, "A win is lost");
    data.scores.setPlayerName("name");
    data.scores.addGame(won, {level, movesOf("R")}, "key");
    require(!data.scores.table("key").isEmpty(), "A score is lost");
    return isAccepted;
}

bool readSavedGame(const QByteArray &bytes)
{
    const Read<SavedGame> game = parseSavedGame(bytes);
    return game && useLevel(game->designed) && useLevel(game->playback.replay().level);
}

QByteArray stored(const char *name)
{
    return fileContents(QString(SOURCE_DIR "/tests/data/") + name);
}

} // namespace

QList<Reader> allReaders()
{
    const QByteArray small = levelJson(">.o.1 .#.#. 1.o.<", R"("length": 2, "edges": "wrap")");
    const QString code = *shareCodeOf(makeLevel(tourRows, R"("speed": 0)"));
    QImage picture(16, 16, QImage::Format_RGB32);
    picture.fill(Qt::green);
    picture.setText(pictureCodeKey, code);
    return {
        {"level",
         readAnyFile,
         {stored("v1/level.json"), stored("v3/level.json"), stored("v3/puzzle.json"), small,
          "```json\n// a\n" + small + "```"}},
        {"replay",
         readAnyFile,
         {stored("v1/game.replay.json"), stored("v1/match.replay.json"),
          stored("v3/game.replay.json"), stored("v3/feast.replay.json"),
          stored("v3/showdown.replay.json")}},
        {"code",
         readCode,
         {stored("v1/level.code.txt"), packed(parseLevel(small)->level),
          packed(parseLevel(stored("v1/level.json"))->level),
          packed(parseLevel(stored("v3/level.json"))->level)}},
        {"pack",
         readAnyFile,
         {stored("v2/two.pack.json"), stored("v3/two.pack.json"),
          R"({"levels": [{"map": [">.o", "...", "..."]}, {"name": "x"}]})"}},
        {"pack-code",
         readCode,
         {stored("v2/two.pack.code.txt") + stored("v1/level.code.txt")
              + stored("v2/level.code.txt"),
          stored("v3/two.pack.code.txt"),
          packed(Pack{{"name"}, {parseLevel(small)->level, makeLevel(tourRows)}})}},
        {"run-code",
         readCode,
         {stored("v2/run.code.txt"), stored("v3/run.code.txt"),
          packed(std::get<Replay>(*parseFirst(stored("v1/game.replay.json")))),
          packed(std::get<Replay>(*parseFirst(stored("v3/game.replay.json"))))}},
        {"page",
         readAnyFile,
         {"<!DOCTYPE html>\n<html>\n" + tagCarrying(code).toLatin1() + "\n<body>"}},
        {"picture", readAnyFile, {pngOf(picture)}},
        {"moves",
         readAnyFile,
         {"I won: " + code.toLatin1() + "moves12x7RDD3L",
          "A position\n"
              + shareCodeOf(Replay{makeLevel(tourRows, R"("speed": 0)"), movesOf("RRR")})
                    ->toLatin1()}},
        {"pack-index", readPackIndex, {stored("v2/pack.index")}},
        {"nibbles",
         readImport<nibblesImporter>,
         {stored("import/warps.gnl"), "baaaab\napaRaa\naaaaQa\nbRaanb\n"}},
        {"nsnake", readImport<nsnakeImporter>, {stored("import/two-yards.nsnake")}},
        {"google",
         readImport<googleSnakeImporter>,
         {stored("import/google.txt"), "5x4 W1,1 A3,3\n3x3 S0,0",
          "6x4 A5,3,0 K2,2,0 L4,3,0 V3,1,D S1,1"}},
        {"text",
         readImport<plainTextImporter>,
         {stored("import/console.txt"), "  #>..#\n  \"#.o1#\",\n  1..<",
          "> 3 3\n> X X X\n> . H a\n> A @ .", "#\t\to\n>\t+\te\n\tE\tU"}},
        {"scores",
         readStores,
         {R"({"format": "beansnake-scores", "version": 1, "tables": {"key": [{"name": "", "score": 5, "speed": 4, "date": "2026-01-01T00:00:00Z", "replay": "x"}]}})",
          R"({"format": "beansnake-progress", "version": 1, "levels": {"key": {"fewestMoves": 9, "par": 8}}})",
          stored("v1/scores.json"), stored("v3/records.json")}},
        {"saved-game",
         readSavedGame,
         {stored("v1/saved-game.json"), stored("v2/saved-race.json"),
          stored("v3/saved-game.json")}},
    };
}

} // namespace beansnake

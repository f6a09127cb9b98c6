#include "tests/support/TestLevels.h"

#include "core/check/PieceText.h"

#include <QFile>
#include <QRegularExpression>

namespace beansnake {

QByteArray levelJson(const QString &rows, const QString &keys)
{
    return QString(R"({"map": ["%1"]%2})")
        .arg(rows.split(u' ').join(R"(", ")"), keys.isEmpty() ? keys : ", " + keys)
        .toUtf8();
}

Level makeLevel(const QString &rows, const QString &keys)
{
    const Read<LevelFile> file = parseLevel(levelJson(rows, keys));
    if (!file)
        qFatal("%s", qPrintable(describe(file.error())));
    return file->level;
}

Read<LevelFile> loadLevel(const QString &name)
{
    return loadLevel(LevelSource::named(name));
}

Read<Content> parseFirst(const QByteArray &bytes)
{
    const Read<QList<Content>> contents = parseContents(bytes);
    return contents ? Read<Content>(contents->first()) : contents.error();
}

Moves movesOf(const QString &letters)
{
    return *parseMoves(letters);
}

Game played(const Level &level, const QString &letters)
{
    NoBeans beans;
    Game game(level, beans);
    for (const Direction move : movesOf(letters))
        game.step(move, beans);
    return game;
}

Level randomLevel(Random &random, QSize largest)
{
    Level level;
    level.map = Map({3 + random.below(largest.width() - 2), 3 + random.below(largest.height() - 2)},
                    Tile::Floor);
    QList<Cell> cells = level.map.cellsOf(Tile::Floor);
    random.shuffle(cells);
    level.map.set(cells.takeLast(), startTile(allDirections[random.below(4)]));
    for (int number = random.below(3); number > 0; --number) {
        level.map.set(cells.takeLast(), portalTile(number));
        level.map.set(cells.takeLast(), portalTile(number));
    }
    for (const Tile tile : {Tile::Wall, Tile::Bean}) {
        for (int count = random.below(cells.size() / 4 + 1); count > 0; --count)
            level.map.set(cells.takeLast(), tile);
    }
    level.goal = static_cast<Goal>(random.below(2));
    level.edges = static_cast<Edges>(random.below(2));
    level.length = 1 + random.below(5);
    level.growth = random.below(4);
    level.speed = random.below(11);
    level.speedUp = random.below(3);
    level.beansAtOnce = 1 + random.below(4);
    level.target = random.below(2) * random.below(12);
    return level;
}

void addPieces(Level &level, int count, Random &random)
{
    QList<Tile> pieces;
    for (const TileRow &row : tileTable) {
        if (isPiece(static_cast<Tile>(row.character)))
            pieces.append(static_cast<Tile>(row.character));
    }
    QList<Cell> cells = level.map.cellsOf(Tile::Floor);
    random.shuffle(cells);
    cells = cells.mid(0, count);
    while (!cells.isEmpty()) {
        // By kind, or boxes and burrows would be rare.
        const TileKind kind = PieceText::kinds()[random.below(PieceText::kinds().size())];
        random.shuffle(pieces);
        const Tile piece = *std::ranges::find(pieces, kind, kindOf);
        level.map.set(cells.takeLast(), piece);
        for (const Tile other : std::as_const(pieces)) {
            if (arePartners(piece, other) && !cells.isEmpty() && random.below(4) > 0)
                level.map.set(cells.takeLast(), other);
        }
    }
    level.goal = Goal::EatAll;
}

Pack makePack(const QString &name, const QStringList &levels)
{
    Pack pack{{name, "Ann", "For a rainy day"}};
    for (const QString &title : levels) {
        const QString floor(pack.levels.size() + 3, u'.');
        Level &level = pack.levels.emplace_back(
            makeLevel(u'>' + floor.mid(3) + "o. " + floor + u' ' + floor, R"("speed": 0)"));
        level.name = title;
    }
    return pack;
}

Direction randomSafeMove(const Game &game, Random &random)
{
    Moves moves(allDirections.begin(), allDirections.end());
    random.shuffle(moves);
    for (const Direction move : std::as_const(moves)) {
        NoBeans beans;
        Game trial = game;
        trial.step(move, beans);
        if (trial.state() != GameState::Crashed)
            return move;
    }
    return moves.first();
}

QByteArray fileContents(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString secondPathTo(const QString &path)
{
    const QString second = path.chopped(4) + "JSON";
    return QFile::exists(second) || QFile::link(path, second) ? second : QString();
}

QString createFile(const QString &path, const QByteArray &bytes)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qPrintable(path));
    return path;
}

double memoryMiB(const QString &name)
{
    const QString status = fileContents("/proc/self/status");
    return QRegularExpression(name + ":\\s*(\\d+)").match(status).captured(1).toDouble() / 1024;
}

} // namespace beansnake

#include "app/store/LevelKeys.h"

#include "core/formats/LevelFile.h"
#include "core/level/Mix.h"

#include <QRegularExpression>

namespace beansnake {

namespace {

constexpr QLatin1String puzzlePrefix("puzzle-");

QString keyOf(const QByteArray &text)
{
    return fingerprintOf(text).left(24);
}

} // namespace

QString progressKey(const Rules &rules)
{
    return keyOf(rules.signature());
}

QString scoreKey(Rules played, const Rules &designed)
{
    const qsizetype scattered =
        played.map == designed.map ? 0 : played.map.cellsOf(Tile::Bean).size();
    played.map = designed.map;
    return keyOf(played.signature() + " up " + QByteArray::number(played.speedUp) + " scattered "
                 + QByteArray::number(scattered));
}

QString gameKey(const LevelSource &source, const Rules &designed)
{
    // It becomes a file's name, and the source may have come out of a file.
    static const QRegularExpression noPartOfARecipe("[^0-9-]");
    if (source.kind == LevelSource::Kind::Generated)
        return puzzlePrefix + source.value.left(32).remove(noPartOfARecipe);
    if (source.kind == LevelSource::Kind::Classic && !source.value.isEmpty())
        return "run-" + source.value.left(32).remove(noPartOfARecipe);
    if (source.kind == LevelSource::Kind::Classic && isSprint(designed))
        return progressKey(designed) + "-speed" + QString::number(designed.speed);
    return progressKey(designed) + (designed.speed == stepByStep ? "-steps" : "-timed");
}

QString gameKey(const SavedGame &game)
{
    const QString key = gameKey(game.source, game.designed);
    if (game.race)
        return (game.race->isOwnBest ? "best"
                                     : keyOf(moveLetters(game.race->run.replay().moves).toLatin1()))
               + u'-' + key;
    // Its goal is in the level as played, and its board may be one of Classic's.
    if (game.source.kind == LevelSource::Kind::QuickGame)
        return "custom-" + keyword(game.playback.replay().level.goal) + u'-' + key;
    return key;
}

LevelSource sourceInGameKey(const QString &key)
{
    return key.startsWith(puzzlePrefix)
               ? LevelSource{LevelSource::Kind::Generated, key.mid(puzzlePrefix.size())}
               : LevelSource();
}

} // namespace beansnake

#include "app/store/Scores.h"

#include "core/formats/LevelFile.h"
#include "core/io/SafeFile.h"

#include <QDir>
#include <QJsonArray>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QSet>

namespace beansnake {

namespace {

bool isOwnReplayName(const QString &name)
{
    static const QRegularExpression pattern(R"(^\d{8}-\d{9}-[0-9a-f]{4}\.replay\.json$)");
    return pattern.match(name).hasMatch();
}

Score scoreFrom(const QJsonObject &entry)
{
    const QString replay = entry["replay"].toString();
    return {entry["name"].toString(),
            entry["score"].toInt(),
            entry["beans"].toInt(),
            entry["timeMs"].toInteger(),
            entry["speed"].toInt(),
            QDateTime::fromString(entry["date"].toString(), Qt::ISODate),
            isOwnReplayName(replay) ? replay : QString()};
}

bool isBetter(Ranking ranking, const Score &one, const Score &other)
{
    return ranking == Ranking::FewestMoves
               ? std::pair(one.timeMs, one.date) < std::pair(other.timeMs, other.date)
               : one.score > other.score;
}

/// Whatever the ranking, the file is in the order of points.
void enter(QJsonObject &data, const QString &key, const QJsonObject &entry, const QString &filedAs,
           Ranking ranking)
{
    QJsonObject tables = data["tables"].toObject();
    QList<QJsonObject> table;
    for (const auto &other : tables[key].toArray()) {
        if (filedAs.isEmpty() || other.toObject().value("replay") != filedAs)
            table.append(other.toObject());
    }
    const auto by = [](Ranking order) { return std::bind_front(isBetter, order); };
    table.append(entry);
    std::ranges::stable_sort(table, by(ranking), scoreFrom);
    int atThisSpeed = 0;
    QList<QJsonObject> kept;
    for (const QJsonObject &other : std::as_const(table)) {
        if (other["speed"] != entry["speed"] || ++atThisSpeed <= Scores::tableSize)
            kept.append(other);
    }
    std::ranges::stable_sort(kept, by(Ranking::Points), scoreFrom);
    QJsonArray stored;
    std::ranges::copy(kept, std::back_inserter(stored));
    tables[key] = stored;
    data["tables"] = tables;
}

void removeOldReplays(const QString &path, const QJsonObject &data)
{
    QSet<QString> behindScores;
    for (const QJsonObject &tables :
         {data["tables"].toObject(), data[clearedKey]["tables"].toObject()}) {
        for (const auto &table : tables) {
            for (const auto &entry : table.toArray())
                behindScores.insert(entry.toObject().value("replay").toString());
        }
    }

    // A damaged table may yet be repaired, so the replays that it names stay too.
    QByteArray damagedTables;
    for (const QFileInfo &file : QFileInfo(path).dir().entryInfoList({"scores.json.bad*"})) {
        if (const Read<QByteArray> bytes = readFile(file.filePath(), largestStoreMiB))
            damagedTables += *bytes;
    }
    // The names sort by time. Files that the player put there are not ours to remove.
    QDir folder(path);
    QStringList names = folder.entryList(QDir::Files, QDir::Name | QDir::Reversed);
    names.removeIf([](const QString &name) { return !isOwnReplayName(name); });
    for (const QString &name : names.mid(Scores::recentReplays)) {
        if (!behindScores.contains(name) && !damagedTables.contains(name.toLatin1()))
            folder.remove(name);
    }
}

} // namespace

QList<Score> Scores::table(const QString &key, std::optional<int> startingSpeed,
                           Ranking ranking) const
{
    if (ranking == Ranking::FewestMoves)
        startingSpeed = stepByStep;
    QList<Score> scores;
    const QJsonArray entries = m_file.data()["tables"][key].toArray();
    for (const auto &entry : entries) {
        const Score score = scoreFrom(entry.toObject());
        if (score.startingSpeed == startingSpeed.value_or(score.startingSpeed))
            scores.append(score);
    }
    std::ranges::stable_sort(scores, std::bind_front(isBetter, ranking));
    return scores.mid(0, tableSize);
}

int Scores::best(const QString &key, Ranking ranking) const
{
    const Score first = table(key, {}, ranking).value(0);
    return ranking == Ranking::FewestMoves ? first.moves() : first.score;
}

Scores::Filed Scores::addGame(const Game &game, const Replay &replay,
                              const std::optional<QString> &key, const QString &filedAs)
{
    const QDateTime now = QDateTime::currentDateTimeUtc();
    const QString name =
        keepReplay([replay](const QString &path) { return saveReplay(path, replay); });

    const QJsonObject entry{{"name", playerName()},
                            {"score", game.player().score()},
                            {"beans", game.player().eaten},
                            {"timeMs", game.timeMs()},
                            {"speed", replay.level.speed},
                            {"date", now.toString(Qt::ISODateWithMs)},
                            {"replay", name}};
    const Ranking ranking = rankingOf(replay.level);
    const bool counts = key && (game.player().score() > 0 || ranking == Ranking::FewestMoves);
    m_file.change(
        [=](QJsonObject &data) {
            if (counts)
                enter(data, *key, entry, filedAs, ranking);
        },
        std::bind_front(removeOldReplays, replayFolder()));

    const QList<Score> scores = counts ? table(*key, replay.level.speed, ranking) : QList<Score>();
    const auto own = std::ranges::find(scores, name, &Score::replay);
    return {own == scores.end() ? 0 : static_cast<int>(own - scores.begin()) + 1, name};
}

void Scores::addMatch(const Match &match)
{
    keepReplay([match](const QString &path) { return saveMatch(path, match); });
    m_file.change([](QJsonObject &) {}, std::bind_front(removeOldReplays, replayFolder()));
}

QString Scores::keepReplay(const ReplaySaver &save)
{
    const QString name =
        QDateTime::currentDateTimeUtc().toString("yyyyMMdd-HHmmsszzz")
        + QString::asprintf("-%04x.replay.json", QRandomGenerator::global()->bounded(0x10000));
    m_folder.write([save, name, folder = replayFolder()] {
        if (!QDir().mkpath(folder))
            return false;
        // The autopilot can outplay the format's limit, which is no fault of the folder.
        const std::optional<FileError> error = save(folder + u'/' + name);
        return !error || error->code == cause::tooLarge;
    });
    return name;
}

void Scores::setPlayerName(const QString &name)
{
    m_file.change([name](QJsonObject &data) {
        data["playerName"] = name;
        QJsonObject tables = data["tables"].toObject();
        for (auto table : tables) {
            QJsonArray entries = table.toArray();
            for (auto entry : entries) {
                QJsonObject score = entry.toObject();
                if (score.value("name").toString().isEmpty())
                    score["name"] = name;
                entry = score;
            }
            table = entries;
        }
        data["tables"] = tables;
    });
}

} // namespace beansnake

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

void enter(QJsonObject &data, const QString &key, const QJsonObject &entry, const QString &filedAs)
{
    QJsonObject tables = data["tables"].toObject();
    QJsonArray table = tables[key].toArray();
    qsizetype place = 0;
    while (place < table.size() && table.at(place)["score"].toInt() >= entry["score"].toInt())
        ++place;
    table.insert(place, entry);
    int atThisSpeed = 0;
    QJsonArray kept;
    for (const auto &other : std::as_const(table)) {
        if (!filedAs.isEmpty() && other.toObject().value("replay") == filedAs)
            continue;
        if (other.toObject().value("speed") != entry["speed"] || ++atThisSpeed <= Scores::tableSize)
            kept.append(other);
    }
    tables[key] = kept;
    data["tables"] = tables;
}

void removeOldReplays(const QString &path, const QJsonObject &data)
{
    QSet<QString> behindScores;
    const QJsonObject tables = data["tables"].toObject();
    for (const auto &table : tables) {
        for (const auto &entry : table.toArray())
            behindScores.insert(entry.toObject().value("replay").toString());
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

QList<Score> Scores::table(const QString &key, std::optional<int> startingSpeed) const
{
    QList<Score> scores;
    const QJsonArray entries = m_file.data()["tables"][key].toArray();
    for (const auto &entry : entries) {
        const Score score = scoreFrom(entry.toObject());
        if (scores.size() < tableSize
            && score.startingSpeed == startingSpeed.value_or(score.startingSpeed))
            scores.append(score);
    }
    return scores;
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
                            {"date", now.toString(Qt::ISODate)},
                            {"replay", name}};
    const bool counts = key && game.player().score() > 0;
    m_file.change(
        [=](QJsonObject &data) {
            if (counts)
                enter(data, *key, entry, filedAs);
        },
        std::bind_front(removeOldReplays, replayFolder()));

    const QList<Score> scores = counts ? table(*key, replay.level.speed) : QList<Score>();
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

#include "app/store/KeptGames.h"

#include "app/store/LevelKeys.h"
#include "core/formats/LevelFile.h"
#include "core/formats/json/JsonCauses.h"
#include "core/formats/json/LevelJson.h"
#include "core/formats/json/ReplayJson.h"
#include "core/io/SafeFile.h"

#include <QDir>
#include <QRandomGenerator>

namespace beansnake {

namespace {

constexpr int largestGameMiB = maxReplayMiB + maxLevelMiB;
// The name says whether a game has begun, so that listing them reads none.
constexpr QLatin1String begunSuffix(".json");
constexpr QLatin1String restartedSuffix(".undo");

/// Two copies of the program can each have a game of one level, so the key is not enough.
QString fileNameFor(const SavedGame &game, const QString &id)
{
    return gameKey(game) + u'.' + id
           + (game.playback.replay().moves.isEmpty() ? restartedSuffix : begunSuffix);
}

QString newGameId()
{
    return QString::number(QRandomGenerator::global()->generate(), 16);
}

std::shared_ptr<QLockFile> lockGame(const QString &path)
{
    return claimLock(path + ".lock");
}

/// The player may have set another best since the race was left.
void renewBest(SavedGame &game, const BestRuns &bestRuns)
{
    if (!game.race || !game.race->isOwnBest)
        return;
    const Rules &played = game.playback.replay().level;
    const std::optional<Run> best = BestRuns::read(bestRuns.pathFor(played));
    if (best && best->replay().level.rules() == played)
        game.race->run = *best;
    else if (best)
        game.race->isOwnBest = false;
}

} // namespace

struct KeptGames::Slot
{
    /// Empty until it is written.
    QString path;
    QString id = newGameId();
    std::shared_ptr<QLockFile> lock;
    /// What has yet to be written.
    std::optional<SavedGame> game;
    QDateTime played;
};

KeptGames::KeptGames(DataFolder &folder, const BestRuns &bestRuns)
    : m_folder(folder)
    , m_bestRuns(bestRuns)
    , m_path(folder.pathOf("games"))
{
}

KeptGames::Answer KeptGames::findLatest(int count)
{
    return m_folder.ask([this, count] { return search({"*" + begunSuffix}, count); });
}

KeptGames::Answer KeptGames::find(const QString &key)
{
    return m_folder.ask([this, key] {
        return search({key + ".*" + begunSuffix, key + ".*" + restartedSuffix}, 1);
    });
}

std::function<std::optional<Level>()> KeptGames::levelReader(const QString &key) const
{
    return [folder = m_path, key]() -> std::optional<Level> {
        for (const QFileInfo &file :
             QDir(folder).entryInfoList({key + ".*" + begunSuffix}, QDir::Files, QDir::Time)) {
            const Read<QByteArray> bytes = readFile(file.filePath(), largestGameMiB);
            if (const Read<SavedGame> game = parseSavedGame(bytes ? *bytes : QByteArray()))
                return game->designed;
        }
        return std::nullopt;
    };
}

void KeptGames::adopt(const Found &found)
{
    m_folder.run([this, slot = found.slot] {
        if (!slot->lock && !slot->path.isEmpty())
            slot->lock = lockGame(slot->path);
        // If another copy was quicker, both go on, each with a file of its own.
        m_inPlay = slot->lock || slot->path.isEmpty() ? slot : nullptr;
    });
}

void KeptGames::keep(const SavedGame &game)
{
    m_folder.run([this, game, now = QDateTime::currentDateTimeUtc()] {
        if (!m_inPlay)
            m_inPlay = std::make_shared<Slot>();
        m_inPlay->game = game;
        m_inPlay->played = m_lastPlayed =
            m_lastPlayed.isValid() ? std::max(now, m_lastPlayed.addMSecs(1)) : now;
        m_unwritten.removeOne(m_inPlay);
        m_unwritten.append(m_inPlay);
    });
    m_folder.persist([this] { return writeAll(); }, this);
}

std::optional<FileError> KeptGames::keepNow(const std::optional<SavedGame> &game)
{
    m_folder.run([this] { m_isFailureKnown = true; });
    if (game)
        keep(*game);
    m_folder.finishWriting();
    m_isFailureKnown = m_error.has_value();
    return m_error;
}

void KeptGames::release()
{
    m_folder.run([this] {
        if (const auto slot = std::exchange(m_inPlay, nullptr); slot && !slot->game)
            slot->lock.reset();
    });
}

void KeptGames::forget()
{
    m_folder.run([this] {
        if (const auto slot = std::exchange(m_inPlay, nullptr)) {
            if (!slot->path.isEmpty())
                QFile::remove(slot->path);
            slot->lock.reset();
            m_unwritten.removeOne(slot);
            listKeys();
        }
    });
}

QList<KeptGames::Found> KeptGames::search(const QStringList &patterns, int count)
{
    moveInOldGames();
    listKeys();
    QList<Found> found;
    for (const auto &slot : std::as_const(m_unwritten)) {
        if (slot != m_inPlay && QDir::match(patterns, fileNameFor(*slot->game, slot->id)))
            found.prepend({*slot->game, slot->played, slot});
    }
    for (const QFileInfo &file : QDir(m_path).entryInfoList(patterns, QDir::Files, QDir::Time)) {
        if (found.size() >= count)
            break;
        const QString path = file.filePath();
        const auto lock = lockGame(path);
        if (const std::optional<SavedGame> game = lock ? read(path) : std::nullopt)
            found.append({*game, file.lastModified(),
                          std::make_shared<Slot>(Slot{path, file.fileName().section(u'.', 1, 1)})});
    }
    for (Found &entry : found)
        renewBest(entry.game, m_bestRuns);
    return found.mid(0, count);
}

std::optional<SavedGame> KeptGames::read(const QString &path)
{
    const Read<QByteArray> bytes = readFile(path, largestGameMiB);
    if (!bytes)
        return std::nullopt;
    const Read<SavedGame> game = parseSavedGame(*bytes);
    if (game)
        return *game;
    if (game.error().code == cause::newerVersion)
        m_folder.report(Mishap::FromNewerRelease, path);
    else if (setAside(path))
        m_folder.report(Mishap::SetAside, path);
    return std::nullopt;
}

// Up to release 0.2 they lay beside the scores. Renaming needs no room, and keeps their order.
void KeptGames::moveInOldGames()
{
    for (const QFileInfo &file :
         QDir(m_folder.pathOf({}))
             .entryInfoList({"saved-game.json", "saved-game-[0-9]*.json"}, QDir::Files)) {
        const auto lock = lockGame(file.filePath());
        const std::optional<SavedGame> game = lock ? read(file.filePath()) : std::nullopt;
        if (game && QDir().mkpath(m_path))
            QDir().rename(file.filePath(), m_path + u'/' + fileNameFor(*game, newGameId()));
    }
}

std::optional<FileError> KeptGames::write(Slot &slot)
{
    SavedGame game = *slot.game;
    QByteArray bytes = savedGameToJson(game).toUtf8();
    while (bytes.size() > largestGameMiB * bytesPerMiB && !game.earlier.empty()) {
        game.earlier.erase(game.earlier.begin());
        bytes = savedGameToJson(game).toUtf8();
    }
    QDir().mkpath(m_path);
    const QString path = m_path + u'/' + fileNameFor(game, slot.id);
    const auto lock = path == slot.path ? slot.lock : lockGame(path);
    if (const std::optional<FileError> error = writeWithin(path, bytes, largestGameMiB))
        return error;
    // The system's own time stamps are too coarse to tell which was the latest.
    if (QFile file(path); file.open(QIODevice::ReadWrite))
        file.setFileTime(slot.played, QFile::FileModificationTime);
    if (path != slot.path && !slot.path.isEmpty())
        QFile::remove(slot.path);
    syncFolder(m_path);
    slot.path = path;
    slot.lock = &slot == m_inPlay.get() ? lock : nullptr;
    slot.game.reset();
    return std::nullopt;
}

bool KeptGames::writeAll()
{
    m_error.reset();
    bool isListChanged = false;
    for (const auto &slot : std::exchange(m_unwritten, {})) {
        const QString before = slot->path;
        if (const std::optional<FileError> error = write(*slot)) {
            m_error = error;
            m_unwritten.append(slot);
        }
        isListChanged = isListChanged || slot->path != before || before.isEmpty();
    }
    if (isListChanged)
        listKeys();
    if (m_error && !m_isFailureKnown)
        m_folder.report(Mishap::GameNotKept, m_folder.pathOf({}));
    return !m_error;
}

void KeptGames::listKeys()
{
    QStringList keys = QDir(m_path).entryList({"*" + begunSuffix}, QDir::Files, QDir::Time);
    for (QString &key : keys)
        key.truncate(key.indexOf(u'.'));
    for (const auto &slot : std::as_const(m_unwritten)) {
        if (!slot->game->playback.replay().moves.isEmpty())
            keys.prepend(gameKey(*slot->game));
    }
    const auto take = [this, keys] {
        if (std::exchange(m_keys, keys) != keys)
            emit keysChanged();
    };
    QMetaObject::invokeMethod(this, take, Qt::QueuedConnection);
}

} // namespace beansnake

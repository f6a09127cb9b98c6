#include "app/store/KeptGames.h"

#include "core/formats/LevelFile.h"
#include "core/formats/json/LevelJson.h"
#include "core/formats/json/ReplayJson.h"

#include <QDir>

namespace beansnake {

namespace {

Read<QByteArray> readKept(const QString &path)
{
    return readFile(path, maxReplayMiB + maxLevelMiB);
}

KeptGames::Claim unusedFile(const DataFolder &folder)
{
    for (int number = 1;; ++number) {
        const QString path = folder.pathOf(number == 1 ? "saved-game.json"
                                                       : QString("saved-game-%1.json").arg(number));
        if (const auto lock = claimLock(path + ".lock"); lock && !QFile::exists(path))
            return {path, lock};
    }
}

} // namespace

KeptGames::Found KeptGames::findNewest(const QString &folder)
{
    Found found;
    for (const QFileInfo &file : QDir(folder).entryInfoList(
             {"saved-game.json", "saved-game-[0-9]*.json"}, QDir::Files, QDir::Time)) {
        const QString path = file.filePath();
        const auto lock = claimLock(path + ".lock");
        const Read<QByteArray> bytes = lock ? readKept(path) : FileError{};
        if (!bytes)
            continue;
        const Read<SavedGame> game = parseSavedGame(*bytes);
        if (game)
            return {*game, {path, lock, fingerprintOf(*bytes)}, found.mishaps};
        if (game.error().code == FileError::Code::NewerVersion)
            found.mishaps.append({Mishap::FromNewerRelease, path});
        else if (setAside(path))
            found.mishaps.append({Mishap::SetAside, path});
    }
    return found;
}

void KeptGames::adopt(const Claim &claim)
{
    m_folder.run([this, claim] { m_claim = claim; });
}

void KeptGames::keep(const SavedGame &game)
{
    m_folder.run([this, game] {
        if (write(game) && !m_isFailureKnown)
            m_folder.report(Mishap::GameNotKept, m_folder.pathOf({}));
    });
}

std::optional<FileError> KeptGames::keepNow(const SavedGame &game)
{
    std::optional<FileError> error;
    m_folder.run([&] {
        error = write(game);
        m_isFailureKnown = error.has_value();
    });
    m_folder.finishWriting();
    return error;
}

void KeptGames::forget()
{
    m_folder.run([this] {
        if (stillOwnsFile())
            QFile::remove(m_claim.path);
        m_claim = {};
    });
}

// Release 0.1 knows nothing of the lock.
bool KeptGames::stillOwnsFile() const
{
    const Read<QByteArray> bytes = readKept(m_claim.path);
    return bytes && fingerprintOf(*bytes) == m_claim.fingerprint;
}

std::optional<FileError> KeptGames::write(const SavedGame &game)
{
    if (!stillOwnsFile()) {
        QDir().mkpath(m_folder.pathOf({}));
        m_claim = {};
        m_claim = unusedFile(m_folder);
    }
    const QByteArray bytes = savedGameToJson(game).toUtf8();
    const std::optional<FileError> error =
        writeWithin(m_claim.path, bytes, maxReplayMiB + maxLevelMiB);
    if (!error)
        m_claim.fingerprint = fingerprintOf(bytes);
    return error;
}

} // namespace beansnake

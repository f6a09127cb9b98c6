#include "editor/files/FileWatch.h"

#include "core/formats/LevelFile.h"
#include "core/formats/json/LevelJson.h"
#include "core/io/SafeFile.h"
#include "editor/document/LevelDocument.h"

#include <QDirIterator>

namespace beansnake {

FileWatch::FileWatch(const LevelDocument &document, const QString &levelFolder)
    : m_document(document)
    , m_levelFolder(QDir(levelFolder).absolutePath())
{
    // A program may write in several steps.
    constexpr int settleMs = 150;
    m_delay.setSingleShot(true);
    m_delay.setInterval(settleMs);
    connect(&m_delay, &QTimer::timeout, this, &FileWatch::look);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_delay, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_delay,
            qOverload<>(&QTimer::start));
    connect(&document, &LevelDocument::statusChanged, this, &FileWatch::follow);
}

void FileWatch::catchUp()
{
    if (!m_last.path.isEmpty() && !QFile::exists(m_last.path)) {
        m_reading.cancel();
        take(find(m_last, m_levelFolder));
    }
}

void FileWatch::noteSaved()
{
    m_last = {};
    follow();
}

FileWatch::Sighting FileWatch::sight(const QString &path)
{
    const Read<QByteArray> bytes = readFile(path, maxLevelMiB);
    return {path, QFileInfo(path).lastModified(), bytes ? fingerprintOf(*bytes) : QByteArray()};
}

FileWatch::Sighting FileWatch::find(const Sighting &last, const QString &levelFolder)
{
    if (QFile::exists(last.path))
        return sight(last.path);
    const QFileInfo before(last.path);
    Sighting found{last.path};
    for (const QString &folder : {before.path(), levelFolder}) {
        QDirIterator files(folder, {"*.json", "*." + before.suffix()}, QDir::Files | QDir::Hidden,
                           folder == levelFolder ? QDirIterator::Subdirectories
                                                 : QDirIterator::NoIteratorFlags);
        while (files.hasNext()) {
            const QFileInfo file = files.nextFileInfo();
            // Of twins, the one that has its name.
            if (file.lastModified() != last.modified
                || (found.path != last.path && file.fileName() != before.fileName()))
                continue;
            if (const Sighting other = sight(file.filePath());
                other.fingerprint == last.fingerprint)
                found = other;
        }
    }
    return found;
}

void FileWatch::follow()
{
    const Origin &origin = m_document.origin();
    const QString path = origin.path;
    if (std::exchange(m_known, origin.fingerprint) != origin.fingerprint || path != m_last.path) {
        m_reading.cancel();
        m_last = {path, QFileInfo(path).lastModified(), origin.fingerprint};
        m_isGone = false;
    }
    const QString folder = QFileInfo(path).path();
    if (m_watcher.files() == QStringList(path))
        return;
    if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.isEmpty())
        m_watcher.removePaths(old);
    // With its folder, since many programs replace a file instead of writing into it, and with the
    // folder of a pack that may come back from the trash.
    for (const QString &watched : {path, folder, m_levelFolder}) {
        if (!path.isEmpty() && QFile::exists(watched))
            m_watcher.addPath(watched);
    }
}

void FileWatch::look()
{
    follow();
    if (!m_last.path.isEmpty())
        m_reading.start(
            [last = m_last, folder = m_levelFolder](const auto &) { return find(last, folder); },
            [this](const Sighting &seen) { take(seen); });
}

void FileWatch::take(const Sighting &seen)
{
    if (!seen.modified.isValid()) {
        if (!std::exchange(m_isGone, true))
            emit vanished();
        return;
    }
    const Sighting before = std::exchange(m_last, seen);
    if (seen.path != before.path)
        emit moved(seen.path);
    if (std::exchange(m_isGone, false))
        emit returned();
    if (!seen.fingerprint.isEmpty() && seen.fingerprint != before.fingerprint
        && seen.fingerprint != m_known)
        emit changed();
}

} // namespace beansnake

#include "editor/files/FileWatch.h"

#include "core/formats/LevelFile.h"
#include "core/formats/json/LevelJson.h"
#include "core/io/SafeFile.h"
#include "editor/document/LevelDocument.h"

#include <QFileInfo>

namespace beansnake {

FileWatch::FileWatch(const LevelDocument &document)
    : m_document(document)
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

// With its folder, since many programs replace a file instead of writing into it.
void FileWatch::follow()
{
    const QString path = m_document.origin().path;
    if (m_watcher.files() == QStringList(path))
        return;
    if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.isEmpty())
        m_watcher.removePaths(old);
    if (!path.isEmpty())
        m_watcher.addPaths({path, QFileInfo(path).path()});
}

void FileWatch::look()
{
    follow();
    const Origin origin = m_document.origin();
    const auto read = [path = origin.path](const auto &) {
        const Read<QByteArray> bytes = readFile(path, maxLevelMiB);
        return bytes ? fingerprintOf(*bytes) : QByteArray();
    };
    m_reading.start(read, [this, origin](const QByteArray &seen) {
        const bool isCurrent = origin.path == m_document.origin().path
                               && origin.fingerprint == m_document.origin().fingerprint;
        if (isCurrent && std::exchange(m_lastSeen, seen) != seen && !seen.isEmpty()
            && seen != origin.fingerprint) {
            emit changed();
        }
    });
}

} // namespace beansnake

#pragma once

#include "core/io/Background.h"

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>

namespace beansnake {

class LevelDocument;

/// Notices when the level browser or another program changes, moves or deletes the document's file.
class FileWatch : public QObject
{
    Q_OBJECT

public:
    /// A file that leaves is looked for in its own folder, and anywhere within that one.
    FileWatch(const LevelDocument &document, const QString &levelFolder);

    /// Notices at once if the file has left.
    void catchUp();
    /// After the editor has written it.
    void noteSaved();

signals:
    /// Once for each new content.
    void changed();
    /// The document must take that path.
    void moved(const QString &path);
    void vanished();
    void returned();

private:
    /// A move keeps a file's time and content, where a copy has a later time.
    struct Sighting
    {
        QString path;
        QDateTime modified;
        QByteArray fingerprint;
    };

    static Sighting sight(const QString &path);
    /// At its place, or else wherever it went. Without a fingerprint if it is gone.
    static Sighting find(const Sighting &last, const QString &levelFolder);
    void follow();
    void look();
    void take(const Sighting &seen);

    const LevelDocument &m_document;
    QString m_levelFolder;
    QFileSystemWatcher m_watcher;
    QTimer m_delay;
    Background m_reading;
    Sighting m_last;
    /// That of the document's origin, as last seen.
    QByteArray m_known;
    bool m_isGone = false;
};

} // namespace beansnake

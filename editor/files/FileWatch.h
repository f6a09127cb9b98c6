#pragma once

#include "core/io/Background.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace beansnake {

class LevelDocument;

/// Notices when another program changes the document's file.
class FileWatch : public QObject
{
    Q_OBJECT

public:
    explicit FileWatch(const LevelDocument &document);

signals:
    /// Once for each new content.
    void changed();

private:
    void follow();
    void look();

    const LevelDocument &m_document;
    QFileSystemWatcher m_watcher;
    QTimer m_delay;
    Background m_reading;
    QByteArray m_lastSeen;
};

} // namespace beansnake

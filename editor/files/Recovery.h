#pragma once

#include "editor/document/LevelDocument.h"

#include <QLockFile>
#include <QThreadPool>
#include <QTimer>

namespace beansnake {

/// Keeps a copy of unsaved work in a folder, for as long as it is unsaved.
///
/// A copy is ID.json, a plain level file, with ID.origin naming the file that it came from. Its
/// editor holds ID.lock, so a copy whose lock can be taken was left by a crash.
class Recovery : public QObject
{
    Q_OBJECT

public:
    struct Leftover
    {
        QString path;
        std::shared_ptr<QLockFile> lock;
        /// Nothing if a newer release wrote it, or if it was damaged and is now set aside.
        std::optional<Level> level;
        bool isNewer = false;
        Origin origin;
    };

    Recovery(const LevelDocument &document, const QString &folder);

    /// The copies that crashes left, newest first.
    static QList<Leftover> leftovers(const QString &folder);
    /// To the trash if there is one, in case a key meant for the game chose this.
    static void throwAway(const Leftover &leftover);
    /// Makes that copy this editor's own, so that it stays until the work is saved.
    void adopt(const Leftover &leftover);
    /// The user chose to lose the unsaved work.
    void discard();
    /// Waits until the copy is on the disk, and returns whether it is.
    bool keepNow(const Level &level);

signals:
    /// At most once.
    void failed();

private:
    void schedule();
    void write(const Level &level);

    const LevelDocument &m_document;
    QString m_path;
    std::shared_ptr<QLockFile> m_lock;
    QTimer m_delay;
    // The writer's.
    bool m_isWritten = false;
    bool m_hasFailed = false;
    /// One thread, so that writing and removing keep their order. It is waited for first.
    QThreadPool m_writer;
};

} // namespace beansnake

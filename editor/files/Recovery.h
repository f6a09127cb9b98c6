#pragma once

#include "editor/document/LevelDocument.h"

#include <QDateTime>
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
        Level level;
        Origin origin;
        QDateTime time;
    };

    Recovery(const LevelDocument &document, QString folder, QObject *parent = nullptr);
    ~Recovery() override;

    /// The IDs of the copies that crashes left, newest first.
    static QStringList leftovers(const QString &folder);
    std::optional<Leftover> read(const QString &id) const;
    /// Makes that copy this editor's own, so that it stays until the work is saved.
    void adopt(const QString &id);
    /// To the trash if there is one, in case a key meant for the game chose this.
    void throwAway(const QString &id);
    /// The user chose to lose the unsaved work.
    void discard();

signals:
    /// At most once.
    void failed();

private:
    void remove(const QString &id);
    void schedule();
    void write();
    QString pathOf(const QString &id, const char *suffix) const;

    const LevelDocument &m_document;
    QString m_folder;
    QString m_id;
    std::unique_ptr<QLockFile> m_lock;
    QTimer m_delay;
    std::atomic<bool> m_hasFailed = false;
    /// One thread, so that writing and removing keep their order.
    QThreadPool m_writer;
};

} // namespace beansnake

#pragma once

#include "app/store/BestRuns.h"
#include "app/store/SavedGame.h"

#include <QDateTime>

namespace beansnake {

/// The unfinished games, a file each, named by gameKey(). The file of the one in play is locked, so
/// no copy of the program takes, replaces or removes another's.
class KeptGames : public QObject
{
    Q_OBJECT

    struct Slot;

public:
    struct Found
    {
        SavedGame game;
        QDateTime played;
        std::shared_ptr<Slot> slot;
    };
    using Answer = std::shared_future<QList<Found>>;

    KeptGames(DataFolder &folder, const BestRuns &bestRuns);
    ~KeptGames() override { m_folder.withdraw(this); }

    /// Of the games that have begun, the latest first. It is empty until the first search is over.
    const QStringList &keys() const { return m_keys; }
    bool has(const QString &key) const { return m_keys.contains(key); }

    /// Reads the level of that game without taking the game, on any thread.
    std::function<std::optional<Level>()> levelReader(const QString &key) const;

    // These pass over games that are in play, and set damaged files aside.
    Answer findLatest(int count);
    /// At most one. It may not have begun, and then holds only the attempts before a restart.
    Answer find(const QString &key);

    /// From now on that is the game in play.
    void adopt(const Found &found);
    /// Writes the game in play. A failure is reported through the folder.
    void keep(const SavedGame &game);
    /// Waits until it is on the disk, with any that a full disk held back.
    std::optional<FileError> keepNow(const std::optional<SavedGame> &game);
    /// The game in play stays kept, and another will be in play.
    void release();
    /// The game in play is over.
    void forget();

signals:
    void keysChanged();

private:
    // These run on the folder's thread.
    QList<Found> search(const QStringList &patterns, int count);
    std::optional<SavedGame> read(const QString &path);
    void moveInOldGames();
    std::optional<FileError> write(Slot &slot);
    bool writeAll();
    void listKeys();

    DataFolder &m_folder;
    const BestRuns &m_bestRuns;
    QString m_path;
    QStringList m_keys;
    // Only the folder's thread touches the rest.
    std::shared_ptr<Slot> m_inPlay;
    QList<std::shared_ptr<Slot>> m_unwritten;
    QDateTime m_lastPlayed;
    std::optional<FileError> m_error;
    bool m_isFailureKnown = false;
};

} // namespace beansnake

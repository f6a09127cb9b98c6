#pragma once

#include "app/store/DataFolder.h"
#include "app/store/SavedGame.h"
#include "core/io/SafeFile.h"

namespace beansnake {

/// Keeps one unfinished game for a later run. Each has a file of its own, which is locked while
/// it is in play, so no copy of the program replaces or removes another's.
class KeptGames
{
public:
    struct Claim
    {
        QString path;
        std::shared_ptr<QLockFile> lock;
        /// Of the file as it was last read or written.
        QByteArray fingerprint;
    };

    struct Found
    {
        std::optional<SavedGame> game;
        Claim claim;
        QList<std::pair<Mishap, QString>> mishaps;
    };

    explicit KeptGames(DataFolder &folder)
        : m_folder(folder)
    {
    }
    ~KeptGames() { m_folder.finishWriting(); }
    Q_DISABLE_COPY_MOVE(KeptGames)

    /// The newest that is not in play. Damaged files are set aside. It may be called on any thread.
    static Found findNewest(const QString &folder);
    void adopt(const Claim &claim);
    /// A failure is reported through the folder.
    void keep(const SavedGame &game);
    /// Waits until it is on the disk.
    std::optional<FileError> keepNow(const SavedGame &game);
    void forget();

private:
    bool stillOwnsFile() const;
    std::optional<FileError> write(const SavedGame &game);

    DataFolder &m_folder;
    // Only the folder's thread touches these.
    Claim m_claim;
    bool m_isFailureKnown = false;
};

} // namespace beansnake

#pragma once

#include "app/library/LevelChoice.h"
#include "core/io/Background.h"

#include <QAbstractListModel>
#include <QDateTime>

namespace beansnake {

struct PlayerData;

struct LevelEntry
{
    /// Until it is read, only its source is known.
    LevelChoice choice;
    /// Null for one of the user's own.
    const LevelPack *pack = nullptr;
    QDateTime modified;
    bool isRead = false;
    std::optional<Refusal> refusal;
    int par = 0;
    QString progressKey;
    QString scoreKey;

    bool isPlayable() const { return isRead && !refusal; }
    bool hasMap() const { return !choice.level.map.size().isEmpty(); }
};

/// The packs' levels and then the user's. The files are read in the background, so it lists a
/// thousand at once and fills them in as they come.
class LevelList : public QAbstractListModel
{
    Q_OBJECT

public:
    explicit LevelList(const PlayerData &data, QObject *parent = nullptr);

    /// Looks at the user's folder again, and reads only what has changed.
    void refresh();
    /// The built-in ones, and then those of other games.
    const QList<LevelPack> &packs() const { return m_packs; }
    const LevelEntry &entry(int row) const { return m_entries[row]; }
    int stars(int row) const;
    int bestScore(int row) const;

    int rowCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_entries.size());
    }
    QVariant data(const QModelIndex &index, int role) const override;

private:
    const PlayerData &m_data;
    const QList<LevelPack> m_packs;
    QList<LevelEntry> m_entries;
    Background m_reader;
};

} // namespace beansnake

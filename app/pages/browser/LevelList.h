#pragma once

#include "app/library/LevelChoice.h"
#include "app/library/Library.h"
#include "core/io/Background.h"

#include <QAbstractListModel>
#include <QDateTime>

namespace beansnake {

struct PlayerData;

struct LevelEntry
{
    /// Until it is read, only its source is known.
    LevelChoice choice;
    const LevelPack *pack = nullptr;
    QDateTime modified;
    bool isRead = false;
    std::optional<Refusal> refusal;
    int par = 0;
    QString progressKey;
    QString scoreKey;

    bool isOwn() const { return pack->kind == LevelPack::Kind::Own; }
    bool isPlayable() const { return isRead && !refusal; }
    bool hasMap() const { return !choice.level.map.size().isEmpty(); }
};

/// The library's levels, pack by pack. The files are read in the background, so it lists a
/// thousand at once and fills them in as they come.
class LevelList : public QAbstractListModel
{
    Q_OBJECT

public:
    explicit LevelList(const PlayerData &data, QObject *parent = nullptr);

    /// Looks at the user's folder again, and reads only what has changed.
    void refresh();
    const QList<LevelPack> &packs() const { return m_library.packs(); }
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
    Library m_library;
    QList<LevelEntry> m_entries;
    Background m_reader;
};

} // namespace beansnake

#pragma once

#include "app/library/LevelChoice.h"
#include "app/library/Library.h"
#include "core/io/Background.h"

#include <QAbstractListModel>
#include <QDateTime>

namespace beansnake {

class Progress;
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

struct StarCount
{
    int earned = 0;
    int possible = 0;

    QString text() const { return QString("%L1 / %L2").arg(earned).arg(possible); }
};

/// Of the built-in levels that have a par, in one pack or in all.
StarCount countStars(const QList<LevelEntry> &entries, const Progress &progress,
                     const LevelPack *pack = nullptr);
/// It may be called on any thread.
QList<LevelEntry> readBuiltinLevels();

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
    /// The pack's rows follow this one.
    int firstRowOf(const LevelPack &pack) const;
    StarCount starsOf(const LevelPack *pack) const;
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

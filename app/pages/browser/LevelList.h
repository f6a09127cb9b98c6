#pragma once

#include "app/library/LevelChoice.h"
#include "app/library/Library.h"
#include "core/formats/json/ContentCauses.h"
#include "core/io/Background.h"

#include <QAbstractListModel>
#include <QDateTime>

#include <map>
#include <span>

namespace beansnake {

class Progress;
struct PlayerData;

struct LevelEntry
{
    /// Until it is read, only its source is known.
    LevelChoice choice;
    int packIndex = 0;
    /// In its pack, from 0.
    int place = 0;
    QDateTime modified;
    bool isRead = false;
    std::optional<Refusal> refusal;
    int par = 0;
    QString progressKey;
    QString scoreKey;
    QString gameKey;

    bool isOwn() const { return choice.pack.isOwn(); }
    bool isPlayable() const { return isRead && !refusal; }
    /// The game finds the par of a level that has no stored solution.
    int starsToEarn() const;
    bool isPackFile() const
    {
        const FileError *error = refusal ? std::get_if<FileError>(&*refusal) : nullptr;
        return error != nullptr && error->code == cause::isPack;
    }
    bool hasMap() const { return !choice.level.map.size().isEmpty(); }
};

struct StarCount
{
    int earned = 0;
    int possible = 0;

    QString text() const { return QString("%L1 / %L2").arg(earned).arg(possible); }
    /// For a screen reader.
    QString inWords() const;
};

StarCount countStars(std::span<const LevelEntry> entries, const Progress &progress);
/// It may be called on any thread.
QList<LevelEntry> readBuiltinLevels();

/// The levels of some packs. The files are read in the background, so it lists
/// thousands at once and fills them in as they come.
class LevelList : public QAbstractListModel
{
    Q_OBJECT

public:
    explicit LevelList(const PlayerData &data, QObject *parent = nullptr);

    /// Reads only what is new or has changed.
    void setPacks(const QList<LevelPack> &packs);
    /// That pack's levels are read before any others.
    void readFirst(int packIndex);

    /// That pack's level is pictured as this game stands, instead of as it begins.
    void setPosition(int packIndex, const Game &game)
    {
        m_positions.insert_or_assign(packIndex, game);
    }
    /// Null if it has none.
    const Game *positionOf(const LevelEntry &entry) const
    {
        const auto found = m_positions.find(entry.packIndex);
        return found == m_positions.end() ? nullptr : &found->second;
    }

    const QList<LevelPack> &packs() const { return m_packs; }
    const LevelEntry &entry(int row) const { return m_entries[row]; }
    /// The pack's rows follow this one.
    int firstRowOf(int packIndex) const;
    StarCount starsOf(int packIndex) const;
    StarCount builtinStars() const;
    /// Whether it is a puzzle or timed, in words. Empty if it cannot be played.
    QString paceText(int row) const;
    int stars(int row) const;
    int bestScore(int row) const;
    bool isUnfinished(int row) const;

    int rowCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_entries.size());
    }
    Qt::ItemFlags flags(const QModelIndex &index) const override
    {
        return QAbstractListModel::flags(index) | Qt::ItemIsDragEnabled;
    }
    QVariant data(const QModelIndex &index, int role) const override;

private:
    const PlayerData &m_data;
    QList<LevelPack> m_packs;
    int m_firstPack = 0;
    QList<LevelEntry> m_entries;
    std::map<int, Game> m_positions;
    Background m_reader;
};

} // namespace beansnake

#include "app/pages/browser/LevelList.h"

#include "app/store/LevelKeys.h"
#include "app/store/PlayerData.h"
#include "core/check/LevelCheck.h"
#include "core/formats/LevelFile.h"

#include <QDir>

namespace beansnake {

namespace {

LevelEntry read(LevelEntry entry)
{
    entry.isRead = true;
    const Read<LevelFile> file = loadLevel(entry.choice.source);
    if (!file) {
        entry.refusal = file.error();
        return entry;
    }
    const Level &level = entry.choice.level = file->level;

    if (const QList<Problem> errors = findErrors(level); !errors.isEmpty())
        entry.refusal = errors;
    else if (isSolution(level, level.solution))
        entry.par = static_cast<int>(level.solution.size());
    entry.progressKey = progressKey(level);
    entry.scoreKey = scoreKey(level, level);
    return entry;
}

} // namespace

StarCount countStars(const QList<LevelEntry> &entries, const Progress &progress,
                     const LevelPack *pack)
{
    StarCount count;
    for (const LevelEntry &entry : entries) {
        if (entry.pack->kind != LevelPack::Kind::Builtin)
            break;
        if (entry.par > 0 && (pack == nullptr || entry.pack == pack)) {
            count.earned += progress.stars(entry.progressKey, entry.par);
            count.possible += mostStars;
        }
    }
    return count;
}

QList<LevelEntry> readBuiltinLevels()
{
    QList<LevelEntry> entries;
    for (const LevelPack &pack : builtinPacks()) {
        for (const LevelSource &source : pack.levels)
            entries.append(read({{.source = source}, &pack}));
    }
    return entries;
}

LevelList::LevelList(const PlayerData &data, QObject *parent)
    : QAbstractListModel(parent)
    , m_data(data)
    , m_library(data.levelFolder())
{
}

void LevelList::refresh()
{
    m_library.refresh();
    QList<LevelEntry> entries;
    for (const LevelPack &pack : packs()) {
        for (const LevelSource &source : pack.levels)
            entries.append({{.source = source}, &pack, QFileInfo(source.path()).lastModified()});
    }
    const auto stamp = [](const LevelEntry &entry) {
        return std::tie(entry.choice.source, entry.modified);
    };
    if (std::ranges::equal(entries, m_entries, {}, stamp, stamp))
        return;

    QHash<QString, const LevelEntry *> known;
    for (const LevelEntry &entry : std::as_const(m_entries))
        known.insert(entry.choice.source.value, &entry);
    for (LevelEntry &entry : entries) {
        const LevelEntry *before = known.value(entry.choice.source.value);
        if (before != nullptr && before->modified == entry.modified)
            entry = *before;
    }
    beginResetModel();
    m_entries = entries;
    endResetModel();

    const auto readAll = [this, entries](const Background::Job &job) {
        for (int row = 0; row < entries.size() && !job.isStopped(); ++row) {
            if (!entries[row].isRead)
                job.report([this, row, entry = read(entries[row])] {
                    m_entries[row] = entry;
                    emit dataChanged(index(row), index(row));
                });
        }
        return true;
    };
    m_reader.start(readAll, [](bool) {});
}

int LevelList::firstRowOf(const LevelPack &pack) const
{
    return static_cast<int>(std::ranges::lower_bound(m_entries, &pack, {}, &LevelEntry::pack)
                            - m_entries.begin());
}

StarCount LevelList::starsOf(const LevelPack *pack) const
{
    return countStars(m_entries, m_data.progress, pack);
}

int LevelList::stars(int row) const
{
    return m_data.progress.stars(entry(row).progressKey, entry(row).par);
}

int LevelList::bestScore(int row) const
{
    return m_data.scores.best(entry(row).scoreKey);
}

QVariant LevelList::data(const QModelIndex &index, int role) const
{
    const LevelEntry &level = entry(index.row());
    return role == Qt::DisplayRole && (level.isRead || level.isOwn()) ? level.choice.title()
                                                                      : QVariant();
}

} // namespace beansnake

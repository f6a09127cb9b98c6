#include "app/pages/browser/LevelList.h"

#include "app/library/InstalledLevels.h"
#include "app/store/LevelKeys.h"
#include "app/store/PlayerData.h"
#include "core/check/LevelCheck.h"
#include "core/formats/LevelFile.h"

#include <QDir>
#include <QtConcurrentRun>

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

LevelList::LevelList(const PlayerData &data, QObject *parent)
    : QAbstractListModel(parent)
    , m_data(data)
    , m_packs(builtinPacks() + findInstalledPacks())
{
    connect(&m_reader, &QFutureWatcherBase::resultsReadyAt, this, [this](int begin, int end) {
        for (int result = begin; result < end; ++result)
            m_entries[m_reading[result]] = m_reader.resultAt(result);
        emit dataChanged(index(m_reading[begin]), index(m_reading[end - 1]));
    });
}

LevelList::~LevelList()
{
    m_reader.cancel();
}

void LevelList::refresh()
{
    QList<LevelEntry> entries;
    for (const LevelPack &pack : m_packs) {
        for (const QString &id : pack.levelIds)
            entries.append({.choice = {.source = pack.sourceOf(id)}, .pack = &pack});
    }
    for (const QFileInfo &file : userLevelFiles(m_data.levelFolder()))
        entries.append(
            {.choice = {.source = file.absoluteFilePath()}, .modified = file.lastModified()});
    const auto stamp = [](const LevelEntry &entry) {
        return std::tie(entry.choice.source, entry.modified);
    };
    if (std::ranges::equal(entries, m_entries, {}, stamp, stamp))
        return;

    m_reader.cancel();
    QHash<QString, const LevelEntry *> known;
    for (const LevelEntry &entry : std::as_const(m_entries))
        known.insert(entry.choice.source, &entry);
    m_reading.clear();
    for (int row = 0; row < entries.size(); ++row) {
        const LevelEntry *before = known.value(entries[row].choice.source);
        if (before != nullptr && before->isRead && before->modified == entries[row].modified)
            entries[row] = *before;
        else
            m_reading.append(row);
    }
    beginResetModel();
    m_entries = entries;
    endResetModel();

    m_reader.setFuture(
        QtConcurrent::run([entries, rows = m_reading](QPromise<LevelEntry> &promise) {
            for (qsizetype index = 0; index < rows.size() && !promise.isCanceled(); ++index)
                promise.addResult(read(entries[rows[index]]));
        }));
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
    return role == Qt::DisplayRole && (level.isRead || level.pack == nullptr) ? level.choice.title()
                                                                              : QVariant();
}

} // namespace beansnake

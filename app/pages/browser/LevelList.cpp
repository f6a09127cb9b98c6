#include "app/pages/browser/LevelList.h"

#include "app/store/LevelKeys.h"
#include "app/store/PlayerData.h"
#include "core/check/LevelCheck.h"
#include "core/check/RuleText.h"
#include "core/formats/LevelFile.h"

#include <QDir>

namespace beansnake {

namespace {

LevelEntry read(const LevelEntry &listed, LevelReader &reader)
{
    const LevelSource &source = listed.choice.source;
    LevelEntry entry{{.source = source, .pack = listed.choice.pack},
                     listed.packIndex,
                     listed.place,
                     QFileInfo(source.path()).lastModified(),
                     true};
    const Read<LevelFile> file = reader.load(source);
    if (!file) {
        for (const BadLevel &bad : source.member > 0 && reader.pack() != nullptr
                                       ? reader.pack()->badLevels
                                       : QList<BadLevel>())
            entry.choice.level.name =
                bad.number == source.member ? bad.name : entry.choice.level.name;
        entry.refusal = file.error();
        return entry;
    }
    const Level &level = entry.choice.level = file->level;
    entry.choice.notes = file->notes;

    if (const QList<Problem> errors = findErrors(level); !errors.isEmpty())
        entry.refusal = errors;
    else if (isSolution(level, level.solution))
        entry.par = static_cast<int>(level.solution.size());
    entry.progressKey = progressKey(level);
    entry.scoreKey = scoreKey(level, level);
    entry.gameKey = gameKey(source, level);
    return entry;
}

} // namespace

int LevelEntry::starsToEarn() const
{
    const Level &level = choice.level;
    return !isPlayable() ? 0 : level.goal == Goal::EatAll ? mostStars : level.target > 0 ? 1 : 0;
}

StarCount countStars(std::span<const LevelEntry> entries, const Progress &progress)
{
    StarCount count;
    for (const LevelEntry &entry : entries) {
        if (entry.starsToEarn() > 0) {
            count.earned += progress.stars(entry.progressKey, entry.par);
            count.possible += entry.starsToEarn();
        }
    }
    return count;
}

QList<LevelEntry> readBuiltinLevels()
{
    QList<LevelEntry> entries;
    LevelReader reader;
    for (const LevelPack &pack : builtinPacks()) {
        for (const LevelSource &source : pack.levels)
            entries.append(read({{.source = source}}, reader));
    }
    return entries;
}

LevelList::LevelList(const PlayerData &data, QObject *parent)
    : QAbstractListModel(parent)
    , m_data(data)
{
    connect(&data.games, &KeptGames::keysChanged, this, [this] {
        if (rowCount() > 0)
            emit dataChanged(index(0), index(rowCount() - 1));
    });
}

void LevelList::setPacks(const QList<LevelPack> &packs)
{
    if (packs != m_packs) {
        QHash<QString, const LevelEntry *> known;
        for (const LevelEntry &entry : std::as_const(m_entries)) {
            if (entry.isRead && entry.choice.source.member == 0)
                known.insert(entry.choice.source.value, &entry);
        }
        QList<LevelEntry> entries;
        for (int index = 0; index < packs.size(); ++index) {
            for (int place = 0; place < packs[index].levels.size(); ++place) {
                const LevelSource &source = packs[index].levels[place];
                const LevelEntry *before = known.value(source.value);
                LevelEntry &entry = entries.emplace_back(
                    before != nullptr ? *before : LevelEntry{{.source = source}});
                entry.choice.pack = packs[index];
                entry.packIndex = index;
                entry.place = place;
            }
        }
        beginResetModel();
        m_packs = packs;
        m_entries = entries;
        endResetModel();
    }
    readFirst(m_firstPack);
}

void LevelList::readFirst(int packIndex)
{
    m_firstPack = packIndex;
    const auto take = [this](const QList<std::pair<int, LevelEntry>> &batch) {
        for (const auto &[row, entry] : batch)
            m_entries[row] = entry;
        emit dataChanged(index(batch.first().first), index(batch.last().first));
    };
    const auto readAll = [take, packIndex, entries = m_entries](const Background::Job &job) {
        constexpr int batchSize = 40;
        LevelReader reader;
        // The pack on show, then each pack's first level for its tab, and then the rest.
        for (int turn = 0; turn < 3; ++turn) {
            QList<std::pair<int, LevelEntry>> batch;
            for (int row = 0; row < entries.size() && !job.isStopped(); ++row) {
                const LevelEntry &entry = entries[row];
                if (turn
                        == (entry.packIndex == packIndex ? 0
                            : entry.place == 0           ? 1
                                                         : 2)
                    && (!entry.isRead
                        || entry.modified != QFileInfo(entry.choice.source.path()).lastModified()))
                    batch.append({row, read(entry, reader)});
                if (batch.size() == batchSize || (!batch.isEmpty() && row + 1 == entries.size()))
                    job.report(std::bind_front(take, std::exchange(batch, {})));
            }
        }
        return true;
    };
    m_reader.start(readAll, [](bool) {});
}

int LevelList::firstRowOf(int packIndex) const
{
    return static_cast<int>(
        std::ranges::lower_bound(m_entries, packIndex, {}, &LevelEntry::packIndex)
        - m_entries.begin());
}

StarCount LevelList::starsOf(int packIndex) const
{
    return countStars(
        std::span(m_entries).subspan(firstRowOf(packIndex), m_packs[packIndex].levels.size()),
        m_data.progress);
}

StarCount LevelList::builtinStars() const
{
    return countStars(
        std::span(m_entries).first(firstRowOf(static_cast<int>(builtinPacks().size()))),
        m_data.progress);
}

QString LevelList::paceText(int row) const
{
    const Level &level = entry(row).choice.level;
    if (!entry(row).isPlayable())
        return {};
    if (level.isPuzzle())
        return tr("Puzzle: the snake waits for you");
    return level.speed == stepByStep ? RuleText::speed(stepByStep)
                                     : tr("Timed: the snake keeps moving");
}

int LevelList::stars(int row) const
{
    return m_data.progress.stars(entry(row).progressKey, entry(row).par);
}

int LevelList::bestScore(int row) const
{
    return m_data.scores.best(entry(row).scoreKey, rankingOf(entry(row).choice.level));
}

bool LevelList::isUnfinished(int row) const
{
    return m_data.games.has(entry(row).gameKey);
}

QString StarCount::inWords() const
{
    return LevelList::tr("%L1 of %L2 stars").arg(earned).arg(possible);
}

QVariant LevelList::data(const QModelIndex &index, int role) const
{
    if (role == Qt::AccessibleDescriptionRole && isUnfinished(index.row()))
        return tr("Unfinished");
    if (role == Qt::ToolTipRole)
        return paceText(index.row());
    const LevelEntry &level = entry(index.row());
    if (role == Qt::AccessibleTextRole && level.isPlayable()) {
        QStringList lines{level.choice.title(), paceText(index.row())};
        const int earned = stars(index.row());
        if (const int most = std::max(earned, level.starsToEarn()); most > 0)
            lines.append(StarCount{earned, most}.inWords());
        return lines.join(u'\n');
    }
    if (role == Qt::AccessibleDescriptionRole && level.refusal)
        return tr("Cannot be played yet");
    return role == Qt::DisplayRole && (level.isRead || level.isOwn()) ? level.choice.title()
                                                                      : QVariant();
}

} // namespace beansnake

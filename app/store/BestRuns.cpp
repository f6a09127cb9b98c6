#include "app/store/BestRuns.h"

#include "app/store/LevelKeys.h"
#include "core/check/LevelCheck.h"
#include "core/formats/LevelFile.h"
#include "core/io/FileNames.h"
#include "core/io/SafeFile.h"

#include <QDir>
#include <QLockFile>

namespace beansnake {

QString BestRuns::pathFor(const Rules &rules) const
{
    return m_folder.pathOf("best/" + progressKey(rules)
                           + (rules.speed == stepByStep ? "-steps" : "-timed") + replaySuffix);
}

bool BestRuns::has(const Rules &rules) const
{
    const QString path = pathFor(rules);
    return m_offered.contains(path) || QFile::exists(path);
}

void BestRuns::offer(const Replay &replay, const Game &won)
{
    const QString path = pathFor(replay.level);
    m_offered.insert(path);
    m_folder.write([path, replay, won] {
        if (!QDir().mkpath(QFileInfo(path).path()))
            return false;
        // So that another copy's better run is not replaced.
        constexpr int lockWaitMs = 2'000;
        QLockFile lock(path + ".lock");
        lock.tryLock(lockWaitMs);
        const std::optional<Run> best = read(path);
        if (best && marginOver(won, best->end).amount <= 0)
            return true;
        return (best || !QFile::exists(path) || setAside(path)) && !saveReplay(path, replay);
    });
}

void BestRuns::setCleared(bool isCleared)
{
    m_offered.clear();
    QDir from(m_folder.pathOf("best"));
    QDir to(m_folder.pathOf("best/cleared"));
    if (!isCleared)
        from.swap(to);
    m_folder.write([from = from.path(), to = to.path()] {
        bool areMoved = QDir().mkpath(to);
        for (const QFileInfo &file : QDir(from).entryInfoList({"*" + replaySuffix}, QDir::Files)) {
            const QString target = to + u'/' + file.fileName();
            const std::optional<Run> there = read(target);
            const std::optional<Run> moved = there ? read(file.filePath()) : std::nullopt;
            if (there && (!moved || marginOver(moved->end, there->end).amount <= 0)) {
                QFile::remove(file.filePath());
            } else {
                QFile::remove(target);
                areMoved = QFile::rename(file.filePath(), target) && areMoved;
            }
        }
        return areMoved;
    });
}

std::optional<Run> BestRuns::read(const QString &path)
{
    const std::optional<Run> run = readRun(path);
    return run && run->end.state() == GameState::Won ? run : std::nullopt;
}

std::optional<Run> readRun(const QString &path)
{
    const Read<LevelOrReplay> file = loadLevelOrReplay(LevelSource::file(path));
    const Replay *replay = file ? std::get_if<Replay>(&*file) : nullptr;
    if (replay == nullptr || !findErrors(replay->level).isEmpty())
        return std::nullopt;
    const Expected<Run, BadSpawn> run = Run::of(*replay);
    return run ? std::optional(*run) : std::nullopt;
}

} // namespace beansnake

#include "core/formats/PackUpdate.h"

#include "core/formats/LevelFile.h"
#include "core/formats/json/LevelJson.h"
#include "core/io/FileNames.h"
#include "core/io/SafeFile.h"

#include <QDir>
#include <QScopeGuard>

namespace beansnake {

namespace {

/// What becomes of the files that a pack has.
struct UpdatePlan
{
    /// For each new level, the file that holds it already, if any.
    QList<LevelSource> files;
    /// The user's own, by how many of the new levels come before them.
    QList<QList<LevelSource>> staying;
    QList<LevelSource> replaced;
    QStringList originals;
};

/// An edited level is known by its name, or if that was changed by its file's.
qsizetype placeOfNamesake(const Pack &pack, const Level &level, const LevelSource &source)
{
    const QString stem = QFileInfo(source.path()).completeBaseName();
    auto found = std::ranges::find(pack.levels, level.name, &Level::name);
    if (found == pack.levels.end())
        found = std::ranges::find(pack.levels, stem,
                                  [](const Level &other) { return safeFileName(other.name); });
    return found == pack.levels.end() ? -1 : found - pack.levels.begin();
}

UpdatePlan planUpdate(const LevelPack &old, const Pack &pack)
{
    UpdatePlan plan;
    plan.files.resize(pack.levels.size());
    plan.staying.resize(pack.levels.size() + 1);
    QStringList originals = old.originals;
    qsizetype before = 0;
    for (const LevelSource &source : old.levels) {
        const Read<LevelFile> file = loadLevel(source);
        const bool isOriginal =
            file && old.hasReceived(source) && originals.removeOne(QString(file->fingerprint));
        qsizetype same = file ? pack.levels.indexOf(file->level) : -1;
        while (same >= 0 && plan.files[same] != LevelSource())
            same = pack.levels.indexOf(file->level, same + 1);
        if (const qsizetype place = same >= 0 || !file || !old.hasReceived(source)
                                        ? same
                                        : placeOfNamesake(pack, file->level, source);
            place >= 0)
            before = place + 1;

        if (same < 0) {
            (isOriginal ? plan.replaced : plan.staying[before]).append(source);
            continue;
        }
        plan.files[same] = source;
        if (old.hasReceived(source) && !file->hasComments)
            plan.originals.append(file->fingerprint);
    }
    return plan;
}

} // namespace

PackFolders::Failure updatePack(const LevelPack &old, const Pack &pack, const GoOn &goOn)
{
    const UpdatePlan plan = planUpdate(old, pack);
    const QString replacedFolder = old.id + u'/' + PackFolders::replacedFolder;
    LevelPack updated{pack, old.kind, old.id, plan.staying.first(), old.received, plan.originals};

    // Writing the index makes it final. Taking back the steps before that needs no room on the
    // disk.
    QStringList written;
    QList<std::pair<QString, QString>> moved;
    auto takeBack = qScopeGuard([&] {
        for (const QString &path : std::as_const(written))
            QFile::remove(path);
        for (const auto &[from, to] : std::as_const(moved))
            QFile::rename(to, from);
        QDir().rmdir(replacedFolder);
    });

    for (qsizetype place = 0; place < pack.levels.size(); ++place) {
        if (goOn && !goOn(place))
            return FileError{cause::cancelled};
        LevelSource file = plan.files[place];
        if (const Level &level = pack.levels[place]; file == LevelSource()) {
            file = LevelSource::file(unusedPath(old.id, level.name, levelSuffix));
            if (PackFolders::Failure error = saveLevel(file.path(), level))
                return error;
            written.append(file.path());
            updated.received.append(file.shortName());
            updated.originals.append(fingerprintOf(levelToJson(level).toUtf8()));
        }
        updated.levels << file << plan.staying[place + 1];
    }
    for (const LevelSource &source : plan.replaced) {
        const Read<QString> path = moveInto(replacedFolder, source.path());
        if (!path)
            return path.error();
        moved.append({source.path(), *path});
    }
    if (PackFolders::Failure error = PackFolders::store(updated))
        return error;
    takeBack.dismiss();
    return std::nullopt;
}

} // namespace beansnake

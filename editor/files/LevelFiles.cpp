#include "editor/files/LevelFiles.h"

#include "core/formats/PackFiller.h"
#include "core/formats/import/ImportCauses.h"
#include "core/formats/json/LevelJson.h"
#include "core/io/FileNames.h"
#include "core/io/SafeFile.h"
#include "core/sharing/LevelPicker.h"
#include "core/sharing/Sharing.h"
#include "core/ui/Messages.h"

#include <QFileDialog>

namespace beansnake {

namespace {

constexpr int mostRecentFiles = 8;
constexpr auto recentFilesKey = "editor/recentFiles";

} // namespace

LevelFiles::LevelFiles(LevelDocument &document, EditorContext context, QWidget *window)
    : QObject(window)
    , m_document(document)
    , m_context(std::move(context))
    , m_window(window)
    , m_recovery(document, m_context.recoveryFolder)
    , m_watch(document, m_context.levelFolder)
{
    connect(&m_watch, &FileWatch::changed, this, &LevelFiles::noticeOutsideChange);
    connect(&m_watch, &FileWatch::moved, this, &LevelFiles::followMove);
    connect(&m_watch, &FileWatch::vanished, this, [this] {
        m_document.history().resetClean();
        showToast(m_window, tr("The file was deleted or moved away. Saving asks for a new place."));
        emit moved();
    });
    connect(&m_watch, &FileWatch::returned, this, [this] {
        if (m_document.level() == m_stored || m_document.levelToSave() == m_stored)
            m_document.history().setClean();
        emit moved();
    });
    connect(&m_recovery, &Recovery::failed, this, [this] {
        showWarning(m_window, tr("A recovery copy cannot be written, so save your work often."),
                    QDir::toNativeSeparators(m_context.recoveryFolder));
    });
}

QString LevelFiles::title() const
{
    const QString name =
        displayName(m_document.level(), LevelSource::file(m_document.origin().path));
    return name.isEmpty() ? tr("Untitled") : name;
}

QStringList LevelFiles::recentFiles() const
{
    QStringList paths = m_context.settings->latest(recentFilesKey).toStringList();
    paths.removeAll(QString());
    return paths;
}

void LevelFiles::setRecentFiles(const QStringList &paths)
{
    // Not worth a message if it fails.
    m_context.settings->store({{recentFilesKey, QStringList(paths.mid(0, mostRecentFiles))}});
}

bool LevelFiles::mayDiscard()
{
    if (!m_document.isModified())
        return true;
    const auto answer = ask(m_window, tr("Save the changes to “%1”?").arg(title()),
                            tr("They are lost if you don't."),
                            {{tr("&Save"), QMessageBox::AcceptRole},
                             {tr("&Don't Save"), QMessageBox::DestructiveRole},
                             {tr("Cancel"), QMessageBox::RejectRole}});
    return answer == QMessageBox::DestructiveRole || (answer == QMessageBox::AcceptRole && save());
}

bool LevelFiles::mayClose()
{
    const bool may = mayDiscard();
    if (may)
        m_recovery.discard();
    return may;
}

void LevelFiles::askToOpen()
{
    const QString path = QFileDialog::getOpenFileName(
        m_window, tr("Open Level"), QFileInfo(suggestedPath()).path(), Sharing::levelFilter());
    if (!path.isEmpty())
        open(LevelSource::file(path));
}

void LevelFiles::askToPick(const QList<LevelPack> &packs)
{
    LevelPicker picker(packs, LevelSource::file(m_document.origin().path),
                       m_context.appearance->theme(), m_window);
    if (picker.exec() == QDialog::Accepted)
        open(picker.chosen().first());
}

void LevelFiles::open(const LevelSource &source)
{
    const auto finish = [this, source](const Read<Opened> &opened) {
        if (!opened) {
            refuse(opened.error(), source);
            return;
        }
        if (!opened->packs.isEmpty()) {
            askToPick(opened->packs);
            return;
        }
        const QByteArray fingerprintBefore = m_document.origin().fingerprint;
        if (!mayDiscard())
            return;
        if (m_document.origin().fingerprint != fingerprintBefore)
            open(source); // what was just saved may be this very file
        else
            adopt(*opened, source);
    };
    m_loading.start(
        [source, context = m_context](const auto &) { return openForEditing(source, context); },
        finish);
}

void LevelFiles::refuse(const FileError &error, const LevelSource &source)
{
    if (QStringList paths = recentFiles();
        error.code == cause::notFound && paths.removeOne(source.absolute().path()))
        setRecentFiles(paths);
    if (source.kind == LevelSource::Kind::Text)
        Sharing::refusePasted(m_window, error);
    else
        showWarning(m_window, tr("“%1” cannot be opened.").arg(source.shortName()),
                    describe(error));
}

void LevelFiles::adopt(const Opened &opened, const LevelSource &source)
{
    const bool isText = source.kind == LevelSource::Kind::Text;
    m_packFolder.clear();
    m_stored = opened.level;
    m_document.reset(opened.level, opened.origin, isText && source.member == 0);
    if (!opened.origin.importedFrom.isEmpty() && opened.origin.run.isEmpty())
        showToast(m_window,
                  tr("Imported. Saving makes a new file, and leaves the original as it is."));
    if (const QString path = source.absolute().path(); !path.isEmpty())
        remember(path);
}

void LevelFiles::reload()
{
    const LevelSource source = LevelSource::file(m_document.origin().path);
    m_loading.start(
        [source](const auto &) { return loadLevel(source); },
        [this, source](const Read<LevelFile> &file) {
            if (source.path() != m_document.origin().path)
                return;
            if (!file) {
                showToast(m_window, tr("“%1” cannot be read again: %2")
                                        .arg(source.shortName(), describe(file.error())));
                return;
            }
            m_stored = file->level;
            m_document.apply(file->level, Edit::Reload);
            m_document.markSaved({source.path(), file->fingerprint, file->hasComments});
            showToast(m_window, tr("Reloaded from the file. Undo brings back what was here."));
        });
}

void LevelFiles::noticeOutsideChange()
{
    if (!m_document.isModified())
        reload();
    else if (!followRename())
        showToast(m_window,
                  tr("Another program has changed the file. File > Reload takes its version."));
}

void LevelFiles::followMove(const QString &path)
{
    Origin origin = m_document.origin();
    QStringList recent = recentFiles();
    std::ranges::replace(recent, std::exchange(origin.path, path), path);
    setRecentFiles(recent);
    m_document.setOrigin(origin);
    emit moved();
}

bool LevelFiles::followRename()
{
    Origin origin = m_document.origin();
    const Read<LevelFile> file = loadLevel(LevelSource::file(origin.path));
    Level renamed = m_stored;
    renamed.name = file ? file->level.name : m_stored.name;
    if (renamed == m_stored || renamed != file->level)
        return false;
    m_stored = renamed;
    Level level = m_document.level();
    level.name = renamed.name;
    m_document.apply(level, Edit::Property);
    m_document.history().resetClean();
    origin.fingerprint = file->fingerprint;
    origin.hasComments = file->hasComments;
    m_document.setOrigin(origin);
    return true;
}

Level LevelFiles::signedLevel(Level level) const
{
    level.author = m_context.author();
    return level;
}

bool LevelFiles::save()
{
    m_watch.catchUp();
    if (m_document.origin().path.isEmpty())
        return m_packFolder.isEmpty() ? saveAs() : saveInto(m_packFolder);
    return QFile::exists(m_document.origin().path) ? overwrite() : saveAs();
}

bool LevelFiles::saveInto(const QString &packFolder)
{
    m_watch.catchUp();
    const PackFolders folders(m_context.levelFolder);
    const LevelSource here = LevelSource::file(m_document.origin().path);
    const LevelPack present = folders.packOf(here);
    const bool isListed = present.levels.contains(here);
    if (isListed && present.id == packFolder)
        return overwrite();

    // A loose level joins the pack, where one of another pack is copied.
    PackFiller filler(folders, packFolder);
    const bool joins = isListed && present.kind == LevelPack::Kind::Loose;
    const auto error = filler.finish(joins ? filler.move(here)
                                           : filler.add(m_document.levelToSave(), false, title()));
    if (error)
        showWarning(m_window, tr("The pack could not be changed."), describe(*error));
    if (filler.placed().isEmpty())
        return false;
    const QString path = filler.placed().first().path();
    if (joins)
        followMove(path);
    return (joins ? overwrite() : write(path)) && !error;
}

bool LevelFiles::saveAs()
{
    m_watch.catchUp();
    const QString path = askForSavePath(m_window, tr("Save Level"), suggestedPath(),
                                        tr("Levels (*.json)"), levelSuffix);
    return !path.isEmpty() && (path == m_document.origin().path ? overwrite() : write(path));
}

QMessageBox::ButtonRole LevelFiles::offerRecovery(const Recovery::Leftover &leftover)
{
    const QString name = displayName(*leftover.level, LevelSource::file(leftover.origin.path));
    const auto answer = ask(
        m_window,
        tr("Recover the unsaved work on “%1”?").arg(name.isEmpty() ? tr("Untitled") : name),
        tr("The editor ended unexpectedly. This copy is from %1. No file changes until you save.")
            .arg(QLocale().toString(QFileInfo(leftover.path).lastModified(), QLocale::ShortFormat)),
        {{tr("&Recover"), QMessageBox::AcceptRole},
         {tr("&Delete the Copy"), QMessageBox::DestructiveRole},
         {tr("Ask Me Later"), QMessageBox::RejectRole}});
    if (answer == QMessageBox::DestructiveRole)
        Recovery::throwAway(leftover);
    if (answer != QMessageBox::AcceptRole)
        return answer;
    if (!mayDiscard())
        return QMessageBox::RejectRole;
    m_recovery.adopt(leftover);
    m_stored = {};
    m_document.reset(*leftover.level, leftover.origin, true);
    return answer;
}

bool LevelFiles::write(const QString &path)
{
    const Level level = m_document.levelToSave();
    const QString importedFrom = m_document.origin().importedFrom;
    if (const auto error = isSameFile(path, importedFrom) ? FileError{cause::isImportedFile}
                                                          : saveLevel(path, level)) {
        reportUnsaved(path, *error);
        return false;
    }
    m_stored = level;
    m_document.markSaved({path, fingerprintOf(levelToJson(level).toUtf8()), false, importedFrom});
    m_watch.noteSaved();
    remember(m_document.origin().path);
    emit saved(m_document.origin().path);
    return true;
}

bool LevelFiles::overwrite()
{
    const Origin origin = m_document.origin();
    const QString name = QFileInfo(origin.path).fileName();
    const Read<QByteArray> onDisk = readFile(origin.path, maxLevelMiB);
    if (onDisk ? fingerprintOf(*onDisk) != origin.fingerprint
               : onDisk.error().code == cause::tooLarge) {
        if (followRename())
            return overwrite();
        const auto answer =
            ask(m_window, tr("Another program has changed “%1”.").arg(name),
                tr("If you overwrite it, that version is kept beside it as a text file."),
                {{tr("Save &As…"), QMessageBox::AcceptRole},
                 {tr("&Reload"), QMessageBox::ActionRole},
                 {tr("&Overwrite"), QMessageBox::DestructiveRole},
                 {tr("Cancel"), QMessageBox::RejectRole}});
        if (answer == QMessageBox::ActionRole)
            reload();
        return answer == QMessageBox::AcceptRole
                   ? saveAs()
                   : answer == QMessageBox::DestructiveRole && keepAside() && write(origin.path);
    }
    return (!onDisk || !origin.hasComments || keepAside()) && write(origin.path);
}

bool LevelFiles::keepAside()
{
    const QString path = m_document.origin().path;
    const Read<QString> copy = keepAsText(path);
    if (copy)
        showToast(m_window, tr("The file as it was, with any comments, is kept as “%1”.")
                                .arg(QFileInfo(*copy).fileName()));
    else
        reportUnsaved(path, copy.error());
    return bool(copy);
}

void LevelFiles::reportUnsaved(const QString &path, const FileError &error)
{
    ask(m_window,
        tr("“%1” could not be saved. Your work is still here.").arg(QFileInfo(path).fileName()),
        describe(error), {{tr("OK"), QMessageBox::RejectRole}});
}

QString LevelFiles::suggestedPath() const
{
    if (const QString path = m_document.origin().path;
        !path.isEmpty() && QFileInfo(path).dir().exists())
        return path;
    return unusedPath(m_packFolder.isEmpty() ? m_context.levelFolder : m_packFolder, title(),
                      levelSuffix);
}

void LevelFiles::remember(const QString &path)
{
    QStringList files = recentFiles();
    files.removeAll(path);
    setRecentFiles(QStringList(path) + files);
}

} // namespace beansnake

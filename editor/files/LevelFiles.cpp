#include "editor/files/LevelFiles.h"

#include "core/formats/PackFolders.h"
#include "core/formats/json/LevelJson.h"
#include "core/io/FileNames.h"
#include "core/io/IniFile.h"
#include "core/io/SafeFile.h"
#include "core/ui/LevelPicker.h"
#include "core/ui/Messages.h"
#include "core/ui/Sharing.h"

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
    , m_watch(document)
{
    connect(&m_watch, &FileWatch::changed, this, &LevelFiles::noticeOutsideChange);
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
    QStringList paths = readIniFile(m_context.settingsFile).value(recentFilesKey).toStringList();
    paths.removeAll(QString());
    return paths;
}

void LevelFiles::setRecentFiles(const QStringList &paths)
{
    // Not worth a message if it fails.
    std::ignore = updateIniFile(m_context.settingsFile,
                                {{recentFilesKey, QStringList(paths.mid(0, mostRecentFiles))}});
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
        error.code == FileError::Code::NotFound && paths.removeOne(source.absolute().path()))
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
            m_document.apply(file->level, Edit::Reload);
            m_document.markSaved({source.path(), file->fingerprint, file->hasComments});
            showToast(m_window, tr("Reloaded from the file. Undo brings back what was here."));
        });
}

void LevelFiles::noticeOutsideChange()
{
    if (m_document.isModified())
        showToast(m_window,
                  tr("Another program has changed the file. File > Reload takes its version."));
    else
        reload();
}

Level LevelFiles::signedLevel(Level level) const
{
    level.author = m_context.author();
    return level;
}

bool LevelFiles::save()
{
    if (m_document.origin().path.isEmpty())
        return m_packFolder.isEmpty() ? saveAs() : saveInto(m_packFolder);
    return overwrite();
}

bool LevelFiles::saveInto(const QString &packFolder)
{
    const PackFolders folders(m_context.levelFolder);
    const LevelSource here = LevelSource::file(m_document.origin().path);
    const LevelPack present = folders.packOf(here);
    if (present.id == packFolder)
        return overwrite();

    // A loose level joins the pack, where one of another pack is copied.
    std::optional<FileError> error;
    if (present.levels.contains(here) && present.kind == LevelPack::Kind::Loose) {
        const Read<LevelSource> moved = folders.move(here, packFolder);
        if (moved) {
            Origin origin = m_document.origin();
            origin.path = moved->path();
            m_document.setOrigin(origin);
            return overwrite();
        }
        error = moved.error();
    } else if (const QString path = unusedPath(packFolder, title(), levelSuffix); write(path)) {
        error = folders.append(LevelSource::file(path), false);
        emit saved(path);
    } else {
        return false;
    }
    if (error)
        showWarning(m_window, tr("The pack could not be changed."), describe(*error));
    return !error;
}

bool LevelFiles::saveAs()
{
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
    m_document.reset(*leftover.level, leftover.origin, true);
    return answer;
}

bool LevelFiles::write(const QString &path)
{
    const Level level = m_document.levelToSave();
    const QString importedFrom = m_document.origin().importedFrom;
    if (const auto error = isSameFile(path, importedFrom)
                               ? FileError{FileError::Code::IsImportedFile}
                               : saveLevel(path, level)) {
        ask(m_window,
            tr("“%1” could not be saved. Your work is still here.").arg(QFileInfo(path).fileName()),
            describe(*error), {{tr("OK"), QMessageBox::RejectRole}});
        return false;
    }
    m_document.markSaved({path, fingerprintOf(levelToJson(level).toUtf8()), false, importedFrom});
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
               : onDisk.error().code == FileError::Code::TooLarge) {
        const auto answer = ask(m_window, tr("Another program has changed “%1”.").arg(name),
                                tr("Overwriting loses those changes. Save As keeps both versions."),
                                {{tr("Save &As…"), QMessageBox::AcceptRole},
                                 {tr("&Reload"), QMessageBox::ActionRole},
                                 {tr("&Overwrite"), QMessageBox::DestructiveRole},
                                 {tr("Cancel"), QMessageBox::RejectRole}});
        if (answer == QMessageBox::ActionRole)
            reload();
        return answer == QMessageBox::AcceptRole
                   ? saveAs()
                   : answer == QMessageBox::DestructiveRole && write(origin.path);
    }
    return (!origin.hasComments
            || confirm(m_window, tr("“%1” has comments.").arg(name),
                       tr("The editor does not keep comments. Save As leaves the file as it is."),
                       tr("&Overwrite")))
           && write(origin.path);
}

QString LevelFiles::suggestedPath() const
{
    if (!m_document.origin().path.isEmpty())
        return m_document.origin().path;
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

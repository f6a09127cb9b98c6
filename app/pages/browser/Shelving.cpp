#include "app/pages/browser/Shelving.h"

#include "core/io/FileNames.h"
#include "core/ui/Messages.h"
#include "core/ui/PackDialog.h"

#include <QDir>
#include <QInputDialog>

namespace beansnake {

namespace {

using Failure = PackFolders::Failure;

Failure note(const Read<LevelSource> &result, QList<LevelSource> &done)
{
    if (!result)
        return result.error();
    done.append(*result);
    return std::nullopt;
}

Failure copyInto(const PackFolders &folders, const LevelSource &source, const QString &folder,
                 QList<LevelSource> &done)
{
    const Read<QList<Content>> contents = loadContents(source);
    if (!contents)
        return contents.error();
    const auto *file = std::get_if<PackFile>(&contents->first());
    if (file != nullptr && !file->badLevels.isEmpty())
        return file->badLevels.first().error;
    const bool isReceived =
        source.kind == LevelSource::Kind::Builtin || folders.packOf(source).hasReceived(source);
    for (Level level : file != nullptr ? file->pack.levels : QList{levelIn(contents->first())}) {
        const LevelChoice choice{level, source};
        level.name = limited(choice.title(), maxNameLength);
        level.description = choice.description();
        if (Failure error = note(folders.add(folder, level, isReceived), done))
            return error;
    }
    return std::nullopt;
}

} // namespace

Shelving::Shelving(PackFolders folders, QWidget *page)
    : QObject(page)
    , m_folders(std::move(folders))
    , m_page(page)
{
    m_writer.setMaxThreadCount(1);
}

void Shelving::makePack(const QString &author)
{
    if (const QString folder = PackDialog::askForNewPack(m_page->window(), m_folders, author);
        !folder.isEmpty())
        emit changed(folder, {});
}

void Shelving::describePack(LevelPack pack)
{
    PackDialog dialog(pack, m_page->window());
    if (dialog.exec() != QDialog::Accepted)
        return;
    static_cast<PackTexts &>(pack) = dialog.texts();
    change(pack.id, [pack](Sources &) { return PackFolders::store(pack); });
}

void Shelving::trashPack(const LevelPack &pack)
{
    if (mayTrash(tr("Move “%1” to the trash?").arg(pack.title()),
                 tr("Its %Ln level(s) go with it.", nullptr, static_cast<int>(pack.levels.size()))))
        change(m_folders.root(), [folder = pack.id](Sources &) { return moveToTrash(folder); });
}

void Shelving::reorder(LevelPack pack, const Sources &levels, int place)
{
    const auto stays = [&levels](const LevelSource &level) { return !levels.contains(level); };
    const auto middle = pack.levels.begin() + std::clamp<qsizetype>(place, 0, pack.levels.size());
    std::stable_partition(pack.levels.begin(), middle, stays);
    std::stable_partition(middle, pack.levels.end(), std::not_fn(stays));
    // At once, since the next key goes by the new order.
    if (const Failure error = PackFolders::store(pack))
        showWarning(m_page->window(), tr("The pack could not be changed."), describe(*error));
    emit changed(pack.id, levels);
}

void Shelving::move(const Sources &levels, const QString &folder)
{
    change(folder, [folders = m_folders, levels, folder](Sources &done) -> Failure {
        for (const LevelSource &level : levels) {
            if (Failure error = note(folders.move(level, folder), done))
                return error;
        }
        return std::nullopt;
    });
}

void Shelving::add(const Sources &levels, const QString &folder)
{
    change(folder, [folders = m_folders, levels, folder](Sources &done) -> Failure {
        for (const LevelSource &level : levels) {
            const bool isLoose =
                folders.packOf(level).kind == LevelPack::Kind::Loose && loadLevel(level);
            if (Failure error = isLoose ? note(folders.move(level, folder), done)
                                        : copyInto(folders, level, folder, done))
                return error;
        }
        // With all of them selected, the next drag would move them all.
        done = done.mid(0, 1);
        return std::nullopt;
    });
}

void Shelving::duplicate(const LevelChoice &choice)
{
    Level copy = choice.level;
    copy.name = tr("%1 (copy)").arg(limited(choice.title(), maxNameLength - 20));
    change(choice.pack.id, [folders = m_folders, copy, choice](Sources &done) {
        return note(folders.add(choice.pack.id, copy, choice.pack.hasReceived(choice.source)),
                    done);
    });
}

void Shelving::rename(const LevelChoice &choice)
{
    bool isAccepted = false;
    const QString name = QInputDialog::getText(m_page->window(), tr("Rename"), tr("&Name:"),
                                               QLineEdit::Normal, choice.title(), &isAccepted)
                             .trimmed();
    if (!isAccepted || name.isEmpty() || name == choice.level.name)
        return;
    change(choice.pack.id, [source = choice.source, name](Sources &done) -> Failure {
        Read<LevelFile> file = loadLevel(source);
        if (!file)
            return file.error();
        // Writing it would drop its comments or its format, so that text is kept beside it.
        if ((file->hasComments || file->isImport)
            && !QFile::copy(source.path(), unusedPath(QFileInfo(source.path()).path(),
                                                      file->level.name, QLatin1String(".txt"))))
            return FileError{FileError::Code::IsImportedFile};
        file->level.name = limited(name, maxNameLength);
        done.append(source);
        return saveLevel(source.path(), file->level);
    });
}

void Shelving::trash(const QList<LevelEntry> &entries, const LevelSource &beside)
{
    const int count = static_cast<int>(entries.size());
    if (!mayTrash(count == 1 ? tr("Move “%1” to the trash?").arg(entries.first().choice.title())
                             : tr("Move %Ln level(s) to the trash?", nullptr, count),
                  {}))
        return;
    change(entries.first().choice.pack.id, [entries, beside](Sources &done) -> Failure {
        done.append(beside);
        for (const LevelEntry &entry : entries) {
            if (Failure error = moveToTrash(entry.choice.source.path()))
                return error;
        }
        return std::nullopt;
    });
}

void Shelving::change(const QString &folder, const std::function<Failure(Sources &)> &work)
{
    // Not through Background, which would drop a change that had not begun when the page is left.
    m_writer.start([this, folder, work] {
        Sources done;
        const Failure error = work(done);
        QMetaObject::invokeMethod(this, [this, folder, done, error] {
            emit changed(folder, done);
            if (error)
                showWarning(m_page->window(), tr("The pack could not be changed."),
                            describe(*error));
        });
    });
}

bool Shelving::mayTrash(const QString &question, const QString &details) const
{
    return ask(m_page->window(), question, details,
               {{tr("Move to &Trash"), QMessageBox::AcceptRole},
                {tr("Cancel"), QMessageBox::RejectRole}})
           == QMessageBox::AcceptRole;
}

Failure Shelving::moveToTrash(const QString &path)
{
    if (QFile::moveToTrash(path))
        return std::nullopt;
    return FileError{.code = FileError::Code::CannotTrash, .found = QDir::toNativeSeparators(path)};
}

} // namespace beansnake

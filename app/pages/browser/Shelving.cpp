#include "app/pages/browser/Shelving.h"

#include "core/formats/PackFiller.h"
#include "core/io/SafeFile.h"
#include "core/sharing/PackDialog.h"
#include "core/ui/Messages.h"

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

/// Until one fails or the user cancels.
Failure forEachOf(const QList<LevelSource> &levels, const GoOn &goOn,
                  const std::function<Failure(const LevelSource &)> &act)
{
    for (qsizetype done = 0; done < levels.size() && goOn(done); ++done) {
        if (Failure error = act(levels[done]))
            return error;
    }
    return std::nullopt;
}

Failure copyInto(PackFiller &filler, const LevelSource &source)
{
    const Read<QList<Content>> contents = loadContents(source);
    if (!contents)
        return contents.error();
    const auto *file = std::get_if<PackFile>(&contents->first());
    if (file != nullptr && !file->badLevels.isEmpty())
        return file->badLevels.first().error;
    const bool isReceived =
        source.kind == LevelSource::Kind::Builtin || filler.packOf(source).hasReceived(source);
    for (Level level : file != nullptr ? file->pack.levels : QList{levelIn(contents->first())}) {
        const LevelChoice choice{level, source};
        level.name = limited(choice.title(), maxNameLength);
        level.description = choice.description();
        if (Failure error = filler.add(level, isReceived))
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
                 tr("Its %Ln level(s) go with it.", nullptr, PackFolders::countWithin(pack.id))))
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
    const GoOn goOn = showProgress(m_page->window(), tr("Moving the levels…"), levels.size());
    change(folder, [folders = m_folders, levels, folder, goOn](Sources &done) {
        PackFiller filler(folders, folder);
        Failure error =
            filler.finish(forEachOf(levels, goOn, std::bind_front(&PackFiller::move, &filler)));
        done = filler.placed();
        return error;
    });
}

void Shelving::add(const Sources &levels, const QString &folder)
{
    const GoOn goOn = showProgress(m_page->window(), tr("Adding the levels…"), levels.size());
    change(
        folder,
        [folders = m_folders, levels, folder, goOn](Sources &done) {
            PackFiller filler(folders, folder);
            Failure error =
                filler.finish(forEachOf(levels, goOn, [&filler](const LevelSource &level) {
                    return filler.packOf(level).kind == LevelPack::Kind::Loose && loadLevel(level)
                               ? filler.move(level)
                               : copyInto(filler, level);
                }));
            done = filler.placed();
            return error;
        },
        1); // with all of them selected, the next drag would move them all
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
        if (const Read<QString> copy =
                file->hasComments || file->isImport ? keepAsText(source.path()) : QString();
            !copy)
            return copy.error();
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
    Sources levels;
    for (const LevelEntry &entry : entries)
        levels.append(entry.choice.source);
    const GoOn goOn = showProgress(m_page->window(), tr("Moving the levels…"), count);
    change(entries.last().choice.pack.id, [levels, beside, goOn](Sources &done) {
        done.append(beside);
        return forEachOf(levels, goOn,
                         [](const LevelSource &level) { return moveToTrash(level.path()); });
    });
}

void Shelving::change(const QString &folder, const std::function<Failure(Sources &)> &work,
                      qsizetype mostSelected)
{
    // Not through Background, which would drop a change that had not begun when the page is left.
    m_writer.start([this, folder, work, mostSelected] {
        Sources done;
        const Failure error = work(done);
        const LevelPack last = m_folders.packOf(done.value(done.size() - 1));
        done = done.mid(0, mostSelected);
        QMetaObject::invokeMethod(this, [this, folder, done, error, last] {
            emit changed(folder, done);
            if (last.hasOrder() && last.id != folder)
                showToast(
                    m_page->window(),
                    tr("A pack holds %L1 levels, so the rest went on in further packs, up to “%2”.")
                        .arg(packSizeRange.max)
                        .arg(last.title()));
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

} // namespace beansnake

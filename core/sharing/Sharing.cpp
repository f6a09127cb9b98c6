#include "core/sharing/Sharing.h"

#include "core/art/board/LevelPicture.h"
#include "core/formats/LevelFile.h"
#include "core/formats/code/ShareCode.h"
#include "core/formats/json/ContentCauses.h"
#include "core/formats/text/TextCauses.h"
#include "core/io/Background.h"
#include "core/io/FileNames.h"
#include "core/io/SafeFile.h"
#include "core/solver/Flaws.h"
#include "core/solver/search/SolveOptions.h"
#include "core/ui/Messages.h"
#include "core/ui/UnseenInput.h"

#include <QBuffer>
#include <QDir>
#include <QProgressDialog>
#include <QStandardPaths>

namespace beansnake {

namespace {

QByteArray pngOf(const Level &level, const Theme &theme)
{
    constexpr int longSidePixels = 1'600;
    const int cellSize =
        std::clamp(longSidePixels / std::max(level.map.width(), level.map.height()), 8, 64);
    QBuffer buffer;
    levelPicture(level, theme, cellSize, theme.in(level.scenery()).backdrop).save(&buffer, "PNG");
    return buffer.data();
}

QString suggestedPath(QStandardPaths::StandardLocation place, const QString &title,
                      QLatin1String suffix)
{
    const QDir folder(QStandardPaths::writableLocation(place));
    return (folder.exists() ? folder : QDir::home()).filePath(safeFileName(title) + suffix);
}

} // namespace

void Sharing::copyAsCode(QWidget *window, const Level &level)
{
    check(
        window, 1, [level] { return Checked{{.levels = {level}}}; },
        [window](const Pack &pack) { copy(window, pack.levels.first()); });
}

void Sharing::sendPack(QWidget *window, const LevelPack &pack, Form form)
{
    if (!packSizeRange.contains(pack.levels.size())) {
        showWarning(
            window, tr("This pack cannot be sent."),
            tr("A pack holds 1 to %1 levels.").arg(packSizeRange.max)
                + (pack.levels.isEmpty()
                       ? QString()
                       : u'\n' + tr("To divide it, select them all and move them to a new pack.")));
        return;
    }
    const auto gather = [pack] {
        Checked checked{{static_cast<const PackTexts &>(pack)}};
        for (const LevelSource &source : pack.levels) {
            if (Read<LevelFile> file = loadLevel(source)) {
                file->level.name = limited(displayName(file->level, source), maxNameLength);
                checked.pack.levels.append(file->level);
            } else {
                checked.warnings.append(
                    tr("“%1” is left out. %2").arg(source.shortName(), describe(file.error())));
            }
        }
        return checked;
    };
    check(window, static_cast<int>(pack.levels.size()), gather,
          [window, form](const Pack &checked) {
              if (form == Form::Code)
                  copy(window, checked);
              else
                  exportPack(window, checked);
          });
}

void Sharing::copyChallenge(QWidget *window, Replay run, const QString &lineAbove)
{
    run.level.solution.clear();
    copy(window, run, lineAbove);
}

void Sharing::check(QWidget *window, int count, const std::function<Checked()> &gather,
                    const std::function<void(const Pack &)> &send)
{
    constexpr int patienceMs = 400;
    constexpr int mostLines = 8;
    auto *progress =
        new QProgressDialog(tr("Checking that it can be won…"), tr("Cancel"), 0, count, window);
    progress->setWindowTitle(tr("Send"));
    progress->setMinimumDuration(patienceMs);
    progress->setValue(0);

    const auto work = [gather, progress](const Background::Job &job) {
        Checked checked = gather();
        const auto goOn = [&, shown = 0](int done) mutable {
            if (std::exchange(shown, done) != done)
                job.report([progress, done] { progress->setValue(done); });
            return !job.isStopped();
        };
        for (const Flaw &flaw : findFlaws(checked.pack.levels, defaultBudget, goOn)) {
            const QString &name = checked.pack.levels[flaw.number - 1].name;
            checked.warnings.append(name.isEmpty() ? describe(flaw)
                                                   : tr("“%1”: %2").arg(name, describe(flaw)));
        }
        return checked;
    };
    const auto finish = [window, progress, send](const Checked &checked) {
        progress->reset();
        progress->deleteLater();
        QStringList lines = checked.warnings.mid(0, mostLines);
        if (const auto more = static_cast<int>(checked.warnings.size() - lines.size()); more > 0)
            lines.append(tr("And %Ln more.", nullptr, more));
        if (checked.pack.levels.isEmpty())
            showWarning(window, tr("This pack cannot be sent."), lines.join(u'\n'));
        else if (lines.isEmpty()
                 || confirm(window, tr("Not all of it can be played to a win."), lines.join(u'\n'),
                            tr("&Send Anyway")))
            send(checked.pack);
    };
    Background *checking = runOnce(window, work, finish);
    QObject::connect(progress, &QProgressDialog::canceled, checking, [checking, progress] {
        checking->cancel();
        checking->deleteLater();
        progress->deleteLater();
    });
}

void Sharing::copy(QWidget *window, const Shareable &thing, const QString &lineAbove)
{
    const auto finish = [window, lineAbove,
                         isRun = std::holds_alternative<Replay>(thing)](const Read<QString> &code) {
        if (!code) {
            showWarning(window, tr("It does not fit into a code."), describe(code.error()));
            return;
        }
        const int size = static_cast<int>(code->size());
        if (!copyToClipboard(window, lineAbove.isEmpty() ? *code : lineAbove + u'\n' + *code))
            return;
        showToast(
            window,
            isRun ? tr("Your challenge is copied (%Ln character(s)). Send it to a friend to race.",
                       nullptr, size)
                  : tr("The code is copied (%Ln character(s)). Paste it into any message.", nullptr,
                       size));
    };
    runOnce(
        window, [thing](const auto &) { return shareCodeOf(thing); }, finish);
}

void Sharing::exportPack(QWidget *window, const Pack &pack)
{
    const QString path =
        askForSavePath(window, tr("Save Pack"),
                       suggestedPath(QStandardPaths::DocumentsLocation, pack.name, packSuffix),
                       tr("Packs (*.pack.json)"), packSuffix);
    if (path.isEmpty())
        return;
    runOnce(
        window, [path, pack](const auto &) { return savePack(path, pack); },
        [window, path](const std::optional<FileError> &error) {
            if (error)
                showWarning(window, tr("The pack could not be saved."), describe(*error));
            else
                showToast(window, tr("The pack is saved as “%1”.").arg(QFileInfo(path).fileName()));
        });
}

void Sharing::exportPicture(QWidget *window, const Level &level, const Theme &theme,
                            const QString &title)
{
    const QString path = askForSavePath(
        window, tr("Export Picture"),
        suggestedPath(QStandardPaths::PicturesLocation, title, QLatin1String(".png")),
        tr("PNG pictures (*.png)"), QLatin1String(".png"));
    if (path.isEmpty())
        return;
    runOnce(
        window, [=](const auto &) { return writeFile(path, pngOf(level, theme)); },
        [window, path](const std::optional<FileError> &error) {
            if (error)
                showWarning(window, tr("The picture could not be saved."), describe(*error));
            else
                showToast(window,
                          tr("The picture is saved as “%1”.").arg(QFileInfo(path).fileName()));
        });
}

void Sharing::refusePasted(QWidget *window, const FileError &error)
{
    if (error.code == cause::empty)
        showToast(window, tr("There is no text to paste. Copy a share code first."));
    else if (error.code == cause::unknownFormat)
        showToast(window, describe(error));
    else
        showWarning(window, tr("The text cannot be opened as a level."), describe(error));
}

QString Sharing::levelFilter()
{
    return tr("Levels") + " (*.json *.gnl *.nsnake *.txt);;" + tr("All files") + " (*)";
}

} // namespace beansnake

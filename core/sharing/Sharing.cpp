#include "core/sharing/Sharing.h"

#include "core/formats/LevelFile.h"
#include "core/formats/code/ShareCode.h"
#include "core/formats/json/ContentCauses.h"
#include "core/formats/text/TextCauses.h"
#include "core/io/FileNames.h"
#include "core/io/SafeFile.h"
#include "core/media/Film.h"
#include "core/media/WebPage.h"
#include "core/sharing/GifDialog.h"
#include "core/solver/Flaws.h"
#include "core/solver/KnownWin.h"
#include "core/ui/Messages.h"
#include "core/ui/UnseenInput.h"

#include <QDir>
#include <QProgressDialog>

namespace beansnake {

namespace {

Read<QImage> posterOf(const Level &level, const Theme &theme, const QString &title,
                      const GoOn &goOn)
{
    const Solution win = knownWin(level, {.shouldStop = [&](qint64) { return !goOn(0); }});
    return goOn(0) ? Poster::of(level, theme, title, static_cast<int>(win.moves.size()))
                   : FileError{cause::cancelled};
}

} // namespace

Sharing::Sharing(QWidget *window, const Theme &theme, const QString &sender)
    : m_window(window)
    , m_theme(theme)
    , m_sender(sender)
{
}

void Sharing::copyLevel(const Level &level, const QString &title) const
{
    const QString name = from(level.author);
    const QString what = name.isEmpty() ? tr("“%1”, a Beansnake level.").arg(title)
                                        : tr("“%1”, a Beansnake level from %2.").arg(title, name);
    check(
        1, [level] { return Checked{{.levels = {level}}}; },
        [*this, what](const Pack &pack) { copy(pack.levels.first(), what); });
}

void Sharing::exportPage(const Level &level, const QString &title) const
{
    const WebPage page(level, title);
    check(
        1,
        [level, page] {
            return Checked{{.levels = {level}}, {}, page.refusals()};
        },
        [*this, page, title](const Pack &) { savePage(page, title, 1); });
}

void Sharing::sendPack(const LevelPack &pack, Form form) const
{
    if (!packSizeRange.contains(pack.levels.size())) {
        showWarning(
            m_window, tr("This pack cannot be sent."),
            tr("A pack holds 1 to %1 levels.").arg(packSizeRange.max)
                + (pack.levels.isEmpty()
                       ? QString()
                       : u'\n' + tr("To divide it, select them all and move them to a new pack.")));
        return;
    }
    const auto gather = [pack, form] {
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
        if (pack.kind == LevelPack::Kind::Builtin)
            checked.pack.name = pack.title();
        if (form == Form::Page)
            checked.refusals = WebPage(checked.pack, {}).refusals();
        return checked;
    };
    const auto send = [*this, form, title = pack.title()](const Pack &checked) {
        const QString name = from(checked.author);
        if (form == Form::Page)
            savePage({checked, title}, title, checked.levels.size());
        else if (form == Form::File)
            save({tr("Save Pack"), tr("Packs (*.pack.json)"), packSuffix,
                  QStandardPaths::DocumentsLocation},
                 title, 1, [checked](const GoOn &) -> Read<QByteArray> {
                     if (const auto error = oversizeOf(checked))
                         return *error;
                     return toJson(checked).toUtf8();
                 });
        else
            copy(checked, name.isEmpty()
                              ? tr("“%1”, a pack of Beansnake levels.").arg(title)
                              : tr("“%1”, a pack of Beansnake levels from %2.").arg(title, name));
    };
    check(static_cast<int>(pack.levels.size()), gather, send);
}

void Sharing::copyChallenge(const Replay &run, const QString &title, const QString &lineAbove) const
{
    const QString name = from(run.player);
    copy(toSend(run),
         name.isEmpty() ? tr("A Beansnake challenge on “%1”.").arg(title)
                        : tr("A Beansnake challenge on “%1” from %2.").arg(title, name),
         lineAbove);
}

void Sharing::copyPosition(const Replay &run, const QString &title) const
{
    const QString name = from(run.player);
    copy(toSend(run),
         name.isEmpty() ? tr("A position in the Beansnake puzzle “%1”.").arg(title)
                        : tr("A position in the Beansnake puzzle “%1” from %2.").arg(title, name));
}

void Sharing::copyPicture(const Level &level, const QString &title) const
{
    const GoOn goOn = showProgress(m_window, tr("Drawing…"), 1);
    runOnce(
        m_window,
        [=, theme = m_theme](const Background::Job &job) {
            return posterOf(level, theme, title,
                            [&](qsizetype done) { return goOn(done) && !job.isStopped(); });
        },
        [window = m_window](const Read<QImage> &picture) {
            if (!picture && picture.error().code != cause::cancelled)
                showWarning(window, tr("It does not fit into a code."), describe(picture.error()));
            else if (picture && copyToClipboard(window, *picture))
                showToast(window, tr("The picture is copied. Paste it into any message."));
        });
}

void Sharing::exportPicture(const Level &level, const QString &title) const
{
    save({tr("Export Picture"), tr("PNG pictures (*.png)"), QLatin1String(".png"),
          QStandardPaths::PicturesLocation},
         title, 1, [level, theme = m_theme, title](const GoOn &goOn) {
             const Read<QImage> picture = posterOf(level, theme, title, goOn);
             return picture ? Read<QByteArray>(pngOf(*picture)) : picture.error();
         });
}

void Sharing::exportGif(const Playback &run, const QString &title) const
{
    auto *dialog = new GifDialog(run, m_theme, title, m_window);
    // Queued, so that it has closed before the next dialog opens.
    QObject::connect(
        dialog, &GifDialog::chosen, m_window,
        [*this, run, title](int first, int last) {
            save({tr("Save as GIF"), tr("GIF animations (*.gif)"), QLatin1String(".gif"),
                  QStandardPaths::PicturesLocation},
                 title, Film::wholeWork, [=, theme = m_theme](const GoOn &goOn) {
                     return Film(run, theme, title).gif({first, last}, goOn);
                 });
        },
        Qt::QueuedConnection);
    showDialog(dialog);
}

void Sharing::check(int count, const std::function<Checked()> &gather,
                    const std::function<void(const Pack &)> &send) const
{
    QWidget *window = m_window;
    constexpr int patienceMs = 400;
    constexpr int mostLines = 8;
    auto *progress =
        new QProgressDialog(tr("Checking that it can be won…"), tr("Cancel"), 0, count, window);
    progress->setWindowTitle(tr("Send"));
    progress->setMinimumDuration(patienceMs);
    progress->setValue(0);

    const auto work = [gather, progress](const Background::Job &job) {
        Checked checked = gather();
        const QList<Level> levels =
            checked.refusals.isEmpty() ? checked.pack.levels : QList<Level>();
        const auto goOn = [&, shown = 0](int done) mutable {
            if (std::exchange(shown, done) != done)
                job.report([progress, done] { progress->setValue(done); });
            return !job.isStopped();
        };
        for (const Flaw &flaw : findFlaws(levels, defaultBudget, goOn)) {
            const QString &name = checked.pack.levels[flaw.number - 1].name;
            checked.warnings.append(name.isEmpty() ? describe(flaw)
                                                   : tr("“%1”: %2").arg(name, describe(flaw)));
        }
        return checked;
    };
    const auto finish = [window, progress, send](const Checked &checked) {
        progress->reset();
        progress->deleteLater();
        const QStringList all = checked.refusals + checked.warnings;
        QStringList lines = all.mid(0, mostLines);
        if (const auto more = static_cast<int>(all.size() - lines.size()); more > 0)
            lines.append(tr("And %Ln more.", nullptr, more));
        if (checked.pack.levels.isEmpty())
            showWarning(window, tr("This pack cannot be sent."), lines.join(u'\n'));
        else if (!checked.refusals.isEmpty())
            showWarning(window, tr("This cannot become a web page."), lines.join(u'\n'));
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

void Sharing::copy(const Shareable &thing, const QString &what, const QString &lineAbove) const
{
    const auto finish = [window = m_window, what, lineAbove](const Read<QString> &code) {
        if (!code) {
            showWarning(window, tr("It does not fit into a code."), describe(code.error()));
            return;
        }
        QStringList lines{lineAbove,
                          what.simplified() + u' '
                              + tr("Copy this message, and press Ctrl+V in Beansnake."),
                          *code};
        lines.removeAll(QString());
        const QString message = lines.join(u'\n');
        if (copyToClipboard(window, message))
            showToast(window,
                      tr("The message is copied (%Ln character(s)). Paste it into any chat.",
                         nullptr, static_cast<int>(message.size())));
    };
    runOnce(
        m_window, [thing](const auto &) { return shareCodeOf(thing); }, finish);
}

void Sharing::savePage(const WebPage &page, const QString &title, qsizetype levelCount) const
{
    save({tr("Export as Web Page"), tr("Web pages (*.html)"), QLatin1String(".html"),
          QStandardPaths::DocumentsLocation},
         title, levelCount,
         [page, theme = m_theme](const GoOn &goOn) { return page.html(theme, goOn); });
}

void Sharing::save(const FileKind &kind, const QString &title, qsizetype parts,
                   const Make &make) const
{
    const QDir usual(QStandardPaths::writableLocation(kind.place));
    const QString suggested =
        (usual.exists() ? usual : QDir::home()).filePath(safeFileName(title) + kind.suffix);
    const QString path =
        askForSavePath(m_window, kind.dialogTitle, suggested, kind.filter, kind.suffix);
    if (path.isEmpty())
        return;
    const QString name = QFileInfo(path).fileName();
    const GoOn goOn = showProgress(m_window, tr("Making the file…"), parts);
    runOnce(
        m_window,
        [=](const Background::Job &job) {
            const Read<QByteArray> bytes =
                make([&](qsizetype done) { return goOn(done) && !job.isStopped(); });
            return bytes ? writeFile(path, *bytes) : bytes.error();
        },
        [window = m_window, name](const std::optional<FileError> &error) {
            if (!error)
                showToast(window, tr("“%1” is saved.").arg(name));
            else if (error->code != cause::cancelled)
                showWarning(window, tr("“%1” could not be saved.").arg(name), describe(*error));
        });
}

Replay Sharing::toSend(Replay run) const
{
    run.level.solution.clear();
    run.player = limited(from(run.player), maxNameLength);
    return run;
}

QString Sharing::from(const QString &author) const
{
    return (author.trimmed().isEmpty() ? m_sender : author).trimmed();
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
    return tr("Levels") + " (*.json *.html *.png *.gnl *.nsnake *.txt);;" + tr("All files")
           + " (*)";
}

} // namespace beansnake

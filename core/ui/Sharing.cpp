#include "core/ui/Sharing.h"

#include "core/art/LevelPicture.h"
#include "core/formats/code/ShareCode.h"
#include "core/io/Background.h"
#include "core/io/FileNames.h"
#include "core/io/SafeFile.h"
#include "core/ui/Messages.h"

#include <QBuffer>
#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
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

/// On its own, since one export must not replace another.
template <typename Work, typename Finish>
void runOnce(QWidget *window, Work work, Finish finish)
{
    auto *background = new Background(window);
    background->start(work, [background, finish](const auto &result) {
        background->deleteLater();
        finish(result);
    });
}

} // namespace

void Sharing::copyAsCode(QWidget *window, const Level &level)
{
    runOnce(
        window, [level](const auto &) { return shareCodeOf(level); },
        [window](const Read<QString> &code) {
            if (!code) {
                showWarning(window, tr("The level does not fit into a code."),
                            describe(code.error()));
                return;
            }
            QGuiApplication::clipboard()->setText(*code);
            showToast(
                window,
                tr("The level's code is copied (%Ln character(s)). Paste it into any message.",
                   nullptr, static_cast<int>(code->size())));
        });
}

void Sharing::exportPicture(QWidget *window, const Level &level, const Theme &theme,
                            const QString &title)
{
    const QDir pictures(QStandardPaths::writableLocation(QStandardPaths::PicturesLocation));
    const QString path = askForSavePath(
        window, tr("Export Picture"),
        (pictures.exists() ? pictures : QDir::home()).filePath(safeFileName(title) + ".png"),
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
    if (error.code == FileError::Code::Empty)
        showToast(window, tr("There is no text to paste. Copy a share code first."));
    else if (error.code == FileError::Code::UnknownFormat)
        showToast(window, describe(error));
    else
        showWarning(window, tr("The text cannot be opened as a level."), describe(error));
}

QString Sharing::levelFilter()
{
    return tr("Levels") + " (*.json *.gnl *.nsnake *.txt);;" + tr("All files") + " (*)";
}

} // namespace beansnake

#include "core/sharing/FileDrop.h"

#include "core/formats/Carrier.h"
#include "core/ui/Messages.h"

#include <QClipboard>
#include <QDropEvent>
#include <QGuiApplication>
#include <QImage>
#include <QMimeData>
#include <QWidget>

namespace beansnake {

namespace {

Read<QString> codeInPicture(const QMimeData &mime)
{
    if (const QByteArray png = mime.data("image/png"); !png.isEmpty())
        return carriedIn(png).code;
    const QString code = mime.imageData().value<QImage>().text(pictureCodeKey);
    return code.isEmpty() ? Read<QString>(FileError{cause::plainPicture}) : code;
}

} // namespace

FileDrop::FileDrop(QWidget *window)
    : QObject(window)
{
    window->setAcceptDrops(true);
    window->installEventFilter(this);
}

void FileDrop::paste()
{
    take(QGuiApplication::clipboard()->mimeData());
}

bool FileDrop::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
        return false;
    auto *drop = static_cast<QDropEvent *>(event);
    if (!drop->mimeData()->hasText() && !drop->mimeData()->hasImage())
        return false;

    // Never a move, after which the other program would delete the file.
    drop->setDropAction(Qt::CopyAction);
    drop->accept();
    if (event->type() == QEvent::Drop)
        take(drop->mimeData());
    return true;
}

void FileDrop::take(const QMimeData *mime)
{
    const QString path = mime != nullptr ? mime->urls().value(0).toLocalFile() : QString();
    QString text = mime != nullptr ? mime->text() : QString();
    // A browser adds a picture's address to it, and a word processor a picture to its text.
    if (mime != nullptr && mime->hasImage() && path.isEmpty()) {
        const Read<QString> code = codeInPicture(*mime);
        if (!code && (text.isEmpty() || mime->hasUrls())) {
            showToast(qobject_cast<QWidget *>(parent()), describe(code.error()));
            return;
        }
        text = code ? *code : text;
    }
    // Queued, so that a question to the user does not hold up the program that it came from.
    QMetaObject::invokeMethod(
        this,
        [this, path, text] {
            emit dropped(path.isEmpty() ? LevelSource::text(text) : LevelSource::file(path));
        },
        Qt::QueuedConnection);
}

} // namespace beansnake

#include "core/sharing/FileDrop.h"

#include <QClipboard>
#include <QDropEvent>
#include <QGuiApplication>
#include <QMimeData>
#include <QWidget>

namespace beansnake {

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
    if (!drop->mimeData()->hasText())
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
    const QString text = mime != nullptr ? mime->text() : QString();
    // Queued, so that a question to the user does not hold up the program that it came from.
    QMetaObject::invokeMethod(
        this,
        [this, path, text] {
            emit dropped(path.isEmpty() ? LevelSource::text(text) : LevelSource::file(path));
        },
        Qt::QueuedConnection);
}

} // namespace beansnake

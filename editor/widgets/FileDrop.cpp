#include "editor/widgets/FileDrop.h"

#include <QDropEvent>
#include <QMimeData>
#include <QWidget>

namespace beansnake {

FileDrop::FileDrop(QWidget *window)
    : QObject(window)
{
    window->setAcceptDrops(true);
    window->installEventFilter(this);
}

bool FileDrop::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
        return false;
    auto *drop = static_cast<QDropEvent *>(event);
    const QString path = drop->mimeData()->urls().value(0).toLocalFile();
    if (path.isEmpty())
        return false;
    // Never a move, after which the other program would delete the file.
    drop->setDropAction(Qt::CopyAction);
    drop->accept();
    // Queued, so that a question to the user does not hold up the program that it came from.
    if (event->type() == QEvent::Drop)
        QMetaObject::invokeMethod(
            this, [this, path] { emit dropped(path); }, Qt::QueuedConnection);
    return true;
}

} // namespace beansnake

#include "app/shell/StorageNotices.h"

#include "app/settings/Settings.h"
#include "app/store/DataFolder.h"
#include "core/ui/Messages.h"

#include <QApplication>
#include <QDir>
#include <QMainWindow>

namespace beansnake {

namespace {

// None is active yet just after the start.
QWidget *frontWindow()
{
    QWidget *front = nullptr;
    for (QWidget *window : QApplication::topLevelWidgets()) {
        if (qobject_cast<QMainWindow *>(window) != nullptr && window->isVisible()
            && (front == nullptr || window->isActiveWindow()))
            front = window;
    }
    return front;
}

} // namespace

StorageNotices::StorageNotices(const Settings &settings, const DataFolder &folder)
{
    const auto warning = [](const char *headline) {
        return [headline](const QString &path) {
            if (QWidget *window = frontWindow())
                showWarning(window, tr(headline), QDir::toNativeSeparators(path));
        };
    };
    // Queued, so that a dialog whose OK caused it has closed.
    connect(&settings, &Settings::saveFailed, this,
            warning(QT_TR_NOOP(
                "Your settings cannot be saved, so they will only last until you quit.")),
            Qt::QueuedConnection);
    connect(
        &folder, &DataFolder::failed, this,
        warning(QT_TR_NOOP(
            "Your scores and replays cannot be saved, so they will only last until you quit.")));

    const auto damaged = warning(QT_TR_NOOP(
        "This file was damaged. It is kept with “.bad” added to its name, and a new one takes its place."));
    connect(&settings, &Settings::damaged, this, damaged);
    connect(&folder, &DataFolder::damaged, this, damaged);
}

} // namespace beansnake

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

StorageNotices::StorageNotices(Settings &settings, const DataFolder &folder)
{
    const auto warn = [](const char *headline, const QString &path) {
        if (QWidget *window = frontWindow())
            showWarning(window, tr(headline), QDir::toNativeSeparators(path));
    };
    const auto tell = [warn](Mishap mishap, const QString &path) {
        constexpr std::array headlines{
            QT_TR_NOOP(
                "Your scores and replays cannot be saved just now. Beansnake keeps trying until you quit."),
            QT_TR_NOOP(
                "Your game cannot be saved just now. Beansnake keeps trying until you quit."),
            QT_TR_NOOP(
                "This file was damaged. It is kept with “.bad” added to its name, and a new one takes its place."),
            QT_TR_NOOP("This file is from a newer Beansnake, so it is left as it is.")};
        warn(headlines[static_cast<int>(mishap)], path);
    };
    connect(&folder, &DataFolder::mishap, this, tell);
    connect(&settings.file(), &SettingsFile::damaged, this,
            [tell](const QString &path) { tell(Mishap::SetAside, path); });
    // Queued, so that a dialog whose OK caused it has closed.
    connect(
        &settings.file(), &SettingsFile::saveFailed, this,
        [warn](const QString &path) {
            warn(
                QT_TR_NOOP(
                    "Your settings cannot be saved just now. Beansnake keeps trying until you quit."),
                path);
        },
        Qt::QueuedConnection);
}

} // namespace beansnake

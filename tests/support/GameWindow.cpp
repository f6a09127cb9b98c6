#include "tests/support/GameWindow.h"

#include "app/pages/solo/LedDisplay.h"
#include "app/shell/Desktop.h"
#include "core/art/board/Rim.h"
#include "tests/support/TestLevels.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QGroupBox>
#include <QLabel>
#include <QListView>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>
#include <QSignalSpy>
#include <QTest>
#include <QThreadPool>

namespace beansnake {

GameWindow::GameWindow(const QString &languageCode)
    : settings(folder.filePath("settings.ini"))
    , data(folder.filePath("data"))
{
    settings.overridePreferences({.language = languageCode});
    followSettings(settings, language, sounds);
    reopen();
}

void GameWindow::reopen()
{
    if (window)
        window->close();
    window.reset();
    solo.reset();
    solo = std::make_unique<SoloPlay>(settings, data, 1);
    window = std::make_unique<MainWindow>(*solo, settings, data, sounds);
    window->resize(1000, 640);
    window->show();
    activate();
}

void GameWindow::open(const QString &rows, const QString &keys)
{
    QSignalSpy changed(solo.get(), &SoloPlay::sessionChanged);
    window->open(
        LevelSource::file(createFile(folder.filePath("level.json"), levelJson(rows, keys))));
    if (!changed.wait(20'000) || !QTest::qWaitFor([this] { return !solo->isReopening(); }, 20'000))
        qFatal("The level did not open");
}

void GameWindow::press(std::initializer_list<Qt::Key> keys, Qt::KeyboardModifiers modifiers)
{
    for (const Qt::Key key : keys)
        QTest::keyClick(QApplication::focusWidget(), key, modifiers);
}

void GameWindow::choose(const QString &text)
{
    constexpr int mostSteps = 10;
    for (int step = 0; QApplication::focusWidget()->property("text") != text; ++step) {
        if (step == 4 * mostSteps)
            qFatal("The arrow keys do not reach %s", qPrintable(text));
        press({step == 2 * mostSteps       ? Key_Down
               : step / mostSteps % 2 == 0 ? Key_Left
                                           : Key_Right});
    }
    press({Key_Return});
}

void GameWindow::paste(const QString &text) const
{
    QGuiApplication::clipboard()->setText(text);
    trigger("pasteCode");
    settle();
}

QStringList GameWindow::titles() const
{
    const auto *tiles = visibleChild<QListView>(*window, "tiles");
    QStringList list;
    for (int row = 0; tiles != nullptr && row < tiles->model()->rowCount(); ++row)
        list.append(tiles->model()->index(row, 0).data().toString());
    return list;
}

void GameWindow::click(const char *name) const
{
    // Some show only once a level has been read in the background.
    const auto button = [&] { return visibleChild<QPushButton>(*window, name); };
    if (!QTest::qWaitFor([&] { return button() != nullptr; }))
        qFatal("There is no button %s", name);
    button()->click();
    settle();
}

void GameWindow::share(const char *way) const
{
    auto *menu = visibleChild<QMenu>(*window, "shareMenu");
    auto *action = menu != nullptr ? menu->findChild<QAction *>(way) : nullptr;
    if (action == nullptr)
        qFatal("The Share menu does not offer %s", way);
    menu->close();
    action->trigger();
    QCoreApplication::processEvents();
    settle();
}

void GameWindow::tick(int count) const
{
    for (int index = 0; index < count; ++index)
        model().tick();
}

void GameWindow::trigger(const char *action) const
{
    window->findChild<QAction *>(action)->trigger();
}

void GameWindow::activate() const
{
    window->activateWindow();
    if (!QTest::qWaitForWindowActive(window.get()))
        qFatal("The window did not become active");
}

int GameWindow::display() const
{
    return visibleChild<LedDisplay>(*window)->text().toInt();
}

void GameWindow::askForHint() const
{
    press({Key_H});
    QTRY_VERIFY_WITH_TIMEOUT(session().advisor().hint() != Advisor::Hint::Thinking, 60'000);
}

QString GameWindow::label(const char *name) const
{
    const QLabel *found = visibleChild<QLabel>(*window, name);
    return found != nullptr ? found->text() : QString();
}

void letTimePass(GameModel &model, qint64 ms)
{
    model.setClock([then = model.nowMs() + ms] { return then; });
}

void settle()
{
    struct Deliveries : QObject
    {
        bool eventFilter(QObject * /*watched*/, QEvent *event) override
        {
            any = any || event->type() == QEvent::FutureCallOut || event->type() == QEvent::MetaCall
                  || event->type() == QEvent::DeferredDelete;
            return false;
        }
        bool any = true;
    } deliveries;
    QCoreApplication::instance()->installEventFilter(&deliveries);
    // Whatever arrives may start more work.
    while (std::exchange(deliveries.any, false)) {
        QThreadPool::globalInstance()->waitForDone();
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

QStringList allTexts(const QWidget &window)
{
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    for (QMenu *menu : window.findChildren<QMenu *>())
        emit menu->aboutToShow();

    QStringList texts{window.windowTitle()};
    for (const QObject *object : window.findChildren<QObject *>()) {
        // It is never shown, and says how far the last search had come when it ended.
        if (object->inherits("QProgressBar") && !object->property("textVisible").toBool())
            continue;
        for (const char *property : {"text", "title", "toolTip", "accessibleName",
                                     "placeholderText", "windowTitle", "specialValueText"})
            texts.append(object->property(property).toString());
        if (const auto *box = qobject_cast<const QComboBox *>(object)) {
            for (int index = 0; index < box->count(); ++index)
                texts.append(box->itemText(index));
        }
    }
    texts.removeAll(QString());
    texts.sort();
    return texts;
}

QRect cellRect(const QGraphicsView &board, const Map &map, Cell cell)
{
    int size = 1;
    while (cellsWorthShowing(map).width() * size + 2 * rimWidth(size) < board.sceneRect().width())
        ++size;
    return board.viewportTransform().mapRect(QRectF(cell * size, QSize(size, size))).toRect();
}

void dropFile(QWidget &window, const QString &path)
{
    QMimeData mime;
    mime.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter({200, 200}, Qt::CopyAction, &mime, Qt::LeftButton, {});
    QDropEvent drop({200, 200}, Qt::CopyAction, &mime, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &enter);
    QApplication::sendEvent(&window, &drop);
}

void steadyLetterOutlines()
{
    QFont font = QApplication::font();
    font.setHintingPreference(QFont::PreferFullHinting);
    QApplication::setFont(font);
}

bool areEqualButForRounding(const QImage &first, const QImage &second)
{
    if (first.size() != second.size() || first.format() != second.format())
        return false;
    for (int y = 0; y < first.height(); ++y) {
        const QByteArrayView left(first.constScanLine(y), first.bytesPerLine());
        const QByteArrayView right(second.constScanLine(y), second.bytesPerLine());
        if (left != right && !std::ranges::equal(left, right, [](uchar one, uchar other) {
                return std::abs(one - other) <= 1;
            }))
            return false;
    }
    return true;
}

} // namespace beansnake

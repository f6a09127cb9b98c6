#include "tests/support/Editor.h"

#include "app/shell/Desktop.h"
#include "tests/support/TestLevels.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QSignalSpy>
#include <QTest>

namespace beansnake {

Editor::Editor(const QString &rows, const QString &keys, const QString &languageCode)
    : settings(folder.filePath("settings.ini"))
    , data(folder.path())
    , context{&settings.appearance(), folder.filePath("levels"), folder.filePath("recovery"),
              &settings.file()}
    , windows(settings, data, sounds, context, 1)
{
    settings.overridePreferences({.muted = true, .language = languageCode});
    followSettings(settings, language, sounds);
    window = &windows.openEditor();
    window->resize(1200, 760);
    if (!rows.isEmpty())
        document().reset(makeLevel(rows, keys), {});
    activate();
}

QPoint Editor::positionOf(Cell cell) const
{
    return window->canvas().viewport()->mapTo(
        window, window->canvas().rectOf({cell, cell}).center().toPoint());
}

void Editor::hover(Cell cell) const
{
    QTest::mouseMove(window->windowHandle(), positionOf(cell));
}

void Editor::press(Cell cell, Qt::MouseButton button) const
{
    QTest::mousePress(window->windowHandle(), button, {}, positionOf(cell));
}

void Editor::release(Cell cell, Qt::MouseButton button) const
{
    QTest::mouseRelease(window->windowHandle(), button, {}, positionOf(cell));
}

void Editor::drag(Cell from, Cell to, Qt::MouseButton button) const
{
    press(from, button);
    hover(to);
    release(to, button);
}

void Editor::type(const QString &keys) const
{
    for (const QString &key : keys.split(u' '))
        QTest::keySequence(window->windowHandle(), QKeySequence(key));
}

void Editor::trigger(const char *action) const
{
    window->findChild<QAction *>(action)->trigger();
}

void Editor::activate() const
{
    window->activateWindow();
    if (!QTest::qWaitForWindowActive(window.get()))
        qFatal("The editor did not become active");
}

QString Editor::openFile(const QByteArray &bytes) const
{
    QSignalSpy replaced(&document(), &LevelDocument::replaced);
    const QString path = createFile(folder.filePath("opened.json"), bytes);
    window->files().open(LevelSource::named(path));
    if (!replaced.wait(20'000))
        qFatal("The level did not open");
    return path;
}

Answers::Answers(std::initializer_list<Step> steps)
    : m_steps(steps)
{
    connect(&m_poll, &QTimer::timeout, this, [this] {
        auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget());
        if (dialog == nullptr || dialog->property("answered").toBool())
            return;
        dialog->setProperty("answered", true);
        if (const auto *box = qobject_cast<QMessageBox *>(dialog))
            m_questions += box->text() + u'\n';
        if (m_steps.isEmpty())
            qFatal("An unexpected dialog: %s", qPrintable(m_questions));
        m_steps.takeFirst()(*dialog);
    });
    m_poll.start(5);
}

Answers::Step Answers::button(const QString &text)
{
    return [text](QDialog &dialog) {
        for (QAbstractButton *candidate : dialog.findChildren<QAbstractButton *>()) {
            if (candidate->text().remove(u'&') == text) {
                candidate->click();
                return;
            }
        }
        qFatal("There is no button %s", qPrintable(text));
    };
}

Answers::Step Answers::file(const QString &path)
{
    return [path](QDialog &dialog) {
        for (auto *view : dialog.findChildren<QAbstractItemView *>())
            view->clearSelection();
        if (!path.isEmpty())
            dialog.findChild<QLineEdit *>("fileNameEdit")->setText(path);
        // Its question would come while this step still runs.
        qobject_cast<QFileDialog *>(&dialog)->setOption(QFileDialog::DontConfirmOverwrite);
        dialog.accept();
    };
}

} // namespace beansnake

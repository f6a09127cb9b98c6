#pragma once

#include "app/audio/SoundPlayer.h"
#include "app/language/Language.h"
#include "app/settings/Settings.h"
#include "app/shell/StorageNotices.h"
#include "app/shell/Windows.h"
#include "app/store/PlayerData.h"
#include "editor/canvas/Canvas.h"
#include "editor/window/EditorWindow.h"

#include <QPointer>
#include <QTemporaryDir>
#include <QTimer>

namespace beansnake {

/// An editor window as the program opens it, with folders of its own, driven by real events.
struct Editor
{
    /// Without rows it holds the default new level.
    explicit Editor(const QString &rows = {}, const QString &keys = {},
                    const QString &languageCode = "en");

    LevelDocument &document() const { return window->document(); }
    /// Separated by spaces.
    QString rows() const { return mapRows(document().map()).join(u' '); }
    QPoint positionOf(Cell cell) const;

    void hover(Cell cell) const;
    void press(Cell cell, Qt::MouseButton button = Qt::LeftButton) const;
    void release(Cell cell, Qt::MouseButton button = Qt::LeftButton) const;
    /// With a single mouse move.
    void drag(Cell from, Cell to, Qt::MouseButton button = Qt::LeftButton) const;
    void click(Cell cell) const { drag(cell, cell); }
    /// Separated by spaces, such as "Ctrl+Z B".
    void type(const QString &keys) const;
    void trigger(const char *action) const;
    void activate() const;
    /// As at a start, with this window as the blank one.
    void offerRecovery() { windows.offerRecovery(window); }
    /// Writes the file, opens it and waits.
    QString openFile(const QByteArray &bytes) const;

    QTemporaryDir folder;
    Settings settings;
    PlayerData data;
    StorageNotices notices{settings, data.folder};
    Language language;
    SoundPlayer sounds;
    EditorContext context;
    Windows windows;
    QPointer<EditorWindow> window;
};

/// Deals with the next modal dialogs, one step for each, while the test is held up by them.
class Answers : public QObject
{
public:
    using Step = std::function<void(QDialog &)>;

    Answers(std::initializer_list<Step> steps);

    /// Presses the button with that text in a message box.
    static Step button(const QString &text);
    static Step file(const QString &path);

    bool isDone() const { return m_steps.isEmpty(); }
    /// The texts of the message boxes that came.
    QString questions() const { return m_questions; }

private:
    QList<Step> m_steps;
    QString m_questions;
    QTimer m_poll;
};

} // namespace beansnake

#pragma once

#include "app/audio/SoundPlayer.h"
#include "app/language/Language.h"
#include "app/pages/solo/SoloPage.h"
#include "app/session/SoloPlay.h"
#include "app/settings/Settings.h"
#include "app/shell/MainWindow.h"
#include "app/shell/StorageNotices.h"
#include "app/store/PlayerData.h"

#include <QGraphicsView>
#include <QTemporaryDir>

namespace beansnake {

using Phase = GameModel::Phase;
using enum Qt::Key;

/// The program's window, shown and active, with settings of its own. As long as a test does not
/// run the event loop, the game only moves when the test calls tick().
struct GameWindow
{
    explicit GameWindow(const QString &languageCode = "en");

    /// Closes the window and opens another, as the next run would.
    void reopen();
    /// Opens the level from a file, and waits for it.
    void open(const QString &rows, const QString &keys = {});
    /// Sends keys to the widget that has the focus.
    static void press(std::initializer_list<Qt::Key> keys, Qt::KeyboardModifiers modifiers = {});
    /// Goes along the buttons' row and the next one with the arrow keys, and presses that one.
    static void choose(const QString &text);
    /// Pastes it, and waits for what comes of that.
    void paste(const QString &text) const;
    /// Of the tiles on show.
    QStringList titles() const;
    /// Clicks the page's button of that name, and waits.
    void click(const char *name) const;
    /// Takes that way from the Share menu, which must be open, and waits.
    void share(const char *way) const;
    void tick(int count = 1) const;
    void trigger(const char *action) const;
    void activate() const;

    SoloPage &soloPage() const { return *window->findChild<SoloPage *>(); }
    SoloSession &session() const { return *solo->session(); }
    GameModel &model() const { return session().model(); }
    const Game &game() const { return model().game(); }
    QString movesSoFar() const { return moveLetters(session().replay().moves); }
    /// The text of a label that is on show; empty if there is none.
    QString label(const char *name) const;
    /// The big number beside the board.
    int display() const;
    /// Asks for a hint, and waits for it.
    void askForHint() const;

    QTemporaryDir folder;
    Settings settings;
    PlayerData data;
    StorageNotices notices{settings, data.folder};
    Language language;
    SoundPlayer sounds;
    std::unique_ptr<SoloPlay> solo;
    std::unique_ptr<MainWindow> window;
};

/// The first child of that type and name that is on show.
template <typename Widget>
Widget *visibleChild(const QWidget &parent, const QString &name = {})
{
    for (Widget *child : parent.findChildren<Widget *>(name)) {
        if (child->isVisible())
            return child;
    }
    return nullptr;
}

/// Stops the model's clock, that much later than it is now.
void letTimePass(GameModel &model, qint64 ms = BoardPage::resultGuardMs);
/// Until nothing runs in the background, and all that came of it has arrived.
void settle();

/// Every text in a window and its menus, for comparing two windows.
QStringList allTexts(const QWidget &window);

/// Where a board that shows all of that map draws the cell.
QRect cellRect(const QGraphicsView &board, const Map &map, Cell cell);

void dropFile(QWidget &window, const QString &path);

/// Call it before any window is made, in a suite that compares pictures. Qt shifts the outlines of
/// letters by the sub-pixel position of whichever it drew last, and fully hinted ones have none.
void steadyLetterOutlines();

/// Qt blends an image by other code under a complex clip, which can round a channel the other way.
bool areEqualButForRounding(const QImage &first, const QImage &second);

} // namespace beansnake

#pragma once

#include "app/pages/kit/Page.h"
#include "app/shell/MainWindow.h"
#include "editor/files/EditorContext.h"

namespace beansnake {

class EditorWindow;
class SoloPlay;
class Settings;
class SoundPlayer;
struct PlayerData;

/// Opens the game's window and any number of editors, owns what they show, and passes levels
/// between them.
class Windows : public QObject
{
    Q_OBJECT

public:
    Windows(Settings &settings, PlayerData &data, SoundPlayer &sounds, EditorContext context,
            std::optional<std::uint64_t> seed);
    ~Windows() override;

    /// Both are made when first asked for, and the window is not shown.
    SoloPlay &solo();
    /// The start counts only if there is no such window yet.
    MainWindow &game(MainWindow::Start start = MainWindow::Start::InGame);
    /// Shows an editor, with a new level if there is no source.
    EditorWindow &openEditor(const LevelSource &source = {});
    /// Opens an editor for each piece of unsaved work that a crash left and the user wants back.
    /// A blank one, if given, takes the first.
    void offerRecovery(EditorWindow *blank);

    /// Asks about whatever would be lost, and closes it. False if the user cancels.
    bool mayLogOut();
    /// Writes the game and all unsaved work for the next run. It asks nothing, and touches no
    /// window.
    bool rescue();

private:
    EditorWindow &newEditor();
    static void layOver(EditorWindow &editor, Page *page);
    void edit(const LevelChoice &choice);

    Settings &m_settings;
    PlayerData &m_data;
    SoundPlayer &m_sounds;
    EditorContext m_context;
    std::optional<std::uint64_t> m_seed;
    std::unique_ptr<SoloPlay> m_solo;
    std::unique_ptr<MainWindow> m_game;
    QList<EditorWindow *> m_editors;
};

} // namespace beansnake

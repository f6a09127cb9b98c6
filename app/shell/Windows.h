#pragma once

#include "app/pages/common/Briefing.h"
#include "editor/files/EditorContext.h"

#include <QPointer>

namespace beansnake {

class EditorWindow;
class MainWindow;
class Settings;
class SoundPlayer;
struct PlayerData;

/// Opens the game's window and any number of editors, and passes levels between them.
class Windows : public QObject
{
    Q_OBJECT

public:
    Windows(Settings &settings, PlayerData &data, SoundPlayer &sounds, EditorContext context,
            std::optional<std::uint64_t> seed);
    ~Windows() override;

    /// Made when first asked for, and not shown.
    MainWindow &game();
    /// Shows an editor with a new level, or with a path or "builtin:ID".
    EditorWindow &openEditor(const QString &source = {});
    /// Opens an editor for each piece of unsaved work that a crash left and the user wants back.
    /// A blank one, if given, takes the first.
    void offerRecovery(EditorWindow *blank);

private:
    EditorWindow &newEditor();
    void playIn(EditorWindow &editor, const Level &level, Briefing::Purpose purpose);
    void edit(const LevelChoice &choice);

    Settings &m_settings;
    PlayerData &m_data;
    SoundPlayer &m_sounds;
    EditorContext m_context;
    std::optional<std::uint64_t> m_seed;
    std::unique_ptr<MainWindow> m_game;
    QList<QPointer<EditorWindow>> m_editors;
};

} // namespace beansnake

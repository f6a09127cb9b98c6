#include "app/shell/Windows.h"

#include "app/pages/solo/GuestPage.h"
#include "app/pages/solo/PlayWidget.h"
#include "app/pages/solo/SoloPlay.h"
#include "app/settings/SettingsDialog.h"
#include "app/shell/MainWindow.h"
#include "core/ui/GuestStack.h"
#include "editor/window/EditorWindow.h"

namespace beansnake {

namespace {

void bringToFront(QWidget &window)
{
    window.show();
    window.raise();
    window.activateWindow();
}

} // namespace

Windows::Windows(Settings &settings, PlayerData &data, SoundPlayer &sounds, EditorContext context,
                 std::optional<std::uint64_t> seed)
    : m_settings(settings)
    , m_data(data)
    , m_sounds(sounds)
    , m_context(std::move(context))
    , m_seed(seed)
{
}

Windows::~Windows()
{
    for (const QPointer<EditorWindow> &editor : std::as_const(m_editors))
        delete editor;
}

MainWindow &Windows::game()
{
    if (!m_game) {
        m_game = std::make_unique<MainWindow>(m_settings, m_data, m_sounds, m_seed);
        connect(m_game.get(), &MainWindow::newLevelWanted, this, [this] { openEditor(); });
        connect(m_game.get(), &MainWindow::editWanted, this, &Windows::edit);
    }
    return *m_game;
}

EditorWindow &Windows::openEditor(const QString &source)
{
    EditorWindow &editor = newEditor();
    if (!source.isEmpty())
        editor.files().open(source);
    return editor;
}

void Windows::offerRecovery(EditorWindow *blank)
{
    while (!Recovery::leftovers(m_context.recoveryFolder).isEmpty()) {
        EditorWindow *editor = std::exchange(blank, nullptr);
        const bool isSpare = editor == nullptr;
        editor = isSpare ? &newEditor() : editor;
        if (!editor->files().offerRecovery()) {
            if (isSpare)
                editor->close();
            return;
        }
        const auto fileOf = [](EditorWindow &window) {
            return std::pair(window.document().origin().path,
                             window.document().origin().importedFrom);
        };
        for (const QPointer<EditorWindow> &other : std::as_const(m_editors)) {
            if (other && !other->document().isModified() && fileOf(*other) == fileOf(*editor))
                other->close();
        }
    }
}

EditorWindow &Windows::newEditor()
{
    auto *editor = new EditorWindow(m_context);
    editor->setAttribute(Qt::WA_DeleteOnClose);
    m_editors.removeAll(nullptr);
    m_editors.append(editor);
    connect(editor, &EditorWindow::playTestRequested, this, [this, editor](const Level &level) {
        playIn(*editor, level, Briefing::Purpose::PlayTest);
    });
    connect(editor, &EditorWindow::watchRequested, this, [this, editor](const Level &level) {
        playIn(*editor, level, Briefing::Purpose::Watch);
    });
    connect(editor, &EditorWindow::playRequested, this, [this](const QString &path) {
        game().solo().open(path);
        bringToFront(game());
    });
    connect(editor, &EditorWindow::settingsRequested, this,
            [this, editor] { showSettingsDialog(m_settings, m_sounds, editor); });
    connect(&editor->files(), &LevelFiles::saved, this, [this](const QString &path) {
        if (m_game)
            m_game->solo().reload(path);
    });
    bringToFront(*editor);
    return *editor;
}

void Windows::playIn(EditorWindow &editor, const Level &level, Briefing::Purpose purpose)
{
    PlayWidget *page =
        newGuestPage({.choice = {level, editor.document().origin().path}, .purpose = purpose},
                     m_settings, m_sounds);
    connect(page, &PlayWidget::left, &editor.pages(), &GuestStack::closeGuest);
    if (purpose == Briefing::Purpose::PlayTest)
        connect(page, &PlayWidget::won, &editor, &EditorWindow::playTestWon);
    editor.pages().showGuest(page);
}

void Windows::edit(const LevelChoice &choice)
{
    for (const QPointer<EditorWindow> &editor : std::as_const(m_editors)) {
        if (editor && !choice.source.isEmpty()
            && (editor->document().origin().path == choice.source
                || editor->document().origin().importedFrom == choice.source)) {
            bringToFront(*editor);
            return;
        }
    }
    EditorWindow &editor = openEditor(choice.source);
    if (choice.source.isEmpty())
        editor.document().reset(game().page().session().game().level(), {});
}

} // namespace beansnake

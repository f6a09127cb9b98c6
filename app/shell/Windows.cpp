#include "app/shell/Windows.h"

#include "app/pages/settings/SettingsDialog.h"
#include "app/pages/solo/PlayTestPage.h"
#include "app/pages/solo/SoloReplayPage.h"
#include "app/pages/versus/MatchPage.h"
#include "app/session/SoloPlay.h"
#include "app/shell/Identity.h"
#include "app/shell/MainWindow.h"
#include "app/store/PlayerData.h"
#include "app/store/StarTotal.h"
#include "editor/document/LevelDocument.h"
#include "editor/document/Templates.h"
#include "editor/window/EditorWindow.h"
#include "editor/window/GuestStack.h"

#include <QPointer>
#include <QShortcut>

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
    qDeleteAll(std::exchange(m_editors, {}));
}

SoloPlay &Windows::solo()
{
    if (!m_solo)
        m_solo = std::make_unique<SoloPlay>(m_settings, m_data, m_seed);
    return *m_solo;
}

MainWindow &Windows::game(MainWindow::Start start)
{
    if (!m_game) {
        m_game = std::make_unique<MainWindow>(solo(), m_settings, m_data, m_sounds, start);
        giveIdentity(*m_game, Identity::Game);
        connect(m_game.get(), &MainWindow::newLevelWanted, this, [this](const QString &packFolder) {
            openEditor().files().suggestPack(packFolder);
        });
        connect(m_game.get(), &MainWindow::editWanted, this, &Windows::edit);
    }
    return *m_game;
}

EditorWindow &Windows::openEditor(const LevelSource &source)
{
    EditorWindow &editor = newEditor();
    if (source.kind != LevelSource::Kind::None)
        editor.files().open(source);
    return editor;
}

void Windows::offerRecovery(EditorWindow *blank)
{
    for (const Recovery::Leftover &leftover : Recovery::leftovers(m_context.recoveryFolder)) {
        if (!leftover.level) {
            m_data.folder.report(leftover.isNewer ? Mishap::FromNewerRelease : Mishap::SetAside,
                                 leftover.path);
            continue;
        }
        EditorWindow &editor = blank != nullptr ? *blank : newEditor();
        const auto answer = editor.files().offerRecovery(leftover);
        if (answer != QMessageBox::AcceptRole && blank == nullptr)
            editor.close();
        if (answer == QMessageBox::RejectRole)
            return;
        if (answer != QMessageBox::AcceptRole)
            continue;
        blank = nullptr;
        for (EditorWindow *other : std::as_const(m_editors)) {
            const Origin &origin = other->document().origin();
            if (!other->document().isModified() && origin.path == leftover.origin.path
                && origin.importedFrom == leftover.origin.importedFrom)
                other->close();
        }
    }
}

bool Windows::mayLogOut()
{
    // A question runs the event loop, in which another editor may go.
    for (const QPointer<EditorWindow> &editor :
         QList<QPointer<EditorWindow>>(m_editors.begin(), m_editors.end())) {
        if (editor && editor->isVisible() && editor->document().isModified() && !editor->close())
            return false;
    }
    return !m_game || m_game->returnToSolo();
}

bool Windows::rescue()
{
    bool isKept = !m_solo || !m_solo->keepNow();
    for (EditorWindow *editor : std::as_const(m_editors))
        isKept = (!editor->isVisible() || editor->keepUnsavedWork()) && isKept;
    m_data.folder.finishWriting();
    return isKept;
}

EditorWindow &Windows::newEditor()
{
    auto *document = new LevelDocument(levelFromTemplate(Template::Walled, defaultMapSize), this);
    auto *editor = new EditorWindow(*document, *new Toolbox(*document, document), m_context);
    document->reset(editor->files().signedLevel(document->level()), {});
    editor->setAttribute(Qt::WA_DeleteOnClose);
    giveIdentity(*editor, Identity::Editor);
    m_editors.append(editor);
    connect(editor, &QObject::destroyed, document, [this, editor, document] {
        m_editors.removeOne(editor);
        document->deleteLater();
    });

    const auto choiceOf = [document](const Level &level) {
        return LevelChoice{level, LevelSource::file(document->origin().path)};
    };
    connect(editor, &EditorWindow::playTestRequested, this,
            [this, editor, choiceOf](const Level &level, bool alone, const Moves &opening) {
                if (const LevelChoice arena = choiceOf(level); arena.allowsVersus() && !alone) {
                    layOver(*editor, MatchPage::newPlayTest(m_settings, m_sounds, arena));
                    return;
                }
                auto *page = new PlayTestPage(m_settings, m_sounds, choiceOf(level), opening);
                connect(page, &PlayTestPage::ended, editor, &EditorWindow::playTestEnded);
                layOver(*editor, page);
            });
    connect(editor, &EditorWindow::watchRequested, this,
            [this, editor, choiceOf](const Level &level) {
                layOver(*editor, new SoloReplayPage(m_settings, m_sounds, choiceOf(level)));
            });
    connect(editor, &EditorWindow::playRequested, this, [this](const QString &path) {
        game().open(LevelSource::file(path));
        bringToFront(game());
    });
    connect(editor, &EditorWindow::newWindowRequested, this, [this] { openEditor(); });
    connect(editor, &EditorWindow::settingsRequested, this, [this, editor] {
        showSettingsDialog(m_settings, m_sounds, totalStars(m_data.progress), editor);
    });
    connect(&editor->files(), &LevelFiles::saved, this, [this](const QString &path) {
        if (m_solo)
            m_solo->reload(LevelSource::file(path));
    });
    bringToFront(*editor);
    return *editor;
}

void Windows::layOver(EditorWindow &editor, Page *page)
{
    connect(page, &Page::left, &editor.pages(), &GuestStack::closeGuest);
    new QShortcut(Qt::CTRL | Qt::Key_R, page, page, [page] { page->perform(PageAction::Restart); });
    editor.pages().showGuest(page);
}

void Windows::edit(const LevelChoice &choice)
{
    if (choice.replay) {
        openEditor().document().reset(
            choice.replay->level, {.run = choice.replay->moves, .player = choice.replay->player});
        return;
    }
    const QString path = choice.source.path();
    for (EditorWindow *editor : std::as_const(m_editors)) {
        const Origin &origin = editor->document().origin();
        if (!path.isEmpty() && (origin.path == path || origin.importedFrom == path)) {
            bringToFront(*editor);
            return;
        }
    }
    if (!path.isEmpty() || choice.isBuiltin() || choice.source.member > 0)
        openEditor(choice.source);
    else
        openEditor().document().reset(
            choice.level, {.isSomeoneElses = (choice.canBeKept() || choice.recipe())
                                             && (choice.level.author.isEmpty()
                                                 || choice.level.author != m_context.author())});
}

} // namespace beansnake

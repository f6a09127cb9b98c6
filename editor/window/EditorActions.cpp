#include "editor/window/EditorActions.h"

#include "core/check/LevelCheck.h"
#include "core/formats/BuiltinLevels.h"
#include "core/sharing/ShareMenu.h"
#include "core/ui/Forms.h"
#include "core/ui/Messages.h"
#include "core/ui/Retranslator.h"
#include "editor/canvas/Canvas.h"
#include "editor/window/DrawActions.h"
#include "editor/window/EditorWindow.h"
#include "editor/window/PackActions.h"

#include <QApplication>
#include <QDir>
#include <QMenuBar>
#include <QToolBar>

namespace beansnake {

EditorActions::EditorActions(EditorWindow &editor, QToolBar &bar, QWidget &palette)
    : EditorMenus(editor, bar)

{
    addFileMenu();
    addEditMenu();
    new DrawActions(editor, bar, palette);
    addMapMenu();
    addViewMenu();
    addPlayMenu();
    add(addMenu(QT_TR_NOOP("&Help")), "help", QT_TR_NOOP("&Mouse and Keys"),
        keys(QKeySequence::HelpContents), [this] { window().showHelp(); });
}

void EditorActions::addFileMenu()
{
    LevelFiles &files = window().files();
    QMenu *menu = addMenu(QT_TR_NOOP("&File"));
    putOnToolBar(add(menu, "new", QT_TR_NOOP("&New…"), keys(QKeySequence::New),
                     [this] { window().askForNewLevel(); }),
                 Symbol::New, true);
    add(menu, "newWindow", QT_TR_NOOP("New &Window"), keys("Ctrl+Shift+N"),
        [this] { emit window().newWindowRequested(); });
    putOnToolBar(add(menu, "pick", QT_TR_NOOP("&Open…"), keys(QKeySequence::Open),
                     [this, &files] {
                         files.askToPick(PackFolders(window().context().levelFolder).all()
                                         + builtinPacks());
                     }),
                 Symbol::Open, true);
    add(menu, "open", QT_TR_NOOP("Open &File…"), keys("Ctrl+Shift+O"),
        [&files] { files.askToOpen(); });

    QMenu *recent = named(menu->addMenu(QString()), "recent");
    texts().add([recent] { recent->setTitle(tr("Open &Recent")); });
    connect(menu, &QMenu::aboutToShow, this, [recent, &files] {
        recent->clear();
        for (const QString &path : files.recentFiles())
            recent->addAction(asMenuText(QDir::toNativeSeparators(path)), &files,
                              [&files, path] { files.open(LevelSource::file(path)); });
        recent->setEnabled(!recent->isEmpty());
        recent->addSeparator();
        recent->addAction(tr("&Clear the List"), &files, [&files] { files.setRecentFiles({}); });
    });

    QAction *reload = add(menu, "reload", QT_TR_NOOP("Re&load"), {}, [&files] { files.reload(); });
    connect(menu, &QMenu::aboutToShow, this,
            [this, reload] { reload->setEnabled(!window().document().origin().path.isEmpty()); });
    menu->addSeparator();
    putOnToolBar(add(menu, "save", QT_TR_NOOP("&Save"), keys(QKeySequence::Save),
                     [&files] { files.save(); }),
                 Symbol::Save, true);
    add(menu, "saveAs", QT_TR_NOOP("Save &As…"), keys(QKeySequence::SaveAs, "Ctrl+Shift+S"),
        [&files] { files.saveAs(); });
    new PackActions(window(), toolBar(), menu, window().context());
    menu->addSeparator();
    addSharing(menu);
    menu->addSeparator();
    add(menu, "close", QT_TR_NOOP("&Close"), keys("Ctrl+W"), [this] { window().close(); });
    add(menu, "quit", QT_TR_NOOP("&Quit"), keys("Ctrl+Q"), QApplication::closeAllWindows)
        ->setMenuRole(QAction::QuitRole);
    toolBar().addSeparator();
}

void EditorActions::addSharing(QMenu *menu)
{
    const auto sharing = [this] {
        return Sharing(&window(), window().theme(), window().context().author());
    };
    const auto send = [this, sharing](auto way) {
        return [this, sharing, way] {
            (sharing().*way)(window().document().levelToSave(), window().files().title());
        };
    };
    const auto showMenu = [this, sharing] {
        const Level level = window().document().levelToSave();
        const QString title = window().files().title();
        const LevelPack pack = PackFolders(window().context().levelFolder)
                                   .packOf(LevelSource::file(window().document().origin().path));
        auto *ways = new ShareMenu(sharing());
        ways->addLevel(level, title);
        if (findErrors(level).isEmpty() && isSolution(level, level.solution))
            ways->addGif(Playback({level, level.solution}), title);
        if (pack.hasOrder())
            ways->addPack(pack);
        ways->open();
    };
    QAction *share = add(menu, "share", QT_TR_NOOP("Share…"), keys("Ctrl+Shift+X"), showMenu);
    putOnToolBar(share, Symbol::Send, true);
    add(menu, "copyCode", QT_TR_NOOP("Cop&y as Code"), keys("Ctrl+Shift+C"),
        send(&Sharing::copyLevel));
    add(menu, "pasteCode", QT_TR_NOOP("&Paste Code"), keys("Ctrl+Shift+V"),
        [this] { window().pasteLevel(); });
    add(menu, "exportPage", QT_TR_NOOP("Export as Web Page…"), {}, send(&Sharing::exportPage));
    add(menu, "exportPicture", QT_TR_NOOP("&Export Picture…"), keys("Ctrl+Shift+E"),
        send(&Sharing::exportPicture));
}

void EditorActions::addEditMenu()
{
    Toolbox &tools = window().tools();
    QMenu *menu = addMenu(QT_TR_NOOP("&Edit"));
    addHistory(menu);
    menu->addSeparator();
    QAction *cut =
        add(menu, "cut", QT_TR_NOOP("Cu&t"), keys(QKeySequence::Cut), [&tools] { tools.cut(); });
    QAction *copy = add(menu, "copy", QT_TR_NOOP("&Copy"), keys(QKeySequence::Copy),
                        [&tools] { tools.copy(); });
    add(menu, "paste", QT_TR_NOOP("&Paste"), keys(QKeySequence::Paste),
        [this] { window().paste(); });
    add(menu, "delete", QT_TR_NOOP("&Delete"), keys(QKeySequence::Delete, "Backspace"),
        [&tools] { tools.erase(); });
    add(menu, "selectAll", QT_TR_NOOP("Select &All"), keys(QKeySequence::SelectAll),
        [&tools] { tools.selectAll(); });
    menu->addSeparator();
    const auto transform = [&tools](Transform how) {
        return [&tools, how] { tools.transform(how); };
    };
    add(menu, "flipLeftRight", QT_TR_NOOP("&Flip Left-Right"), keys("H"),
        transform(Transform::FlipLeftRight));
    add(menu, "flipTopBottom", QT_TR_NOOP("Flip Top-&Bottom"), keys("Shift+H"),
        transform(Transform::FlipTopBottom));
    add(menu, "rotateRight", QT_TR_NOOP("R&otate Right"), keys("T"),
        transform(Transform::RotateRight));
    add(menu, "rotateLeft", QT_TR_NOOP("Rotate &Left"), keys("Shift+T"),
        transform(Transform::RotateLeft));

    const auto enable = [cut, copy, &tools] {
        cut->setEnabled(!tools.selection().isEmpty());
        copy->setEnabled(cut->isEnabled());
    };
    connect(&tools, &Toolbox::modeChanged, this, enable);
    enable();
}

// Not QUndoStack's own actions, whose texts stay in the language in which each step was made.
void EditorActions::addHistory(QMenu *menu)
{
    LevelDocument &document = window().document();
    QAction *undo =
        add(menu, "undo", QT_TR_NOOP("&Undo"), keys(QKeySequence::Undo), [this, &document] {
            if (window().tools().isDragging())
                window().tools().cancel();
            else
                document.history().undo();
        });
    QAction *redo = add(menu, "redo", QT_TR_NOOP("&Redo"), keys(QKeySequence::Redo, "Ctrl+Y"),
                        [&document] { document.history().redo(); });
    putOnToolBar(undo, Symbol::Undo);
    putOnToolBar(redo, Symbol::Redo);
    toolBar().addSeparator();

    const auto refresh = [undo, redo, &document] {
        const std::optional<Edit> back = document.editToUndo();
        const std::optional<Edit> forward = document.editToRedo();
        undo->setEnabled(back.has_value());
        redo->setEnabled(forward.has_value());
        undo->setText(back ? tr("&Undo %1").arg(editName(*back)) : tr("&Undo"));
        redo->setText(forward ? tr("&Redo %1").arg(editName(*forward)) : tr("&Redo"));
    };
    connect(&document, &LevelDocument::changed, this, refresh);
    texts().add(refresh);
}

void EditorActions::addMapMenu()
{
    LevelDocument &document = window().document();
    QMenu *menu = addMenu(QT_TR_NOOP("&Map"));
    add(menu, "resize", QT_TR_NOOP("&Resize…"), keys("Ctrl+R"), [this] { window().askToResize(); });
    add(menu, "border", QT_TR_NOOP("Add a &Border"), {},
        [&document] { document.applyMap(withBorder(document.map()), Edit::Border); });
    add(menu, "clear", QT_TR_NOOP("&Clear"), {},
        [&document] { document.applyMap(cleared(document.map()), Edit::Clear); });
    menu->addSeparator();
    add(menu, "text", QT_TR_NOOP("Write &Text…"), keys("Ctrl+T"),
        [this] { window().askForText(); });
    add(menu, "scatter", QT_TR_NOOP("&Scatter Beans…"), keys("Ctrl+B"),
        [this] { window().askToScatter(); });
    add(menu, "generate", QT_TR_NOOP("&Generate…"), keys("Ctrl+G"),
        [this] { window().askToGenerate(); });
}

void EditorActions::addViewMenu()
{
    Canvas &canvas = window().canvas();
    QMenu *menu = addMenu(QT_TR_NOOP("&View"));
    add(menu, "zoomIn", QT_TR_NOOP("Zoom &In"), keys(QKeySequence::ZoomIn, "Ctrl+="),
        [&canvas] { canvas.zoomAtPointer(1); });
    add(menu, "zoomOut", QT_TR_NOOP("Zoom &Out"), keys(QKeySequence::ZoomOut),
        [&canvas] { canvas.zoomAtPointer(-1); });
    putOnToolBar(
        add(menu, "fit", QT_TR_NOOP("&Fit to Window"), keys("Ctrl+0"), [&canvas] { canvas.fit(); }),
        Symbol::Fit);
    QAction *grid = add(menu, "grid", QT_TR_NOOP("&Grid"), keys("G"),
                        [&canvas] { canvas.setGridVisible(!canvas.picture().showsGrid); });
    grid->setCheckable(true);
    grid->setChecked(canvas.picture().showsGrid);
    putOnToolBar(grid, Symbol::Grid);
    menu->addSeparator();
    addFullScreen(menu);
    add(menu, "settings", QT_TR_NOOP("&Settings…"), keys("Ctrl+,"), [this] {
        emit window().settingsRequested();
    })->setMenuRole(QAction::PreferencesRole);
}

void EditorActions::addPlayMenu()
{
    QMenu *menu = addMenu(QT_TR_NOOP("&Play"));
    QAction *test = add(menu, "playTest", QT_TR_NOOP("Play-&test"), keys("F5"),
                        [this] { window().playTest(false); });
    add(menu, "playAlone", QT_TR_NOOP("Play-test &Alone"), keys("Shift+F5"),
        [this] { window().playTest(true); });
    add(menu, "playFromSlider", QT_TR_NOOP("Play-test from the &Slider's Move"), keys("F6"),
        [this] { window().playTestFromSlider(); });
    add(menu, "playInGame", QT_TR_NOOP("Save and Play in the &Game"), keys("Ctrl+F5"),
        [this] { window().playInGame(); });

    auto *gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    toolBar().addWidget(gap);
    putOnToolBar(test, Symbol::Play, true);
    texts().add([test] { test->setIconText(test->toolTip()); });
    toolBar().widgetForAction(test)->setStyleSheet(
        "QToolButton { background: palette(highlight); color: palette(highlighted-text);  border-radius: 6px; padding: 3px 12px; margin: 2px 6px; }"
        "QToolButton:hover { background: palette(text); }");
}

} // namespace beansnake

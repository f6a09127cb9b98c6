#include "editor/EditorActions.h"

#include "core/art/Figures.h"
#include "editor/EditorWindow.h"
#include "editor/canvas/Canvas.h"
#include "editor/files/Sharing.h"
#include "editor/widgets/Forms.h"
#include "editor/widgets/Messages.h"
#include "editor/widgets/Retranslator.h"

#include <QApplication>
#include <QDir>
#include <QMenuBar>
#include <QToolBar>
#include <QToolButton>

namespace beansnake {

namespace {

struct ToolEntry
{
    const char *name;
    const char *text;
    const char *key;
};

// In the order of Item and of Shape.
constexpr std::array itemEntries{
    ToolEntry{"wall", QT_TRANSLATE_NOOP("beansnake::EditorActions", "Wall"), "W"},
    ToolEntry{"bean", QT_TRANSLATE_NOOP("beansnake::EditorActions", "Bean"), "B"},
    ToolEntry{"start", QT_TRANSLATE_NOOP("beansnake::EditorActions", "Start"), "S"},
    ToolEntry{"rival", QT_TRANSLATE_NOOP("beansnake::EditorActions", "Rival"), "V"},
    ToolEntry{"portal", QT_TRANSLATE_NOOP("beansnake::EditorActions", "Portals"), "O"},
};
constexpr std::array shapeEntries{
    ToolEntry{"pencil", QT_TRANSLATE_NOOP("beansnake::EditorActions", "Pencil"), "P"},
    ToolEntry{"line", QT_TRANSLATE_NOOP("beansnake::EditorActions", "Line"), "L"},
    ToolEntry{"rectangle", QT_TRANSLATE_NOOP("beansnake::EditorActions", "Rectangle"), "R"},
    ToolEntry{"block", QT_TRANSLATE_NOOP("beansnake::EditorActions", "Block"), "K"},
    ToolEntry{"fill", QT_TRANSLATE_NOOP("beansnake::EditorActions", "Fill"), "F"},
    ToolEntry{"eraser", QT_TRANSLATE_NOOP("beansnake::EditorActions", "Eraser"), "E"},
    ToolEntry{"select", QT_TRANSLATE_NOOP("beansnake::EditorActions", "Select"), "M"},
};

/// The theme must outlive it, and may change.
QIcon itemIcon(Item item, const Theme &current)
{
    return figureIcon([item, &current](QPainter &painter) {
        const Theme theme = current.forSnake(item == Item::Rival ? 1 : 0);
        painter.scale(0.85, 0.85);
        if (item == Item::Wall) {
            painter.setBrush(theme.wallFace);
            painter.drawRoundedRect(QRectF(-0.42, -0.3, 0.84, 0.72), 0.16, 0.16);
            painter.setBrush(theme.wall);
            painter.drawRoundedRect(QRectF(-0.42, -0.42, 0.84, 0.72), 0.16, 0.16);
        } else if (item == Item::Bean) {
            painter.scale(1.2, 1.2);
            paintBean(painter, theme);
        } else if (item == Item::Portal) {
            paintPortal(painter, theme, 1);
        } else {
            paintHead(painter, theme, 0, Face::Calm);
        }
    });
}

} // namespace

EditorActions::EditorActions(EditorWindow &window, QToolBar &toolBar, QWidget &palette)
    : MenuBuilder(window)
    , m_window(window)
    , m_toolBar(toolBar)

{
    addFileMenu();
    addEditMenu();
    addDrawMenu(palette);
    addMapMenu();
    addViewMenu();
    addPlayMenu();
    add(addMenu(QT_TR_NOOP("&Help")), "help", QT_TR_NOOP("&Mouse and Keys"),
        keys(QKeySequence::HelpContents), [this] { m_window.showHelp(); });
}

void EditorActions::putOnToolBar(QAction *action, Glyph glyph, bool withText)
{
    action->setIcon(icon(glyph));
    m_toolBar.addAction(action);
    if (withText)
        qobject_cast<QToolButton *>(m_toolBar.widgetForAction(action))
            ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

void EditorActions::addFileMenu()
{
    LevelFiles &files = m_window.files();
    QMenu *menu = addMenu(QT_TR_NOOP("&File"));
    putOnToolBar(add(menu, "new", QT_TR_NOOP("&New…"), keys(QKeySequence::New),
                     [this] { m_window.askForNewLevel(); }),
                 Glyph::New, true);
    putOnToolBar(add(menu, "open", QT_TR_NOOP("&Open…"), keys(QKeySequence::Open),
                     [&files] { files.askToOpen(); }),
                 Glyph::Open, true);

    QMenu *recent = named(menu->addMenu(QString()), "recent");
    texts().add([recent] { recent->setTitle(tr("Open &Recent")); });
    connect(menu, &QMenu::aboutToShow, this, [recent, &files] {
        recent->clear();
        for (const QString &path : files.recentFiles())
            recent->addAction(asMenuText(QDir::toNativeSeparators(path)), &files,
                              [&files, path] { files.open(path); });
        recent->setEnabled(!recent->isEmpty());
    });

    menu->addSeparator();
    putOnToolBar(add(menu, "save", QT_TR_NOOP("&Save"), keys(QKeySequence::Save),
                     [&files] { files.save(); }),
                 Glyph::Save, true);
    add(menu, "saveAs", QT_TR_NOOP("Save &As…"), keys(QKeySequence::SaveAs, "Ctrl+Shift+S"),
        [&files] { files.saveAs(); });
    menu->addSeparator();
    add(menu, "copyCode", QT_TR_NOOP("Cop&y as Code"), keys("Ctrl+Shift+C"),
        [this] { Sharing::copyAsCode(&m_window, m_window.document().levelToSave()); });
    add(menu, "pasteCode", QT_TR_NOOP("&Paste Code"), keys("Ctrl+Shift+V"),
        [this] { m_window.pasteLevel(); });
    add(menu, "exportPicture", QT_TR_NOOP("&Export Picture…"), keys("Ctrl+Shift+E"),
        [this, &files] {
            Sharing::exportPicture(&m_window, m_window.document().level(), m_window.theme(),
                                   files.title());
        });
    menu->addSeparator();
    add(menu, "close", QT_TR_NOOP("&Close"), keys("Ctrl+W"), [this] { m_window.close(); });
    add(menu, "quit", QT_TR_NOOP("&Quit"), keys("Ctrl+Q"), QApplication::closeAllWindows)
        ->setMenuRole(QAction::QuitRole);
    m_toolBar.addSeparator();
}

void EditorActions::addEditMenu()
{
    Toolbox &tools = m_window.tools();
    QMenu *menu = addMenu(QT_TR_NOOP("&Edit"));
    addHistory(menu);
    menu->addSeparator();
    QAction *cut =
        add(menu, "cut", QT_TR_NOOP("Cu&t"), keys(QKeySequence::Cut), [&tools] { tools.cut(); });
    QAction *copy = add(menu, "copy", QT_TR_NOOP("&Copy"), keys(QKeySequence::Copy),
                        [&tools] { tools.copy(); });
    add(menu, "paste", QT_TR_NOOP("&Paste"), keys(QKeySequence::Paste),
        [this] { m_window.paste(); });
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
    LevelDocument &document = m_window.document();
    QAction *undo =
        add(menu, "undo", QT_TR_NOOP("&Undo"), keys(QKeySequence::Undo), [this, &document] {
            if (m_window.tools().isDragging())
                m_window.tools().cancel();
            else
                document.history().undo();
        });
    QAction *redo = add(menu, "redo", QT_TR_NOOP("&Redo"), keys(QKeySequence::Redo, "Ctrl+Y"),
                        [&document] { document.history().redo(); });
    putOnToolBar(undo, Glyph::Undo);
    putOnToolBar(redo, Glyph::Redo);
    m_toolBar.addSeparator();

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

void EditorActions::addDrawMenu(QWidget &palette)
{
    Toolbox &tools = m_window.tools();
    QMenu *menu = addMenu(QT_TR_NOOP("&Draw"));
    auto *column = new QVBoxLayout(&palette);
    column->setContentsMargins(6, 6, 6, 6);
    column->setSpacing(1);
    const auto addTool = [&](const ToolEntry &entry, const QIcon &picture,
                             std::function<void()> choose, auto isChosen) {
        QAction *action =
            add(menu, entry.name, entry.text, keys(entry.key), [this, choose = std::move(choose)] {
                choose();
                m_window.canvas().setFocus();
            });
        action->setIcon(picture);
        action->setCheckable(true);
        action->setChecked(isChosen(tools.brush()));
        connect(&tools, &Toolbox::modeChanged, action,
                [action, isChosen, &tools] { action->setChecked(isChosen(tools.brush())); });
        column->addWidget(newPaletteButton(action));
    };

    for (std::size_t index = 0; index < itemEntries.size(); ++index) {
        const auto item = static_cast<Item>(index);
        addTool(
            itemEntries[index], itemIcon(item, m_window.theme()),
            [&tools, item] { tools.setItem(item); },
            [item](const Brush &brush) {
                return brush.item == item && brush.shape < Shape::Eraser;
            });
    }
    menu->addSeparator();
    column->addSpacing(14);
    for (std::size_t index = 0; index < shapeEntries.size(); ++index) {
        const auto shape = static_cast<Shape>(index);
        addTool(
            shapeEntries[index], icon(static_cast<Glyph>(index)),
            [&tools, shape] { tools.setShape(shape); },
            [shape](const Brush &brush) { return brush.shape == shape; });
    }
    column->addStretch();
    menu->addSeparator();
    addMirrors(menu);
}

void EditorActions::addMirrors(QMenu *menu)
{
    Toolbox &tools = m_window.tools();
    const auto toggle = [&tools](bool leftRight) {
        return [&tools, leftRight] {
            tools.setMirrors(tools.brush().mirrorsLeftRight != leftRight,
                             tools.brush().mirrorsTopBottom == leftRight);
        };
    };
    QAction *leftRight =
        add(menu, "mirrorLeftRight", QT_TR_NOOP("Mirror Left-Right"), keys("X"), toggle(true));
    QAction *topBottom =
        add(menu, "mirrorTopBottom", QT_TR_NOOP("Mirror Top-Bottom"), keys("Y"), toggle(false));
    leftRight->setCheckable(true);
    topBottom->setCheckable(true);
    putOnToolBar(leftRight, Glyph::MirrorLeftRight, true);
    putOnToolBar(topBottom, Glyph::MirrorTopBottom, true);
    m_toolBar.addSeparator();
}

void EditorActions::addMapMenu()
{
    LevelDocument &document = m_window.document();
    QMenu *menu = addMenu(QT_TR_NOOP("&Map"));
    add(menu, "resize", QT_TR_NOOP("&Resize…"), keys("Ctrl+R"), [this] { m_window.askToResize(); });
    add(menu, "border", QT_TR_NOOP("Add a &Border"), {},
        [&document] { document.applyMap(withBorder(document.map()), Edit::Border); });
    add(menu, "clear", QT_TR_NOOP("&Clear"), {},
        [&document] { document.applyMap(cleared(document.map()), Edit::Clear); });
    menu->addSeparator();
    add(menu, "scatter", QT_TR_NOOP("&Scatter Beans…"), keys("Ctrl+B"),
        [this] { m_window.askToScatter(); });
    add(menu, "generate", QT_TR_NOOP("&Generate…"), keys("Ctrl+G"),
        [this] { m_window.askToGenerate(); });
}

void EditorActions::addViewMenu()
{
    Canvas &canvas = m_window.canvas();
    QMenu *menu = addMenu(QT_TR_NOOP("&View"));
    add(menu, "zoomIn", QT_TR_NOOP("Zoom &In"), keys(QKeySequence::ZoomIn, "Ctrl+="),
        [&canvas] { canvas.zoomAtPointer(1); });
    add(menu, "zoomOut", QT_TR_NOOP("Zoom &Out"), keys(QKeySequence::ZoomOut),
        [&canvas] { canvas.zoomAtPointer(-1); });
    putOnToolBar(
        add(menu, "fit", QT_TR_NOOP("&Fit to Window"), keys("Ctrl+0"), [&canvas] { canvas.fit(); }),
        Glyph::Fit);
    QAction *grid = add(menu, "grid", QT_TR_NOOP("&Grid"), keys("G"),
                        [&canvas] { canvas.setGridVisible(!canvas.picture().showsGrid); });
    grid->setCheckable(true);
    grid->setChecked(canvas.picture().showsGrid);
    putOnToolBar(grid, Glyph::Grid);
    menu->addSeparator();
    addFullScreen(menu);
    add(menu, "settings", QT_TR_NOOP("&Settings…"), keys("Ctrl+,"), [this] {
        emit m_window.settingsRequested();
    })->setMenuRole(QAction::PreferencesRole);
}

void EditorActions::addPlayMenu()
{
    QMenu *menu = addMenu(QT_TR_NOOP("&Play"));
    QAction *test = add(menu, "playTest", QT_TR_NOOP("Play-&test"), keys("F5"),
                        [this] { m_window.playTest(); });
    add(menu, "playInGame", QT_TR_NOOP("Save and Play in the &Game"), keys("Ctrl+F5"),
        [this] { m_window.playInGame(); });

    auto *gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_toolBar.addWidget(gap);
    putOnToolBar(test, Glyph::Play, true);
    texts().add([test] { test->setIconText(test->toolTip()); });
    m_toolBar.widgetForAction(test)->setStyleSheet(
        "QToolButton { background: palette(highlight); color: palette(highlighted-text); font-weight: bold; border-radius: 6px; padding: 3px 12px; margin: 2px 6px; }"
        "QToolButton:hover { background: palette(text); }");
}

} // namespace beansnake

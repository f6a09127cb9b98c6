#include "editor/window/DrawActions.h"

#include "core/art/Figures.h"
#include "core/ui/Forms.h"
#include "editor/canvas/Canvas.h"
#include "editor/window/EditorWindow.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolBar>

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
    ToolEntry{"wall", QT_TRANSLATE_NOOP("beansnake::DrawActions", "Wall"), "W"},
    ToolEntry{"bean", QT_TRANSLATE_NOOP("beansnake::DrawActions", "Bean"), "B"},
    ToolEntry{"start", QT_TRANSLATE_NOOP("beansnake::DrawActions", "Start"), "S"},
    ToolEntry{"rival", QT_TRANSLATE_NOOP("beansnake::DrawActions", "Rival"), "V"},
    ToolEntry{"portal", QT_TRANSLATE_NOOP("beansnake::DrawActions", "Portals"), "O"},
};
constexpr std::array shapeEntries{
    ToolEntry{"pencil", QT_TRANSLATE_NOOP("beansnake::DrawActions", "Pencil"), "P"},
    ToolEntry{"line", QT_TRANSLATE_NOOP("beansnake::DrawActions", "Line"), "L"},
    ToolEntry{"rectangle", QT_TRANSLATE_NOOP("beansnake::DrawActions", "Rectangle"), "R"},
    ToolEntry{"block", QT_TRANSLATE_NOOP("beansnake::DrawActions", "Block"), "K"},
    ToolEntry{"fill", QT_TRANSLATE_NOOP("beansnake::DrawActions", "Fill"), "F"},
    ToolEntry{"eraser", QT_TRANSLATE_NOOP("beansnake::DrawActions", "Eraser"), "E"},
    ToolEntry{"select", QT_TRANSLATE_NOOP("beansnake::DrawActions", "Select"), "M"},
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
            painter.translate(0.3, 0.3);
            painter.scale(0.6, 0.6);
            if (item == Item::Rival)
                paintBadge(painter, 2, theme.eye, theme.pupil);
        }
    });
}

} // namespace

DrawActions::DrawActions(EditorWindow &editor, QToolBar &bar, QWidget &palette)
    : EditorMenus(editor, bar)
{
    Toolbox &tools = window().tools();
    QMenu *menu = addMenu(QT_TR_NOOP("&Draw"));
    auto *column = new QVBoxLayout(&palette);
    column->setContentsMargins(6, 6, 6, 6);
    column->setSpacing(1);
    const auto addTool = [&](const ToolEntry &entry, const QIcon &picture,
                             std::function<void()> choose, auto isChosen) {
        QAction *action =
            add(menu, entry.name, entry.text, keys(entry.key), [this, choose = std::move(choose)] {
                choose();
                window().canvas().setFocus();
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
            itemEntries[index], itemIcon(item, window().theme()),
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

void DrawActions::addMirrors(QMenu *menu)
{
    Toolbox &tools = window().tools();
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
    toolBar().addSeparator();
}

} // namespace beansnake

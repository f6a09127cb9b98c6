#include "editor/window/DrawActions.h"

#include "core/art/Figures.h"
#include "core/art/board/Pieces.h"
#include "core/check/PieceText.h"
#include "core/ui/Forms.h"
#include "core/ui/Retranslator.h"
#include "editor/canvas/Canvas.h"
#include "editor/window/EditorWindow.h"

#include <QBoxLayout>
#include <QMenu>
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

constexpr std::array items{Item::Wall, Item::Bean, Item::Start, Item::Rival, Item::Portal};
// In the order of those and of Shape.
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

QGridLayout *addIconGrid(QBoxLayout &column)
{
    auto *grid = new QGridLayout;
    column.addSpacing(12);
    column.addLayout(grid);
    return grid;
}

/// In rows as wide as the pairs are many.
void putInGrid(QGridLayout &grid, QToolButton *button)
{
    button->setToolButtonStyle(Qt::ToolButtonIconOnly);
    grid.addWidget(button, grid.count() / pairCount, grid.count() % pairCount);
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

    for (std::size_t index = 0; index < items.size(); ++index) {
        const Item item = items[index];
        const ToolEntry &entry = itemEntries[index];
        QAction *action = add(menu, entry.name, entry.text, keys(entry.key),
                              [&tools, item] { tools.setItem(item); });
        column->addWidget(
            asTool(action, itemIcon(item, window().theme()), [item](const Brush &brush) {
                return brush.item == item && brush.shape < Shape::Eraser;
            }));
    }
    addPieces(menu, addIconGrid(*column));
    menu->addSeparator();
    QGridLayout *grid = addIconGrid(*column);
    for (std::size_t index = 0; index < shapeEntries.size(); ++index) {
        const auto shape = static_cast<Shape>(index);
        const ToolEntry &entry = shapeEntries[index];
        QAction *action = add(menu, entry.name, entry.text, keys(entry.key),
                              [&tools, shape] { tools.setShape(shape); });
        putInGrid(*grid, asTool(action,
                                icon(static_cast<Symbol>(static_cast<int>(Symbol::Pencil) + index)),
                                [shape](const Brush &brush) { return brush.shape == shape; }));
    }
    column->addStretch();
    add(menu, "pickTile", QT_TR_NOOP("Pick the Tile under the Pointer"), keys("I"),
        [&tools] { tools.pick(); });
    menu->addSeparator();
    addMirrors(menu);
}

QToolButton *DrawActions::asTool(QAction *action, const QIcon &picture,
                                 const std::function<bool(const Brush &)> &isChosen)
{
    Toolbox &tools = window().tools();
    action->setIcon(picture);
    action->setCheckable(true);
    action->setChecked(isChosen(tools.brush()));
    connect(action, &QAction::triggered, &window().canvas(), qOverload<>(&QWidget::setFocus));
    connect(&tools, &Toolbox::modeChanged, action,
            [action, isChosen, &tools] { action->setChecked(isChosen(tools.brush())); });
    return newPaletteButton(action);
}

void DrawActions::addPieces(QMenu *drawMenu, QGridLayout *grid)
{
    Toolbox &tools = window().tools();
    QMenu *menu = drawMenu->addMenu(QString());
    texts().add([menu] { menu->setTitle(tr("Pieces")); });
    for (const TileKind kind : PieceText::kinds()) {
        for (const Tile piece : PieceText::tilesOf(kind)) {
            const QByteArray name = QByteArray("piece-") + rowOf(piece).character;
            QAction *action = add(menu, name, "", {QKeySequence(PieceText::shortcut(piece))},
                                  [&tools, piece] { tools.setPiece(piece); });
            texts().add([action, piece] { setActionText(action, PieceText::name(piece)); });
            const QIcon picture = figureIcon([piece, &theme = window().theme()](QPainter &painter) {
                paintPiece(painter, theme, piece);
            });
            putInGrid(*grid, asTool(action, picture, [piece](const Brush &brush) {
                return brush.item == Item::Piece && brush.piece == piece
                       && brush.shape < Shape::Eraser;
            }));
        }
    }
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
    putOnToolBar(leftRight, Symbol::MirrorLeftRight, true);
    putOnToolBar(topBottom, Symbol::MirrorTopBottom, true);
    toolBar().addSeparator();
}

} // namespace beansnake

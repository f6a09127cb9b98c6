#include "core/check/PieceText.h"

#include <QCoreApplication>

namespace beansnake {

namespace {

struct Row
{
    TileKind kind;
    const char *keyword;
    std::array<const char *, pairCount> names;
    std::array<const char *, pairCount> shortcuts;
    const char *rule;
    const char *crash;
    const char *blame;
};

constexpr std::array rows{
    Row{TileKind::Key,
        "key",
        {QT_TRANSLATE_NOOP("PieceText", "Ring key"), QT_TRANSLATE_NOOP("PieceText", "Heart key"),
         QT_TRANSLATE_NOOP("PieceText", "Triangle key")},
        {"1", "2", "3"},
        QT_TRANSLATE_NOOP("PieceText", "A key opens every door with its sign, for good."),
        "",
        ""},
    Row{TileKind::Door,
        "door",
        {QT_TRANSLATE_NOOP("PieceText", "Ring door"), QT_TRANSLATE_NOOP("PieceText", "Heart door"),
         QT_TRANSLATE_NOOP("PieceText", "Triangle door")},
        {"Ctrl+1", "Ctrl+2", "Ctrl+3"},
        QT_TRANSLATE_NOOP("PieceText",
                          "A door is a wall until the snake has taken a key with its sign."),
        QT_TRANSLATE_NOOP("PieceText", "The door was locked."),
        QT_TRANSLATE_NOOP(
            "PieceText",
            "It could be won without the marked doors, but the snake cannot fetch their keys and get through.")},
    Row{TileKind::Plate,
        "plate",
        {QT_TRANSLATE_NOOP("PieceText", "Cross plate"),
         QT_TRANSLATE_NOOP("PieceText", "Moon plate"),
         QT_TRANSLATE_NOOP("PieceText", "Diamond plate")},
        {"4", "5", "6"},
        QT_TRANSLATE_NOOP(
            "PieceText",
            "A plate holds the gates with its sign open while the snake or a box lies on it."),
        "",
        ""},
    Row{TileKind::Gate,
        "gate",
        {QT_TRANSLATE_NOOP("PieceText", "Cross gate"), QT_TRANSLATE_NOOP("PieceText", "Moon gate"),
         QT_TRANSLATE_NOOP("PieceText", "Diamond gate")},
        {"Ctrl+4", "Ctrl+5", "Ctrl+6"},
        QT_TRANSLATE_NOOP(
            "PieceText",
            "A gate is a wall unless a plate with its sign is pressed. It never shuts on anything."),
        QT_TRANSLATE_NOOP("PieceText", "The gate was shut."),
        QT_TRANSLATE_NOOP(
            "PieceText",
            "It could be won without the marked gates, but nothing holds them open in time. Try a nearer plate, a longer snake or a box.")},
    Row{TileKind::Box,
        "box",
        {QT_TRANSLATE_NOOP("PieceText", "Box")},
        {"C"},
        QT_TRANSLATE_NOOP("PieceText",
                          "The head pushes a box, one at a time, if there is room behind it."),
        QT_TRANSLATE_NOOP("PieceText", "The box could not move."),
        QT_TRANSLATE_NOOP(
            "PieceText",
            "It could be won without the marked boxes, but they cannot be pushed out of the way.")},
    Row{TileKind::Burrow,
        "burrow",
        {QT_TRANSLATE_NOOP("PieceText", "Burrow")},
        {"U"},
        QT_TRANSLATE_NOOP("PieceText", "The burrow opens when every bean is eaten. Go in to win."),
        "",
        QT_TRANSLATE_NOOP(
            "PieceText",
            "Every bean can be eaten, but after that the snake cannot get to a burrow.")},
    Row{TileKind::Arrow,
        "arrow",
        {QT_TRANSLATE_NOOP("PieceText", "Arrow")},
        {"A"},
        QT_TRANSLATE_NOOP(
            "PieceText",
            "An arrow moves the snake on by itself, and cannot be entered from the front."),
        QT_TRANSLATE_NOOP("PieceText", "The arrow pointed the other way."),
        QT_TRANSLATE_NOOP(
            "PieceText",
            "It could be won without the marked arrows, which send the snake the wrong way.")},
};

constexpr bool isTold(const TileRow &tile)
{
    return !isPiece(static_cast<Tile>(tile.character))
           || std::ranges::count(rows, tile.kind, &Row::kind) == 1;
}
static_assert(std::ranges::all_of(tileTable, isTold));

const Row &rowFor(TileKind kind)
{
    return *std::ranges::find(rows, kind, &Row::kind);
}

int pairOf(Tile tile)
{
    return has(tile, Trait::Points) ? 0 : rowOf(tile).variant;
}

QString translated(const char *text)
{
    return QCoreApplication::translate("PieceText", text);
}

} // namespace

QList<TileKind> PieceText::kinds()
{
    QList<TileKind> kinds;
    std::ranges::transform(rows, std::back_inserter(kinds), &Row::kind);
    return kinds;
}

QList<Tile> PieceText::tilesOf(TileKind kind)
{
    QList<Tile> tiles;
    for (int pair = 0; pair < pairCount && rowFor(kind).names[pair] != nullptr; ++pair)
        tiles.append(pointing(tileOf(kind, pair), Direction::Right));
    return tiles;
}

QString PieceText::keyword(TileKind kind)
{
    return rowFor(kind).keyword;
}

QString PieceText::name(Tile tile)
{
    return translated(rowFor(kindOf(tile)).names[pairOf(tile)]);
}

QString PieceText::shortcut(Tile tile)
{
    return rowFor(kindOf(tile)).shortcuts[pairOf(tile)];
}

QString PieceText::rule(TileKind kind)
{
    return translated(rowFor(kind).rule);
}

QString PieceText::crash(TileKind kind)
{
    return translated(rowFor(kind).crash);
}

QString PieceText::blame(TileKind kind)
{
    return translated(rowFor(kind).blame);
}

} // namespace beansnake

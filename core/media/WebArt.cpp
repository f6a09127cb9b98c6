#include "core/media/WebArt.h"

#include "core/art/DevicePixels.h"
#include "core/art/Figures.h"
#include "core/art/Prizes.h"
#include "core/art/Symbols.h"
#include "core/art/board/Pieces.h"
#include "core/art/board/Rim.h"
#include "core/art/scenery/Foliage.h"
#include "core/art/snake/BodyPiece.h"
#include "core/media/Palette.h"
#include "core/media/Poster.h"
#include "core/media/Scene.h"

namespace beansnake {

namespace {

/// About the largest cell on a phone's screen, in its own pixels.
constexpr int spritePixels = 112;
constexpr int spriteColours = 40;
/// The tail is drawn at so many places in a cell, as board.mjs knows, and tapers within so many.
constexpr int tailStagesPerCell = 6;
constexpr int tailCells = 4;

QString urlOf(const QImage &picture, int colours)
{
    return "data:image/png;base64,"
           + QString::fromLatin1(pngOf(Palette::reduced(picture, colours)).toBase64());
}

/// Painted large and reduced, so that clipped edges are smooth too. The origin is in its middle.
QImage figureOf(int pixels, qreal units, const std::function<void(QPainter &)> &paint)
{
    return figureImage(2 * pixels,
                       [&](QPainter &painter) {
                           const CellFrame frame(painter, {}, 2 * pixels);
                           painter.scale(1 / units, 1 / units);
                           paint(painter);
                       })
        .scaled(pixels, pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

/// The piece of a long snake that is that many stages from being left by the tail.
void paintTailStage(QPainter &painter, Theme theme, Direction out, int stage)
{
    // The page turns the piece, and so has to add the shadow itself.
    theme.shadow = Qt::transparent;
    Snake snake;
    snake.body.setCapacity(qsizetype{2} * tailCells);
    while (!snake.body.isFull())
        snake.body.append({});
    const qreal behind = qreal(stage) / tailStagesPerCell;
    paintBodyPiece(painter, theme, {&snake, Segment(), std::ceil(behind) - behind},
                   {Direction::Right, out, qCeil(behind) - 2});
}

QString cssOf(const QColor &colour)
{
    return colour.name() + colour.name(QColor::HexArgb).mid(1, 2);
}

/// As a veil of black and white, so that one picture serves every scenery.
QImage foliageVeil(const Theme &theme)
{
    constexpr int unchanged = 100;
    QImage picture = foliagePicture(theme, {900, 600});
    for (int grey = 0; grey < picture.colorCount(); ++grey)
        picture.setColor(grey, grey < unchanged ? qRgba(0, 0, 0, 2 * (unchanged - grey))
                                                : qRgba(255, 255, 255, (grey - unchanged) * 3 / 4));
    return picture;
}

} // namespace

WebArt::WebArt(const Theme &theme, qsizetype levelCount)
    : m_theme(theme)
    , m_levelCount(levelCount)
{
}

Json WebArt::lookOf(const Level &level)
{
    constexpr Range cellSizes{11, 128};
    constexpr int groundColours = 96;
    const Theme theme = m_theme.in(level.scenery());
    // Five 20x15 levels stay under 1 MiB, and the largest level or pack under what can be read
    // again.
    const qsizetype mostBytes =
        std::min(std::clamp<qsizetype>(430 * std::ssize(level.map.values()), 130'000, 2'000'000),
                 10'000'000 / m_levelCount);
    // A large board follows the head, and so needs more than a screenful.
    int cellSize = std::max(Scene::cellSizeFor(level, {1'400, 1'400}, cellSizes),
                            Scene::cellSizeFor(level, {4'000, 4'000}, {cellSizes.min, 40}));
    const auto paint = [&] {
        return urlOf(Scene(level, m_theme, cellSize).ground(level.map), groundColours);
    };
    QString ground = paint();
    while (ground.size() > mostBytes && cellSize > cellSizes.min) {
        const qreal share = static_cast<qreal>(mostBytes) / static_cast<qreal>(ground.size());
        cellSize = std::max(cellSizes.min, qFloor(cellSize * std::pow(share, 0.75) * 0.97));
        ground = paint();
    }
    const QRect shown = cellsWorthShowing(level.map);
    return Json::object(
        {{"ground", add(ground)},
         {"groundCell", cellSize},
         {"shown", Json::list(std::array{shown.x(), shown.y(), shown.width(), shown.height()})},
         {"backdrop", theme.backdrop.name()},
         {"shadow", cssOf(theme.isBlocky ? Qt::transparent : theme.shadow)},
         {"sprites", Json::object(spritesOf(level, theme))}});
}

Json::Members WebArt::spritesOf(const Level &level, const Theme &theme)
{
    Json::Members sprites;
    const auto addAll = [&](const QString &name, int count, int cells,
                            const std::function<void(QPainter &, int)> &paint) {
        QList<qsizetype> places;
        for (int index = 0; index < count; ++index)
            places.append(sprite(name + QString::number(index), theme, cells,
                                 [&](QPainter &painter) { paint(painter, index); }));
        sprites.append({name, Json::list(places)});
    };

    for (const TileRow &row : tileTable) {
        const auto tile = static_cast<Tile>(row.character);
        const QString name(QLatin1Char(row.character));
        if (std::ranges::count(level.map.values(), tile) == 0)
            continue;
        if (tile == Tile::Bean)
            addAll(name, 1, 1, [&](QPainter &painter, int) { paintBean(painter, theme); });
        if (isPortal(tile))
            addAll(name, 1, 1,
                   [&](QPainter &painter, int) { paintPortal(painter, theme, row.variant); });
        if (isPiece(tile))
            addAll(name, row.wiredTo != 0 ? 2 : 1, 1, [&](QPainter &painter, int active) {
                paintPiece(painter, theme, tile, active);
            });
        if (row.kind == TileKind::Plate && hasAny(level.map, TileKind::Box))
            addAll(u'+' + name, 1, 1,
                   [&](QPainter &painter, int) { paintBoxOnPlate(painter, theme, tile); });
    }
    for (const auto &way : {std::pair("straight", Direction::Right), {"turn", Direction::Down}})
        addAll(way.first, tailCells * tailStagesPerCell + 1, 1, [&](QPainter &painter, int stage) {
            paintTailStage(painter, theme, way.second, stage);
        });
    for (const auto &face : {std::pair("calm", Face::Calm),
                             {"hungry", Face::Hungry},
                             {"crashed", Face::Dazed},
                             {"won", Face::Pleased}})
        addAll(face.first, 1, 2,
               [&](QPainter &painter, int) { paintHead(painter, theme, 0, face.second); });
    addAll("coiled", 1, 2, [&](QPainter &painter, int) {
        paintStart(painter, theme, Direction::Right, spritePixels);
    });
    addAll("crash", 1, 2, [&](QPainter &painter, int) { paintCrash(painter, theme); });
    return sprites;
}

qsizetype WebArt::sprite(const QString &name, const Theme &theme, int cells, const Paint &paint)
{
    const std::pair key(name, static_cast<int>(theme.scenery));
    if (!m_sprites.contains(key))
        m_sprites[key] = add(urlOf(figureOf(cells * spritePixels, cells, paint), spriteColours));
    return m_sprites[key];
}

qsizetype WebArt::add(const QString &url)
{
    if (!m_pictures.contains(url))
        m_pictures.append(url);
    return m_pictures.indexOf(url);
}

QString WebArt::style(Scenery scenery) const
{
    const Theme theme = m_theme.in(scenery);
    QString css = ":root {\n";
    for (const auto &[name, colour] : {std::pair("backdrop", theme.backdrop),
                                       {"onBackdrop", theme.onBackdrop},
                                       {"focus", theme.focus},
                                       {"window", theme.window},
                                       {"surface", theme.surface},
                                       {"outline", theme.outline},
                                       {"text", theme.text},
                                       {"dimText", theme.dimText},
                                       {"accent", theme.accent},
                                       {"onAccent", theme.onAccent}})
        css += QString("--%1: %2;\n").arg(name, colour.name());
    css += "--foliage: url(" + urlOf(foliageVeil(m_theme), 8) + ");\n}\n";

    const auto addIcon = [&css](const char *name, int pixels, qreal units, const Paint &paint) {
        css += QString("i.%1 { background-image: url(%2); }\n")
                   .arg(name, urlOf(figureOf(pixels, units, paint), spriteColours));
    };
    for (const auto &icon : {std::pair("menu", Symbol::Menu),
                             {"undo", Symbol::Undo},
                             {"restart", Symbol::Restart},
                             {"hint", Symbol::Hint},
                             {"pause", Symbol::Pause},
                             {"arrow", Symbol::Next},
                             {"bean", Symbol::Bean},
                             {"steps", Symbol::Steps},
                             {"flag", Symbol::Flag},
                             {"clock", Symbol::Clock}})
        addIcon(icon.first, 84, 1.05, [&](QPainter &painter) {
            paintSymbol(painter, theme, icon.second, theme.dimText);
        });
    addIcon("star", 108, 2.3, [&](QPainter &painter) { paintStar(painter, theme, true); });
    addIcon("noStar", 108, 2.3, [&](QPainter &painter) { paintStar(painter, theme, false); });
    addIcon("trophy", 216, 2.3, [&](QPainter &painter) { paintTrophy(painter, theme); });
    return css;
}

QString WebArt::icon() const
{
    return urlOf(emblem(m_theme, 48), spriteColours);
}

} // namespace beansnake

#include "app/pages/help/Lessons.h"

#include "app/pages/kit/Scenes.h"
#include "app/pages/kit/StagedGame.h"
#include "app/pages/versus/MatchText.h"
#include "core/art/Figures.h"
#include "core/art/Sketch.h"
#include "core/art/VersusFigures.h"
#include "core/check/PieceText.h"

#include <QPainter>

namespace beansnake {

namespace {

Picture::Draw staged(const StagedGame &game)
{
    return std::bind_front(pictureOf, game);
}

/// Up to three tiles, and a snake that passes below them.
Picture::Draw tilesPicture(const QList<Tile> &tiles)
{
    QByteArray row;
    for (const Tile tile : tiles)
        row.append(static_cast<char>(tile));
    if (row.size() == 1)
        row = '.' + row + '.';
    const StagedGame game{row + " >.. ...", Scenery::Garden, {"R"}};
    // A map has three rows at least, and the empty one is cut off.
    return [game](const Theme &theme, QSize size) {
        const int cell = std::min(size.width() / 3, size.height() * 4 / 9);
        return pictureOf(game, theme, size + QSize(0, cell)).copy({{}, size});
    };
}

Picture::Draw pickupPicture(Pickup pickup)
{
    return staged({".... >... ....",
                   Scenery::Snow,
                   {"RR"},
                   Edges::Solid,
                   [pickup](QPainter &painter, const Theme &theme) {
                       const sketch::Local local(painter, {3, 1}, 1.3);
                       paintPickup(painter, theme, pickup);
                   }});
}

void paintNumbers(QPainter &painter, const Theme &theme)
{
    for (const auto &[at, number] : {std::pair(QPointF(0, 1.8), 2), {{3.05, 0.4}, 3}}) {
        const sketch::Local local(painter, at, 0.8);
        paintBadge(painter, number, theme.eye, theme.pupil);
    }
}

/// The table explains a twist with an amount to a designer, who sets that amount.
QString lineFor(const TwistRow &row)
{
    switch (row.twist) {
    case Twist::Gold:
        return Lessons::tr(
            "Gold is worth 50 to 150 points: the sooner, the more. It does not make you grow.");
    case Twist::Walls:
        return Lessons::tr("After every few beans, a new wall sprouts.");
    default:
        return twistText(row.explanation);
    }
}

} // namespace

QList<Lesson> Lessons::rules()
{
    return {
        {scenes::plain, tr("Eat and grow"),
         tr("Each bean scores 10 points, and up to 40 more if you are quick.")},
        {scenes::crash, tr("Do not crash"),
         tr("Keep clear of walls, solid edges and your own body.")},
        {scenes::allBeans, tr("Win stars"),
         tr("Some levels are won by eating every bean, and few moves earn up to three stars. In the classic game new beans keep coming.")},
        {scenes::wrap, tr("Open edges"), tr("Wrapping edges lead to the opposite side.")},
        {scenes::levels, tr("Take your time"),
         tr("In a puzzle a blocked move is only a bump, and undo is free. The Gentle setting does the same for timed games.")},
        {staged({".... ...o ^...", Scenery::Beach, {"URR"}, Edges::Solid, paintNumbers}),
         tr("Read the numbers"),
         tr("A number on a bean is how much it adds. A number on the tail is how many moves it stays put.")},
    };
}

QList<Lesson> Lessons::pieces()
{
    QList<Lesson> lessons;
    for (const TileKind kind : PieceText::kinds())
        lessons.append({tilesPicture(PieceText::tilesOf(kind)), {}, PieceText::rule(kind)});
    const Tile portal = tileOf(TileKind::Portal, 1);
    lessons.append(
        {tilesPicture({portal, Tile::Floor, portal}),
         {},
         tr("Go into a portal, and you come out beyond its twin, heading the same way.")});
    return lessons;
}

QList<Lesson> Lessons::twists()
{
    QList<Lesson> lessons;
    for (const TwistRow &row : twistTable)
        lessons.append(
            {std::bind_front(scenes::twist, row.twist), twistText(row.title), lineFor(row)});
    return lessons;
}

QList<Lesson> Lessons::versus()
{
    QList<Lesson> lessons{
        {scenes::versus,
         {},
         tr("In versus play each round gives a point for every snake that you leave behind, and the most points take the match.")}};
    for (const ModeRow &row : modeTable)
        lessons.append(
            {std::bind_front(scenes::mode, row.mode), modeText(row.title), modeText(row.briefing)});
    for (int index = 0; index < std::ssize(pickupKeywords); ++index) {
        const auto pickup = static_cast<Pickup>(index);
        lessons.append({pickupPicture(pickup), {}, MatchText::effectOf(pickup)});
    }
    return lessons;
}

} // namespace beansnake

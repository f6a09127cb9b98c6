#include "core/solver/analysis/Story.h"

#include <QCoreApplication>

namespace beansnake {

namespace {

using BeatKind = Beat::Kind;

bool isPush(BeatKind kind)
{
    return kind >= BeatKind::PushOntoPlate && kind <= BeatKind::PushAside;
}

/// What the head does by going from one tile onto that cell, which it has not entered yet.
std::optional<BeatKind> beatOfEntering(const Game &game, Tile from, Cell cell)
{
    const Map &map = game.level().map;
    const Tile tile = map.at(cell);
    const auto holdsIt = [&](Cell box) { return switchOf(map.at(box)) == switchOf(tile); };
    if (kindOf(tile) == TileKind::Gate)
        return std::ranges::any_of(game.pieces().boxes(), holdsIt) ? BeatKind::PassGate
                                                                   : BeatKind::HoldAndPassGate;
    if (kindOf(tile) == TileKind::Door)
        return BeatKind::PassDoor;
    return isArrow(tile) && !isArrow(from) ? std::optional(BeatKind::RideArrows) : std::nullopt;
}

} // namespace

QList<Beat> storyOf(const Level &level, const Moves &moves)
{
    NoBeans none;
    Game game(level, none);
    QList<Beat> story;
    for (const Direction direction : moves) {
        const Move move = game.preview(direction);
        if (move.crashed() || game.state() != GameState::Playing)
            break;
        const Cell head = move.passage.to;
        const auto entering = beatOfEntering(game, level.map.at(game.player().head()), head);
        game.step(direction, none);
        const auto add = [&](BeatKind kind, Cell cell) {
            story.append(
                {kind, cell, game.moves(), kind == BeatKind::Eat ? game.player().eaten : 0});
        };
        if (move.passage.portal)
            add(BeatKind::PassPortal, *move.passage.portal);
        if (entering)
            add(*entering, head);
        if (move.ate || move.tookKey)
            add(move.ate ? BeatKind::Eat : BeatKind::TakeKey, head);
        if (move.boxTo) {
            if (!story.isEmpty() && isPush(story.last().kind) && story.last().cell == head)
                story.removeLast();
            const TileKind under = kindOf(level.map.at(*move.boxTo));
            add(under == TileKind::Plate  ? BeatKind::PushOntoPlate
                : under == TileKind::Gate ? BeatKind::PushIntoGate
                                          : BeatKind::PushAside,
                *move.boxTo);
        }
        if (game.state() == GameState::Won && kindOf(level.map.at(head)) == TileKind::Burrow)
            add(BeatKind::EnterBurrow, head);
    }
    return story;
}

bool isSameWay(const QList<Beat> &one, const QList<Beat> &other)
{
    // Where a box is left, or a run of arrows is joined, is a part of the route.
    return std::ranges::equal(one, other, [](const Beat &left, const Beat &right) {
        return left.kind == right.kind
               && (left.cell == right.cell || left.kind == BeatKind::PushAside
                   || left.kind == BeatKind::RideArrows);
    });
}

QString describe(const Beat &beat)
{
    constexpr std::array texts{
        QT_TRANSLATE_NOOP("Story", "Eat bean %L1"),
        QT_TRANSLATE_NOOP("Story", "Take the key"),
        QT_TRANSLATE_NOOP("Story", "Push the box onto the plate"),
        QT_TRANSLATE_NOOP("Story", "Push the box into the gate"),
        QT_TRANSLATE_NOOP("Story", "Push the box"),
        QT_TRANSLATE_NOOP("Story", "Pass the door"),
        QT_TRANSLATE_NOOP("Story", "Pass the gate"),
        QT_TRANSLATE_NOOP("Story", "Hold the gate open with the body, and pass it"),
        QT_TRANSLATE_NOOP("Story", "Go through the portal"),
        QT_TRANSLATE_NOOP("Story", "Ride the arrows"),
        QT_TRANSLATE_NOOP("Story", "Go down the burrow"),
    };
    const QString text = QCoreApplication::translate("Story", texts[static_cast<int>(beat.kind)]);
    return beat.kind == BeatKind::Eat ? text.arg(beat.number) : text;
}

} // namespace beansnake

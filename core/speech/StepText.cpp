#include "core/speech/StepText.h"

#include "core/check/PieceText.h"
#include "core/speech/BoardText.h"
#include "core/speech/CellText.h"

#include <QLocale>

namespace beansnake {

namespace {

bool wasCarried(const Game &game, const SnakeStep &move)
{
    const Cell from = game.arena().passage(move.passage.to, opposite(move.direction)).to;
    return game.level().map.contains(from) && isArrow(game.level().map.at(from));
}

} // namespace

QStringList StepText::of(const Game &game, const Step &step)
{
    constexpr std::array moved{QT_TR_NOOP("Moved up."), QT_TR_NOOP("Moved right."),
                               QT_TR_NOOP("Moved down."), QT_TR_NOOP("Moved left.")};
    constexpr std::array carried{QT_TR_NOOP("Carried up."), QT_TR_NOOP("Carried right."),
                                 QT_TR_NOOP("Carried down."), QT_TR_NOOP("Carried left.")};
    const SnakeStep &move = step.snakes.first();
    if (!move.moved())
        return {};
    QStringList sentences{
        tr((wasCarried(game, move) ? carried : moved)[static_cast<int>(move.direction)])};
    const Cell head = game.player().head();
    if (const QString ground = CellText::ground(game, head);
        !ground.isEmpty() && !isArrow(game.level().map.at(head)))
        sentences.append(tr("Now on: %1.").arg(ground));
    for (const GameEvent &event : step.events)
        sentences.append(of(game, event));
    sentences.removeAll(QString());
    // One key can open many doors.
    sentences.removeDuplicates();
    return sentences;
}

bool StepText::losesPlace(const Game &game, const Step &step)
{
    const SnakeStep &move = step.snakes.first();
    const bool hasWrapped = !game.level().map.contains(move.passage.to - offset(move.direction));
    return move.moved()
           && (step.hasHeadJumped() || move.passage.portal || hasWrapped || wasCarried(game, move));
}

QString StepText::nextMoves(const Moves &moves)
{
    constexpr std::array ways{QT_TR_NOOP("up"), QT_TR_NOOP("right"), QT_TR_NOOP("down"),
                              QT_TR_NOOP("left")};
    QStringList words;
    for (const Direction move : moves)
        words.append(tr(ways[static_cast<int>(move)]));
    return tr("The next moves: %1.").arg(QLocale().createSeparatedList(words));
}

QString StepText::of(const Game &game, const GameEvent &event)
{
    using enum GameEvent::Kind;
    const Cell head = game.player().head();
    const Tile tile = game.arena().map().at(event.cell);
    const auto bearing = [&] { return BoardText::bearing(game, head, event.cell); };
    switch (event.kind) {
    case Ate:
        if (const int left = game.beanGoal().value_or(0) - game.player().eaten; left >= 0)
            return left == 0 ? tr("Ate the last bean.") : tr("Ate a bean, %L1 to go.").arg(left);
        return tr("Ate a bean.");
    case TookGold:
        return tr("Ate the gold.");
    case TookKey:
        return tr("Picked up: %1.").arg(PieceText::name(tile));
    case PushedBox:
        return (event.cell - head).manhattanLength() == 1
                   ? tr("Pushed the box.")
                   : tr("Pushed the box to %1.").arg(CellText::place(event.cell));
    case PassedPortal:
        return tr("Went through portal %L1.").arg(portalNumber(tile));
    case PlatePressed:
        return event.cell == head ? QString() : tr("Pressed: %1.").arg(PieceText::name(tile));
    case GateOpened:
        // Its plate was let go, but a gate never shuts on anything.
        if ((game.switches() & switchOf(tile)) == 0)
            return tr("Open only until it is clear: %1.").arg(PieceText::name(tile));
        [[fallthrough]];
    case DoorOpened:
    case BurrowOpened:
        return tr("Opened: %1.").arg(PieceText::name(tile));
    case GateShut:
        return tr("Closed: %1.").arg(PieceText::name(tile));
    case Warped:
        return tr("Came out of its twin.");
    case Flipped:
        return tr("Head and tail changed places.");
    case BeanFled:
        return tr("A bean fled.") + u' ' + bearing();
    case BeanAppeared:
    case GoldAppeared:
    case WallGrew:
        return CellText::isSeen(game, event.cell) ? tr("New: %1").arg(bearing()) : QString();
    case Crashed:
    case Won:
    case Glowed:
    // The rest happen only in versus rounds.
    case TookPickup:
    case Bit:
    case HeldUp:
    case CameBack:
    case Warned:
    case Closed:
    case PickupAppeared:
    case NestAppeared:
        break;
    }
    return {};
}

} // namespace beansnake

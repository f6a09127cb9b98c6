#include "core/solver/analysis/Nudge.h"

#include "core/solver/analysis/Needs.h"
#include "core/solver/analysis/Precedence.h"

#include <QCoreApplication>

namespace beansnake {

Nudge findNudge(const Level &level, const Moves &win, Budget &budget)
{
    if (win.isEmpty())
        return Nudge::ThinkBack;
    Budget share(budget.left() / 2, [&budget] { return !budget.spend(0); });
    const QList<Need> needs = findNeeds(level, win, partsOf(level, true), share);
    const auto isNeeded = [&](TileKind kind) {
        return std::ranges::any_of(needs, [&](const Need &need) {
            return need.isProved && kindOf(level.map.at(need.cells.first())) == kind;
        });
    };
    if (isNeeded(TileKind::Box))
        return Nudge::Box;
    if (isNeeded(TileKind::Gate) && !hasAny(level.map, TileKind::Box))
        return Nudge::BodyOnPlate;

    const QList<Precedence> orders = findPrecedences(level, win, budget).items;
    const Cell start = level.map.cellsWhere(isStart).first();
    const auto isTempting = [&](const Precedence &pair) {
        return level.map.at(pair.second) == Tile::Bean
               && (pair.second - start).manhattanLength() < (pair.first - start).manhattanLength();
    };
    return std::ranges::any_of(orders, isTempting) ? Nudge::BeanMustWait
           : isNeeded(TileKind::Portal)            ? Nudge::Portals
           : isNeeded(TileKind::Door)              ? Nudge::Door
           : isNeeded(TileKind::Arrow)             ? Nudge::Arrows
           : !orders.isEmpty()                     ? Nudge::Order
                                                   : Nudge::ThinkBack;
}

QString describe(Nudge nudge)
{
    constexpr std::array texts{
        QT_TRANSLATE_NOOP("Nudge", "A box has to move. Where would it do most good?"),
        QT_TRANSLATE_NOOP(
            "Nudge",
            "No win does without a gate. How far can you get while your body lies on the plate?"),
        QT_TRANSLATE_NOOP("Nudge", "One bean has to wait, though it is near."),
        QT_TRANSLATE_NOOP("Nudge", "No win does without a portal. Which way will you come out?"),
        QT_TRANSLATE_NOOP(
            "Nudge", "No win does without a door. How do you reach its key, and get away again?"),
        QT_TRANSLATE_NOOP("Nudge",
                          "You will have to ride the arrows. Look where they let you off."),
        QT_TRANSLATE_NOOP("Nudge", "The order matters: not everything can come first."),
        QT_TRANSLATE_NOOP("Nudge", "Think backwards: which place would be hardest to leave again?"),
    };
    return QCoreApplication::translate("Nudge", texts[static_cast<int>(nudge)]);
}

} // namespace beansnake

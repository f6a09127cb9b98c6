#include "core/solver/maker/Tricks.h"

namespace beansnake {

namespace {

/// These come first, and are all that the easy puzzles use.
constexpr int easyTrickCount = 4;
constexpr int hardestEasyGrade = 2;

constexpr auto trickTable = std::to_array<Trick>({
    {QT_TRANSLATE_NOOP("Levels", "Saved for Last"),
     QT_TRANSLATE_NOOP("Levels", "The bean that is quickest to reach is in no hurry to be eaten."),
     "",
     setOf(Deed::EatNearestLast),
     {"#..######## #..#####1## .+...##.o.# o.^.e##..E@ ###1#######", 6, 2}},
    {QT_TRANSLATE_NOOP("Levels", "A Long Reach"),
     QT_TRANSLATE_NOOP("Levels", "A longer snake keeps a plate down for longer."),
     "Ee",
     setOf(Deed::HoldGateByGrowth),
     {"...@#### ..###### #E.1#### o..##### ...##### #e.#1.o. #####.>.", 3, 2}},
    {QT_TRANSLATE_NOOP("Levels", "Close Behind"),
     QT_TRANSLATE_NOOP("Levels", "Your head can enter the cell that your tail is just leaving."),
     "",
     setOf(Deed::FollowTail),
     {"A.###### ao.##### +.e##### .o.....< ####...E #######@", 6, 1}},
    {QT_TRANSLATE_NOOP("Levels", "Empty Stomach"),
     QT_TRANSLATE_NOOP("Levels", "Some errands are best run before eating."),
     "Aa",
     setOf(Deed::PassBeanForKey),
     {"##########1 ###.oo####@ ....#A####v ..#...##... a.##1###...", 3, 3}},
    {QT_TRANSLATE_NOOP("Levels", "Foot in the Door"),
     QT_TRANSLATE_NOOP("Levels", "A gate cannot shut while your tail still lies in it."),
     "Ee",
     setOf(Deed::MeetTailInGate),
     {"..o.##### ....##### ##.E##### ###..#### #.e...### #o.#..### #....>.A@ #####.a##", 5, 1}},
    {QT_TRANSLATE_NOOP("Levels", "One Step Back"),
     QT_TRANSLATE_NOOP("Levels", "The box must go farther from the plate before it can get there."),
     "E+e",
     setOf(Deed::PushAwayFromPlates, Deed::HoldFirstGateByBox),
     {".v..+eo ..#.... ..E.o.# ####.## ####..# ####..# ####..# ##@...#", 6, 3}},
    {QT_TRANSLATE_NOOP("Levels", "In Two Places"),
     QT_TRANSLATE_NOOP("Levels", "Your tail can hold a plate from the other side of a portal."),
     "1Ee",
     setOf(Deed::HoldGateThroughPortal),
     {"..#1#### .e...### #..^.### #...#### #...##.o ####@E.o ######.. #######1", 3, 2}},
    {QT_TRANSLATE_NOOP("Levels", "Second Shift"),
     QT_TRANSLATE_NOOP("Levels", "A box on a plate may still have work to do elsewhere."),
     "EF+ef",
     setOf(Deed::HoldFirstGateByBox, Deed::HoldSecondGateByBox),
     {"#..o#### ...o..E@ ....#F## #####.## #####..# #####^f# ####..+# ####..e#", 3, 3}},
    {QT_TRANSLATE_NOOP("Levels", "Full Stretch"),
     QT_TRANSLATE_NOOP("Levels", "One body can lie on two plates at once."),
     "EFef",
     setOf(Deed::HoldTwoPlates),
     {"...E.o.v .###.#.. a.....## ####..## ####..## ##@..ef# ###.FoA# ####...#", 5, 2}},
    {QT_TRANSLATE_NOOP("Levels", "Special Delivery"),
     QT_TRANSLATE_NOOP("Levels", "Portals are not only for snakes."),
     "1E+e",
     setOf(Deed::PushThroughPortal, Deed::HoldFirstGateByBox),
     {"...#### ^#.e..1 ####.o# ####E## ###o@## 1+..### ##..###", 4, 1}},
    {QT_TRANSLATE_NOOP("Levels", "Doorstop"),
     QT_TRANSLATE_NOOP("Levels", "A box need not be on a plate to keep a gate open."),
     "E+e",
     setOf(Deed::MeetBoxInGate),
     {"#....### #o.....@ ###E..## e..+.### .<o.####", 6, 3}},
});

} // namespace

// The week's easy days take the easy tricks in turn, and its other days the rest. Each list is
// longer than its share of a week.
const Trick &trickFor(const Recipe &recipe)
{
    constexpr std::uint64_t easyDays = 3;
    constexpr std::uint64_t hardDays = 7 - easyDays;
    constexpr std::uint64_t hardTrickCount = trickTable.size() - easyTrickCount;
    static_assert(easyTrickCount > easyDays && hardTrickCount > hardDays);

    const bool isEasy = recipe.difficulty <= hardestEasyGrade;
    if (recipe.day.isNull())
        return trickTable[recipe.seed % (isEasy ? easyTrickCount : trickTable.size())];
    // A day's seed is its Julian number, which is a multiple of seven on Mondays.
    const std::uint64_t week = recipe.seed / 7;
    const std::uint64_t weekday = recipe.seed % 7;
    return trickTable[isEasy ? (week * easyDays + weekday) % easyTrickCount
                             : easyTrickCount + (week * hardDays + weekday) % hardTrickCount];
}

} // namespace beansnake

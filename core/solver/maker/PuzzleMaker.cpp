#include "core/solver/maker/PuzzleMaker.h"

#include "core/check/LevelCheck.h"
#include "core/solver/analysis/Careless.h"
#include "core/solver/analysis/Difficulty.h"
#include "core/solver/analysis/Variants.h"
#include "core/solver/maker/Census.h"
#include "core/solver/maker/Furnishing.h"
#include "core/solver/maker/Grounds.h"
#include "core/solver/maker/Tricks.h"

#include <bit>

namespace beansnake {

namespace {

constexpr int carelessGames = 40;
constexpr int mostBeans = 4;
/// After that much, a sound puzzle will do even if it is not rated as was asked.
constexpr qint64 makingEffort = 30'000'000;

struct Grade
{
    int floor;
    int mostDoors;
    /// The fewest kinds among doors, gates, boxes and portals.
    int kinds;
    Range par;
    /// For a census, which misses a few of the traps that the rating counts.
    Range points;
    int mostCarelessWins;
};

constexpr std::array<Grade, difficultyRange.max> grades{{
    {18, 1, 0, {16, 28}, {15, 23}, carelessGames},
    {19, 1, 1, {24, 44}, {27, 36}, carelessGames / 4},
    {20, 1, 1, {30, 56}, {39, 49}, carelessGames / 10},
    {21, 2, 2, {36, 72}, {52, 62}, carelessGames / 10},
    {22, 3, 2, {42, 96}, {64, 99}, 0},
}};

/// What a draft still has to mend. Each is only looked at once those before it are mended.
enum class Stage : std::uint8_t { Broken, Unwinnable, NoTrick, Idle, OffTarget, OffGrade, Done };

struct Draft
{
    Level level;
    Stage stage = Stage::Broken;
    /// Within its stage.
    int faults = 0;

    auto rank() const { return std::pair(stage, -faults); }
};

/// The trick's pieces, and others until there are enough kinds.
QByteArray kitFor(const Trick &trick, const Grade &grade, Random &random)
{
    QByteArray kit = trick.kit;
    const auto kinds = [&] {
        return std::ranges::count_if(std::string_view("AE+1"),
                                     [&](char piece) { return kit.contains(piece); });
    };
    constexpr std::array extras{"Aa", "Aa", "Ee", "E+e", "1"};
    while (kinds() < grade.kinds) {
        if (const char *extra = extras[random.below(extras.size())]; !kit.contains(extra[0]))
            kit += extra;
    }
    return '@' + kit + (kit.contains('+') ? "o^" : "oo^");
}

Scenery sceneryFor(const Map &map, Terrain terrain)
{
    if (terrain == Terrain::Cavern)
        return Scenery::Cave;
    for (const auto &[kind, scenery] : {std::pair(TileKind::Portal, Scenery::Snow),
                                        {TileKind::Box, Scenery::Temple},
                                        {TileKind::Gate, Scenery::Beach},
                                        {TileKind::Door, Scenery::Hedge}}) {
        if (hasAny(map, kind))
            return scenery;
    }
    return Scenery::Garden;
}

class Maker
{
public:
    Maker(const Recipe &recipe, const std::function<bool()> &isCancelled)
        : m_difficulty(recipe.difficulty)
        , m_grade(grades[recipe.difficulty - 1])
        , m_trick(trickFor(recipe))
        , m_random(Random(recipe.seed).next() + static_cast<unsigned>(recipe.difficulty))
        , m_budget(std::numeric_limits<qint64>::max() / 2, isCancelled)
    {
    }

    std::optional<Level> make()
    {
        // New sketches get the first third of the effort. Then the best so far has turns too.
        for (qint64 nextRevisit = makingEffort / 3; !isOver();) {
            improve(judged(sketch(), {}));
            if (m_budget.spent() > nextRevisit) {
                improve(m_best.stage >= Stage::OffTarget ? m_best : variedSample());
                nextRevisit = m_budget.spent() + makingEffort / 16;
            }
        }
        if (m_budget.isSpent())
            return std::nullopt;
        Level level = m_best.level;
        level.map = cropped(level.map);
        level.description = m_trick.title;
        level.hint = m_trick.hint;
        return level;
    }

private:
    bool isOver() const
    {
        return m_budget.isSpent() || m_best.stage == Stage::Done
               || (m_best.stage >= Stage::OffTarget && m_budget.spent() > makingEffort);
    }

    void drawLengths(Level &level)
    {
        level.length = 3 + m_random.below(4);
        level.growth = 1 + m_random.below(3);
    }

    Level sample() const
    {
        Level level;
        level.map = groundsOf(m_trick.sample.rows);
        level.goal = Goal::EatAll;
        level.speed = stepByStep;
        level.length = m_trick.sample.length;
        level.growth = m_trick.sample.growth;
        level.sceneryName = sceneryKeywords[static_cast<int>(sceneryFor(level.map, {}))];
        return level;
    }

    Level sketch()
    {
        Level level = sample();
        drawLengths(level);
        m_terrain = static_cast<Terrain>(m_random.below(terrainCount));
        const QByteArray kit = kitFor(m_trick, m_grade, m_random);
        const auto add = [&](char tile) {
            return furnish(level.map, static_cast<Tile>(tile), m_random);
        };
        do {
            level.map = layOutGrounds(m_terrain, m_grade.floor, kit.contains('1'), m_random);
            m_budget.spend(2'000);
        } while (!std::ranges::all_of(kit, add) || !findProblems(level).isEmpty());
        level.sceneryName = sceneryKeywords[static_cast<int>(sceneryFor(level.map, m_terrain))];
        return level;
    }

    bool change(Level &level, bool hasTrick)
    {
        const int choice = m_random.below(hasTrick ? 16 : 12);
        if (choice == 0)
            drawLengths(level);
        else if (choice < 4)
            return reshape(level.map, m_random);
        else if (choice < 6)
            return stretch(level.map, m_random);
        else
            return choice < 12 ? moveSomething(level.map, m_random) : enlarge(level.map);
        return true;
    }

    /// A trick is found sooner in a small puzzle, which then grows by a bean or a key and its door.
    bool enlarge(Map &map)
    {
        const Map before = map;
        const bool hasRoom = m_random.below(2) == 0 && addRoom(map, m_terrain, m_random);
        const auto doors = static_cast<int>(
            map.cellsWhere([](Tile tile) { return kindOf(tile) == TileKind::Door; }).size());
        const bool addsDoor = doors < m_grade.mostDoors && m_random.below(2) == 0;
        if (addsDoor ? !furnish(map, tileOf(TileKind::Door, doors), m_random)
                     : map.cellsOf(Tile::Bean).size() >= mostBeans)
            return false;
        const Tile prize = addsDoor ? tileOf(TileKind::Key, doors) : Tile::Bean;
        if (!hasRoom)
            return furnish(map, prize, m_random);
        QList<Cell> room = map.cellsOf(Tile::Floor);
        room.removeIf([&](Cell cell) { return before.at(cell) != Tile::Wall; });
        map.set(room[m_random.below(room.size())], prize);
        return true;
    }

    /// Changed at random for as long as it keeps its trick, so that no two days look alike.
    Draft variedSample()
    {
        constexpr int changes = 500;
        const Draft anySound{{}, Stage::OffTarget, std::numeric_limits<int>::max()};
        Draft draft = judged(sample(), {});
        for (int tries = 0; tries < changes && !isOver(); ++tries) {
            Level changed = draft.level;
            if (!change(changed, false))
                continue;
            if (const Draft other = judged(changed, anySound); other.rank() >= anySound.rank())
                draft = other;
        }
        return draft;
    }

    /// A draft that is far from its target is soon given up for another.
    static int triesAt(std::pair<Stage, int> rank)
    {
        constexpr std::array triesByStage{0, 12, 70, 80, 6'000, 300, 0};
        const int tries = triesByStage[static_cast<int>(rank.first)];
        const int faults = -rank.second;
        return rank.first == Stage::OffTarget ? std::max(tries / (8 + faults), 60) : tries;
    }

    /// Keeps every change that does no harm, until many in a row have not helped. Near the target
    /// it also keeps some that do a little, as it would get stuck there otherwise.
    void improve(Draft draft)
    {
        auto highest = draft.rank();
        for (int tries = 0; tries < triesAt(highest) && !isOver(); ++tries) {
            Level changed = draft.level;
            if (!change(changed, draft.stage >= Stage::OffTarget) || changed == draft.level)
                continue;
            Draft rival = draft;
            if (rival.stage == Stage::OffTarget)
                rival.faults += m_random.below(3);
            if (const Draft other = judged(changed, rival); other.rank() >= rival.rank())
                draft = other;
            tries = draft.rank() > highest ? 0 : tries;
            highest = std::max(highest, draft.rank());
        }
    }

    Draft judged(const Level &level, const Draft &rival)
    {
        Draft draft{level};
        draft.level.solution.clear();
        judge(draft, rival);
        if (draft.rank() > m_best.rank())
            m_best = draft;
        return draft;
    }

    /// The costly steps are left out for a draft that cannot come up to its rival.
    void judge(Draft &draft, const Draft &rival)
    {
        const auto fails = [&](Stage stage, int faults) {
            draft.stage = stage;
            draft.faults = faults;
            return faults > 0;
        };
        Level &level = draft.level;
        if (!m_budget.spend(700) || !findProblems(level).isEmpty() || startsBlocked(level.map))
            return;
        const auto mayDo = [&](const Census &best) {
            const int missing = distanceFromTrick(best);
            const int points = std::min(best.points, m_grade.points.max);
            return rival.rank()
                   <= (missing > 0 ? std::pair(Stage::NoTrick, -missing) : rankFor(best, points));
        };
        bool isHopeless = false;
        const std::optional<Census> census = censusOf(level, m_budget, [&](const Census &best) {
            isHopeless = !mayDo(best);
            return !isHopeless;
        });
        if (!census || isHopeless
            || fails(Stage::Unwinnable, census->win.isEmpty() ? 1 + census->fewestBeansLeft : 0)
            || fails(Stage::NoTrick, distanceFromTrick(*census)))
            return;

        level.solution = census->win;
        const auto hope = rankFor(*census, census->points);
        if (hope < rival.rank() || fails(Stage::Idle, countIdle(level))
            || fails(Stage::OffTarget, -hope.second)
            || fails(Stage::OffGrade, distanceFromGrade(level)))
            return;
        draft.stage = Stage::Done;
    }

    /// The highest that a draft with its trick can reach at those points.
    std::pair<Stage, int> rankFor(const Census &census, int points) const
    {
        const auto outside = [](int value, Range range) {
            return std::abs(value - std::clamp(value, range.min, range.max));
        };
        const int faults = outside(static_cast<int>(census.win.size()), m_grade.par)
                           + 2 * outside(points, m_grade.points);
        return {faults > 0 ? Stage::OffTarget : Stage::Done, -faults};
    }

    static bool startsBlocked(const Map &map)
    {
        const Cell start = map.cellsWhere(isStart).first();
        return map.at(start + offset(*startHeading(map.at(start)))) != Tile::Floor;
    }

    /// A deed that can be done is nearer than one that cannot, and nearer still in the best win.
    int distanceFromTrick(const Census &census) const
    {
        const auto missing = [&](DeedSet done) {
            return 2 * std::popcount(m_trick.deeds & ~done) + std::popcount(census.parts & ~done);
        };
        return missing(census.inAnyGame) + missing(census.inThatWin) + missing(census.inEveryWin);
    }

    /// A door that every win passes is still no obstacle if its key lies on the way.
    int countIdle(const Level &level)
    {
        const auto isIdle = [&](Cell cell) {
            Level without = level;
            without.map.set(cell, Tile::Floor);
            const auto census = censusOf(without, m_budget, [](const Census &) { return false; });
            return !census || census->win.size() == level.solution.size();
        };
        const QList<Cell> obstacles = level.map.cellsWhere(
            [](Tile tile) { return has(tile, Trait::Bars) || kindOf(tile) == TileKind::Box; });
        return static_cast<int>(std::ranges::count_if(obstacles, isIdle));
    }

    /// The rating depends on which of the shortest wins it is given, so the draft takes the one
    /// that the solver finds on the finished map.
    int distanceFromGrade(Level &draft)
    {
        Level level = draft;
        level.map = cropped(level.map);
        level.solution.clear();
        Budget share(makingEffort / 20, {});
        const Solution best = solveWithin(level, {}, share);
        if (best.verdict != Verdict::Optimal) {
            m_budget.spend(3 * share.spent());
            return Difficulty::pointsAGrade * difficultyRange.max;
        }
        draft.solution = best.moves;
        const Difficulty rating = estimateDifficulty(level, best, share);
        constexpr int halfAGrade = Difficulty::pointsAGrade / 2;
        const int middle = Difficulty::pointsAGrade * m_difficulty + halfAGrade;
        const int most = m_grade.mostCarelessWins;
        const bool isTooPlain =
            fallsToWallFollowing(level)
            || (most < carelessGames
                && countCarelessWins(level, carelessGames, most + 1, share) > most);
        m_budget.spend(3 * share.spent());
        return (rating.grade == m_difficulty ? 0 : std::abs(rating.points - middle))
               + (isTooPlain ? halfAGrade : 0);
    }

    int m_difficulty;
    const Grade &m_grade;
    const Trick &m_trick;
    Random m_random;
    Budget m_budget;
    Terrain m_terrain{};
    Draft m_best;
};

} // namespace

std::optional<Level> makePuzzle(const Recipe &recipe, const std::function<bool()> &isCancelled)
{
    std::optional<Level> level = Maker(recipe, isCancelled).make();
    // In no language, so that the file is the same for everyone.
    if (level)
        level->name = recipe.day.isValid() ? recipe.text() : u'#' + recipe.text();
    return level;
}

} // namespace beansnake

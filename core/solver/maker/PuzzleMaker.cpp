#include "core/solver/maker/PuzzleMaker.h"

#include "core/check/LevelCheck.h"
#include "core/solver/analysis/Careless.h"
#include "core/solver/analysis/Difficulty.h"
#include "core/solver/maker/Furnishing.h"
#include "core/solver/maker/Grounds.h"
#include "core/solver/maker/Survey.h"
#include "core/solver/maker/Tricks.h"

#include <bit>

namespace beansnake {

namespace {

constexpr int carelessGames = 40;
/// After that much, a sound puzzle will do even if it is not rated as was asked.
constexpr qint64 patience = 32'000'000;

struct Grade
{
    int floor;
    int beans;
    /// How many kinds among doors, gates, boxes and portals.
    Range kinds;
    Range par;
    /// For a survey, which misses a few of the traps that the rating counts.
    Range points;
    int mostCarelessWins;
};

constexpr std::array<Grade, difficultyRange.max> grades{{
    {18, 3, {0, 1}, {18, 32}, {15, 23}, carelessGames},
    {20, 3, {1, 1}, {24, 44}, {27, 36}, carelessGames / 4},
    {22, 3, {1, 2}, {30, 56}, {39, 49}, carelessGames / 10},
    {25, 3, {2, 2}, {36, 72}, {52, 62}, carelessGames / 10},
    {27, 3, {2, 3}, {42, 96}, {64, 99}, 0},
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
    const int wanted = grade.kinds.min + random.below(grade.kinds.max - grade.kinds.min + 1);
    while (kinds() < wanted) {
        if (const char *extra = extras[random.below(extras.size())]; !kit.contains(extra[0]))
            kit += extra;
    }
    return '@' + kit + QByteArray(grade.beans - (kit.contains('+') ? 1 : 0), 'o') + '^';
}

Scenery sceneryFor(const Map &map, Layout layout)
{
    if (layout == Layout::Cavern)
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
        while (!isOver())
            improve(judged(sketch(), {}));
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
               || (m_best.stage >= Stage::OffTarget && m_budget.spent() > patience);
    }

    void drawLengths(Level &level)
    {
        level.length = 3 + m_random.below(4);
        level.growth = 1 + m_random.below(3);
    }

    Level sketch()
    {
        Level level;
        level.goal = Goal::EatAll;
        level.speed = stepByStep;
        drawLengths(level);
        const auto layout = static_cast<Layout>(m_random.below(layoutCount));
        const QByteArray kit = kitFor(m_trick, m_grade, m_random);
        const auto add = [&](char tile) {
            return furnish(level.map, static_cast<Tile>(tile), m_random);
        };
        do {
            level.map = layOutGrounds(layout, m_grade.floor, kit.contains('1'), m_random);
            m_budget.spend(2'000);
        } while (!std::ranges::all_of(kit, add) || !findProblems(level).isEmpty());
        level.sceneryName = sceneryKeywords[static_cast<int>(sceneryFor(level.map, layout))];
        return level;
    }

    bool change(Level &level)
    {
        const int choice = m_random.below(8);
        if (choice == 0)
            drawLengths(level);
        return choice == 0
               || (choice <= 2 ? reshape(level.map, m_random) : moveSomething(level.map, m_random));
    }

    /// Keeps every change that does no harm, until many in a row have not helped.
    void improve(Draft draft)
    {
        constexpr std::array triesByStage{0, 20, 120, 150, 250, 250, 0};
        for (int tries = 0; tries < triesByStage[static_cast<int>(draft.stage)] && !isOver();
             ++tries) {
            Level changed = draft.level;
            if (!change(changed) || changed == draft.level)
                continue;
            const Draft other = judged(changed, draft);
            tries = other.rank() > draft.rank() ? 0 : tries;
            if (other.rank() >= draft.rank())
                draft = other;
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
        const auto mayDo = [&](const Survey &best) {
            const int missing = distanceFromTrick(best);
            const int points = std::min(best.points, m_grade.points.max);
            return rival.rank()
                   <= (missing > 0 ? std::pair(Stage::NoTrick, -missing) : rankFor(best, points));
        };
        bool isHopeless = false;
        const std::optional<Survey> survey = surveyOf(level, m_budget, [&](const Survey &best) {
            isHopeless = !mayDo(best);
            return !isHopeless;
        });
        if (!survey || isHopeless
            || fails(Stage::Unwinnable, survey->win.isEmpty() ? 1 + survey->fewestBeansLeft : 0)
            || fails(Stage::NoTrick, distanceFromTrick(*survey)))
            return;

        level.solution = survey->win;
        const auto hope = rankFor(*survey, survey->points);
        if (hope < rival.rank() || fails(Stage::Idle, countIdle(level))
            || fails(Stage::OffTarget, -hope.second)
            || fails(Stage::OffGrade, distanceFromGrade(level)))
            return;
        draft.stage = Stage::Done;
    }

    /// The highest that a draft with its trick can reach at those points.
    std::pair<Stage, int> rankFor(const Survey &survey, int points) const
    {
        const auto outside = [](int value, Range range) {
            return std::abs(value - std::clamp(value, range.min, range.max));
        };
        const int faults = outside(static_cast<int>(survey.win.size()), m_grade.par)
                           + 2 * outside(points, m_grade.points);
        return {faults > 0 ? Stage::OffTarget : Stage::Done, -faults};
    }

    static bool startsBlocked(const Map &map)
    {
        const Cell start = map.cellsWhere(isStart).first();
        return map.at(start + offset(*startHeading(map.at(start)))) != Tile::Floor;
    }

    /// A deed that can be done is nearer than one that cannot, and nearer still in the best win.
    int distanceFromTrick(const Survey &survey) const
    {
        const auto missing = [&](DeedSet done) {
            return 2 * std::popcount(m_trick.deeds & ~done) + std::popcount(survey.parts & ~done);
        };
        return missing(survey.inAnyGame) + missing(survey.inThatWin) + missing(survey.inEveryWin);
    }

    /// A door that every win passes is still no obstacle if its key lies on the way.
    int countIdle(const Level &level)
    {
        const auto isIdle = [&](Cell cell) {
            Level without = level;
            without.map.set(cell, Tile::Floor);
            const auto survey = surveyOf(without, m_budget, [](const Survey &) { return false; });
            return !survey || survey->win.size() == level.solution.size();
        };
        const QList<Cell> obstacles = level.map.cellsWhere(
            [](Tile tile) { return has(tile, Trait::Bars) || kindOf(tile) == TileKind::Box; });
        return static_cast<int>(std::ranges::count_if(obstacles, isIdle));
    }

    int distanceFromGrade(Level level)
    {
        // The rating depends on where the cells are, so it gets the map that the player will.
        level.map = cropped(level.map);
        Budget share(patience, {});
        const Difficulty rating =
            estimateDifficulty(level, {.verdict = Verdict::Optimal, .moves = level.solution}, share);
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

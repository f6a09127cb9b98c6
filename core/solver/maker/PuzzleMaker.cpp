#include "core/solver/maker/PuzzleMaker.h"

#include "core/check/LevelCheck.h"
#include "core/solver/analysis/Careless.h"
#include "core/solver/analysis/Difficulty.h"
#include "core/solver/analysis/Variants.h"
#include "core/solver/maker/Furnishing.h"
#include "core/solver/maker/Grounds.h"
#include "core/solver/maker/Patience.h"

namespace beansnake {

namespace {

constexpr int sceneryCount = 6;
constexpr int carelessGames = 40;
constexpr qint64 budgetForOneSolve = 60'000;
/// After that much, a sound puzzle will do even if it is easier than was wanted.
constexpr qint64 patience = 3'000'000;

struct Grade
{
    QSize size;
    int beans;
    Range growth;
    Range par;
    int mostCarelessWins;
};

constexpr std::array<Grade, difficultyRange.max> grades{{
    {{10, 7}, 3, {1, 2}, {18, 32}, carelessGames},
    {{11, 8}, 3, {1, 3}, {24, 42}, carelessGames / 4},
    {{11, 9}, 4, {1, 4}, {30, 52}, 0},
    {{13, 9}, 4, {2, 4}, {36, 64}, 0},
    {{11, 9}, 4, {3, 5}, {42, 80}, 0},
}};

/// How near a draft is to a puzzle: each stage is only tried after those before it are passed.
enum class Stage : std::uint8_t { Unproved, Winnable, Tricky, Lean, Sound, AsWanted };

struct Draft
{
    Level level;
    Solution solution;
    Stage stage = Stage::Unproved;
    /// Within its stage; more is better.
    int merit = 0;

    auto rank() const { return std::pair(stage, merit); }
};

class Maker
{
public:
    Maker(const Recipe &recipe, const std::function<bool()> &isCancelled)
        : m_difficulty(recipe.difficulty)
        , m_grade(grades[recipe.difficulty - 1])
        , m_scenery(static_cast<Scenery>(recipe.seed % sceneryCount))
        , m_random(Random(recipe.seed).next() + static_cast<unsigned>(recipe.difficulty))
        , m_budget(std::numeric_limits<qint64>::max() / 2, isCancelled)
    {
    }

    std::optional<Level> make()
    {
        while (!isOver())
            improve(judged(sketch()));
        return m_budget.isSpent() ? std::nullopt : std::optional(m_best.level);
    }

private:
    bool isOver() const
    {
        return m_budget.isSpent() || m_best.stage == Stage::AsWanted
               || (m_best.stage == Stage::Sound && m_budget.spent() > patience);
    }

    int within(Range range) { return range.min + m_random.below(range.max - range.min + 1); }

    void drawLengths(Level &level)
    {
        level.length = within({3, 6});
        level.growth = within(m_grade.growth);
    }

    Level sketch()
    {
        Level level;
        level.goal = Goal::EatAll;
        level.speed = stepByStep;
        level.sceneryName = sceneryKeywords[static_cast<int>(m_scenery)];
        drawLengths(level);
        const QByteArray kit =
            kitFor(m_scenery, m_difficulty, m_random) + QByteArray(m_grade.beans, 'o');
        do
            level.map = layOutGrounds(m_grade.size, m_random);
        while (!std::ranges::all_of(
            kit, [&](char tile) { return furnish(level.map, static_cast<Tile>(tile), m_random); }));
        return level;
    }

    /// Keeps every change that does no harm, until many in a row have not helped.
    void improve(Draft draft)
    {
        constexpr std::array triesByStage{2, 14, 24, 24, 16, 0};
        for (int tries = 0; tries < triesByStage[static_cast<int>(draft.stage)] && !isOver();
             ++tries) {
            Level changed = draft.level;
            if (m_random.below(6) == 0)
                drawLengths(changed);
            else if (!moveSomething(changed.map, m_random))
                continue;
            const Draft other = judged(changed);
            tries = other.rank() > draft.rank() ? 0 : tries;
            if (other.rank() >= draft.rank())
                draft = other;
        }
        if (draft.stage >= Stage::Lean && !isOver())
            tryHarder(draft);
    }

    void tryHarder(const Draft &draft)
    {
        Budget share(patience / 10, {});
        for (const Variant &variant : findHarder(draft.level, draft.solution, share).items) {
            // A stray wall or a missing piece would look like an accident.
            if (variant.kind != Variant::Kind::AddWall && variant.kind != Variant::Kind::Remove)
                judged(variant.appliedTo(draft.level));
        }
        m_budget.spend(share.spent());
    }

    Draft judged(const Level &level)
    {
        Draft draft{level};
        draft.level.solution.clear();
        judge(draft);
        if (draft.rank() > m_best.rank())
            m_best = draft;
        return draft;
    }

    void judge(Draft &draft)
    {
        Level &level = draft.level;
        if (!m_budget.spend(1'000) || !findProblems(level).isEmpty())
            return;
        draft.solution = solveWithin(level, {.budget = budgetForOneSolve}, m_budget);
        const int par = static_cast<int>(draft.solution.moves.size());
        if (draft.solution.verdict != Verdict::Optimal || par > m_grade.par.max)
            return;
        level.solution = draft.solution.moves;
        draft.stage = Stage::Winnable;
        draft.merit = std::min(par, m_grade.par.min);
        if (fallsToWallFollowing(level) || !defeatsCarelessness(level, 4))
            return;

        draft.stage = Stage::Tricky;
        draft.merit = -countIdle(draft);
        if (draft.merit < 0)
            return;
        draft.stage = Stage::Lean;
        draft.merit = par;
        if (par < m_grade.par.min || !defeatsCarelessness(level, carelessGames))
            return;

        Budget share(patience / 6, {});
        draft.merit = -std::abs(gradeByPatience(level, share) - m_difficulty);
        m_budget.spend(share.spent());
        draft.stage = draft.merit == 0 ? Stage::AsWanted : Stage::Sound;
    }

    bool defeatsCarelessness(const Level &level, int games)
    {
        const int most = m_grade.mostCarelessWins * games / carelessGames;
        return most >= games || countCarelessWins(level, games, most + 1, m_budget) <= most;
    }

    /// With one more if that is not proved to be all, and one for a portal that is not taken.
    int countIdle(const Draft &draft)
    {
        Budget share(4 * budgetForOneSolve, {});
        const Found<Cell> idle = findIdlePieces(draft.level, draft.solution, share);
        m_budget.spend(share.spent());
        Level walledUp = draft.level;
        for (const Cell portal : walledUp.map.cellsWhere(isPortal))
            walledUp.map.set(portal, Tile::Wall);
        const bool hasIdlePortal =
            walledUp.map != draft.level.map && isSolution(walledUp, draft.level.solution);
        return static_cast<int>(idle.items.size()) + (idle.isComplete ? 0 : 1)
               + (hasIdlePortal ? 1 : 0);
    }

    int m_difficulty;
    const Grade &m_grade;
    Scenery m_scenery;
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

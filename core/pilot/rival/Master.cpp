#include "core/pilot/rival/Master.h"

namespace beansnake {

namespace {

/// A position costs as much as there are cells to reach, and more with their chambers.
constexpr int cellsPerMove = 700'000;
constexpr Range positionsRange{12, 12'000};
constexpr int deepestPly = 60;
constexpr int unbounded = 100'000'000;
constexpr int decisive = 1'000'000;

} // namespace

Master::Values Master::valuesIn(const Game &game) const
{
    if (m_areTailsStill)
        return {.life = decisive, .kill = decisive, .draw = 300};
    if (game.mode().isParty)
        return {.cell = 1,
                .bean = 600,
                .claim = 120,
                .step = 24,
                .life = 4'000,
                .kill = 2'500,
                .draw = 4'000};
    if (game.level().goal == Goal::EatAll)
        return {.cell = 1,
                .bean = 600,
                .claim = 300,
                .step = 40,
                .life = decisive,
                .kill = decisive,
                .draw = 20'000};
    return {.cell = 10,
            .bean = 800,
            .claim = 80,
            .step = 30,
            .life = decisive,
            .kill = decisive,
            .draw = 20'000};
}

Direction Master::choose(const Game &game, const Snake &snake, const Snake *opponent,
                         Random &random)
{
    m_field.read(game);
    m_me = snake.index;
    m_opponent = opponent != nullptr ? std::optional(opponent->index) : std::nullopt;
    m_isLengthLife = game.mode().isLengthLife;
    m_areTailsStill = !game.mode().isParty && game.level().goal == Goal::Classic
                      && snake.growthOwed > m_field.freeCells() / 2;
    m_values = valuesIn(game);
    const Shares::Division division = m_shares.divide(m_field, m_me);
    // Cut off for good, all that is left is to fill its own room.
    if (m_areTailsStill && !division.isContested)
        m_opponent.reset();
    const int cells = division.mine.cells + division.theirs.cells;
    m_positionsLeft = std::clamp((m_areTailsStill ? cellsPerMove * 2 / 5 : cellsPerMove) / cells,
                                 positionsRange.min, positionsRange.max);
    m_favourites.assign(deepestPly + 1, {snake.heading(), snake.heading()});

    const Ways open = waysOf(m_me, 0);
    QList<Direction> ways(open.begin(), open.end());
    random.shuffle(ways);
    for (int depth = 1; depth < deepestPly && ways.size() > 1 && m_positionsLeft > 0; ++depth) {
        int best = -unbounded;
        for (const Direction way : QList(ways)) {
            const int risk = riskFromBystanders(way);
            const int value = worstReply(way, depth, 0, best + risk, unbounded) - risk;
            // The best so far is searched first, so what an unfinished depth has found still holds.
            if (m_positionsLeft < 0)
                break;
            if (value > best) {
                best = value;
                ways.move(ways.indexOf(way), 0);
            }
        }
        if (std::abs(best) > decisive / 2)
            break;
    }
    return ways.value(0, snake.heading());
}

int Master::targetOf(int snake, Direction direction) const
{
    return m_field.exits(m_field.worms()[snake].head)[static_cast<int>(direction)];
}

Master::Ways Master::waysOf(int snake, int ply) const
{
    Ways ways;
    for (const Direction direction : allDirections) {
        const int to = targetOf(snake, direction);
        if (direction == opposite(m_field.worms()[snake].heading) || to == Field::none
            || !m_field.isClearBy(to, 1))
            continue;
        ways.append(direction);
        if (direction == m_favourites[ply][snake == m_me ? 0 : 1])
            std::swap(ways.first(), ways.last());
    }
    return ways;
}

int Master::riskFromBystanders(Direction direction) const
{
    const Field::Worms &worms = m_field.worms();
    for (int other = 0; other < maxSnakes; ++other) {
        if (other == m_me || other == m_opponent || worms[other].head == Field::none
            || (m_isLengthLife && worms[other].fullLength < worms[m_me].fullLength))
            continue;
        if (std::ranges::count(m_field.exits(worms[other].head), targetOf(m_me, direction)) > 0)
            return m_values.life / 4;
    }
    return 0;
}

int Master::bestMove(int depth, int ply, int alpha, int beta)
{
    const Ways ways = waysOf(m_me, ply);
    if (ways.isEmpty()) {
        --m_positionsLeft;
        return outcome(false, !m_opponent || !waysOf(*m_opponent, ply).isEmpty(), ply);
    }
    if (depth == 0)
        return evaluate();
    for (const Direction way : ways) {
        if (const int value = worstReply(way, depth, ply, alpha, beta); value > alpha) {
            alpha = value;
            m_favourites[ply][0] = way;
        }
        if (alpha >= beta || m_positionsLeft < 0)
            break;
    }
    return alpha;
}

int Master::worstReply(Direction mine, int depth, int ply, int alpha, int beta)
{
    if (!m_opponent)
        return afterStep(mine, std::nullopt, depth, ply, alpha, beta);
    const Ways ways = waysOf(*m_opponent, ply);
    if (ways.isEmpty()) {
        --m_positionsLeft;
        // A game that goes on afterwards still has to be played well.
        if (m_values.kill == decisive)
            return outcome(true, false, ply);
        const int kill = outcome(true, false, ply);
        const std::optional<int> opponent = std::exchange(m_opponent, std::nullopt);
        const int value = afterStep(mine, std::nullopt, depth, ply, alpha - kill, beta - kill);
        m_opponent = opponent;
        return kill + value;
    }
    for (const Direction way : ways) {
        if (const int value = afterStep(mine, way, depth, ply, alpha, beta); value < beta) {
            beta = value;
            m_favourites[ply][1] = way;
        }
        if (alpha >= beta || m_positionsLeft < 0)
            break;
    }
    return beta;
}

int Master::afterStep(Direction mine, std::optional<Direction> theirs, int depth, int ply,
                      int alpha, int beta)
{
    const Field::Worms before = m_field.worms();
    const int myTarget = targetOf(m_me, mine);
    const int theirTarget = theirs ? targetOf(*m_opponent, *theirs) : Field::none;
    if (myTarget == theirTarget) {
        const int lead =
            m_isLengthLife ? before[m_me].fullLength - before[*m_opponent].fullLength : 0;
        return outcome(lead > 0, lead < 0, ply);
    }
    // A bean now is better than one later, or it would put every meal off.
    const int bean = m_values.bean + m_values.bean * depth / 6;
    const int gain = (m_field.hasBean(myTarget) ? bean : 0)
                     - (theirs && m_field.hasBean(theirTarget) ? bean / 2 : 0);

    // Theirs first, since its tail stays if it eats.
    const Field::Trace underThem = theirs ? m_field.advance(*m_opponent, *theirs) : Field::Trace();
    int value = outcome(false, true, ply);
    if (!underThem.hasBean || !m_field.lies(*m_opponent, myTarget)) {
        const Field::Trace underMe = m_field.advance(m_me, mine);
        value = gain + bestMove(depth - 1, ply + 1, alpha - gain, beta - gain);
        m_field.undo(m_me, before[m_me], underMe);
    }
    if (theirs)
        m_field.undo(*m_opponent, before[*m_opponent], underThem);
    return value;
}

// It wins as soon as it can, and loses as late.
int Master::outcome(bool iLive, bool theyLive, int ply) const
{
    if (iLive)
        return m_values.kill - ply;
    return ply - (theyLive ? m_values.life : m_values.draw);
}

int Master::evaluate()
{
    --m_positionsLeft;
    const auto [mine, theirs, isContested] = m_shares.divide(m_field, m_me);
    if (m_areTailsStill) {
        const auto worth = [&](int snake) {
            const Shares::Share share = m_shares.fillable(m_field, snake, snake == m_me);
            return isContested && m_opponent ? 3 * share.cells + 10 * share.links
                                             : 300 * share.cells + share.links;
        };
        return worth(m_me) - (m_opponent ? worth(*m_opponent) : 0);
    }

    // A snake with less room than length cannot wait for its tail.
    const auto cramp = [&](const Shares::Share &share, int snake, int stake) {
        const int needed = std::min(m_field.worms()[snake].fullLength, m_field.size());
        return static_cast<int>(qint64{std::min(stake, 20'000)} * std::max(0, needed - share.cells)
                                / needed);
    };
    constexpr int outOfReach = 20;
    const int walk = mine.beans > 0 ? std::min(mine.nearestBean, outOfReach) : outOfReach;
    return m_values.cell * (mine.cells - theirs.cells)
           + m_values.claim * (mine.beans - theirs.beans) / 2 - m_values.step * walk
           - cramp(mine, m_me, m_values.life)
           + (m_opponent ? cramp(theirs, *m_opponent, m_values.kill) / 2 : 0);
}

} // namespace beansnake

#include "core/solver/pieces/PiecePlan.h"

#include "core/solver/search/Findings.h"

#include <numeric>

namespace beansnake {

namespace {

// What a plan pays, in moves, for a leg that has no way, for one that needs a gate to be open
// already, for leaving a room that the snake fills, and for a push with the walk round the box.
constexpr int noWayToll = 300;
constexpr int openGateToll = 80;
constexpr int fullRoomToll = 100;
constexpr int pushToll = 3;

QList<Cell> cellsOfStops(const PieceSpace &space, const std::vector<Weight> &weights)
{
    QList<Cell> cells = space.beans();
    // A pair's further keys are still taken where they lie on the way.
    constexpr int mostKeys = 12;
    for (const Cell cell : space.arena().pieces()) {
        if (space.start().hasKey(cell) && space.arena().isReachable(cell)
            && cells.size() < space.beans().size() + mostKeys)
            cells.append(cell);
    }
    std::ranges::transform(weights, std::back_inserter(cells), &Weight::plate);
    return cells;
}

/// Turns a stretch round, moves it, or both.
void shake(std::vector<int> &order, Random &random)
{
    std::array<int, 3> cuts{};
    for (int &cut : cuts)
        cut = random.below(std::ssize(order) + 1);
    if (random.below(2) == 0)
        cuts[1] = std::min(cuts[0] + 1 + random.below(3), static_cast<int>(order.size()));
    std::ranges::sort(cuts);
    const auto [first, middle, last] =
        std::array{order.begin() + cuts[0], order.begin() + cuts[1], order.begin() + cuts[2]};
    const int kind = random.below(5);
    if (kind < 2)
        std::reverse(first, middle);
    else if (kind < 4)
        std::reverse(middle, last);
    if (kind % 2 == 0)
        std::rotate(first, middle, last);
}

} // namespace

PiecePlan::PiecePlan(const PieceSpace &space, const Outline &outline, const PieceGuide &guide,
                     Budget &budget)
    : m_space(space)
    , m_outline(outline)
    , m_guide(guide)
    , m_budget(budget)
    , m_beanCount(static_cast<int>(space.beans().size()))
    , m_weights(findWeights(space, budget))
    , m_cells(cellsOfStops(space, m_weights))
    , m_rooms(space.arena(), m_cells, budget)
    , m_stops(m_cells.size() + 1)
    , m_blur(legIndex(1, 0, 0))
    , m_order(finish())
{
    std::iota(m_order.begin(), m_order.end(), 0);
    const Arena &arena = space.arena();
    const QList<Cell> burrows = arena.map().cellsOf(tileOf(TileKind::Burrow));
    for (int index = 0; index <= finish(); ++index) {
        Stop &stop = m_stops[index];
        const QList<Cell> cells = index < finish() ? QList{m_cells[index]} : burrows;
        // Without a burrow, a win can end in any room.
        stop.rooms.fill(~Rooms::Set{});
        for (const Cell cell : cells) {
            stop.cell = cell;
            stop.opens = switchOf(arena.map().at(cell)) & ~allEatenSwitch;
            for (Switches keys = 0; keys <= keySwitches; ++keys)
                stop.rooms[keys] &= m_rooms.around(cell, keys);
        }
        if (index < m_beanCount)
            continue;
        const auto isEnd = [&](Cell cell) {
            if (index == finish())
                return arena.isFinish(cell);
            return cell
                   == (index < firstWeight() ? stop.cell : m_weights[index - firstWeight()].box);
        };
        stop.distances = outline.measure({}, isEnd, budget);
        if (stop.distances.empty())
            return;
    }
    measureLegs();
}

void PiecePlan::measureLegs()
{
    Switches possible = keySwitches;
    for (int stop = 0; stop < finish(); ++stop)
        possible |= m_stops[stop].opens;
    m_legs.resize(legIndex(possible + 1, 0, 0));
    // Downwards, as a leg looks at those that follow a key.
    for (Switches held = possible + 1; held-- > 0;) {
        for (int from = 0; from < finish() && (held & ~possible) == 0 && m_budget.spend(finish());
             ++from) {
            const auto movesTo = [&](int stop) {
                int moves = noWayToll;
                for (const Direction heading : allDirections)
                    moves = std::min(moves, distance(stop, m_stops[from].cell, heading, held));
                return moves;
            };
            for (int to = 0; to <= finish(); ++to)
                m_legs[legIndex(held, from, to)] = legTo(to, held, movesTo);
        }
    }
}

int PiecePlan::distance(int stop, Cell from, Direction heading, Switches switches) const
{
    const Outline::Distances &distances =
        stop < m_beanCount ? m_guide.distancesTo(stop) : m_stops[stop].distances;
    if (const int moves = distances[m_outline.spotAt(from, heading, switches)];
        moves != Outline::noWay)
        return moves;
    return std::min(noWayToll,
                    openGateToll
                        + distances[m_outline.spotAt(from, heading, switches | plateSwitches)]);
}

/// The outline fetches the keys that a leg needs. If the plan did not stop for them, most
/// changes to an order would lock the snake in, and annealing would get nowhere.
PiecePlan::Leg PiecePlan::legTo(int stop, Switches held, const auto &movesTo) const
{
    const int direct = movesTo(stop);
    Leg leg{stop, direct};
    for (int key = m_beanCount; key < firstWeight(); ++key) {
        const Switches opens = m_stops[key].opens;
        const int moves = (opens & held) == 0 ? movesTo(key) : noWayToll;
        if (moves < leg.moves && moves + m_legs[legIndex(held | opens, key, stop)].whole <= direct)
            leg = {key, moves};
    }
    leg.whole = direct;
    return leg;
}

void PiecePlan::anneal(int trials, int blur, Random &random)
{
    constexpr qint64 hottest = 30;
    for (int &extra : m_blur)
        extra = random.below(blur + 1);
    m_budget.spend(std::ssize(m_blur) / 8);
    const Outset outset = outsetOf(m_space.start());
    int moves = Findings::never;
    std::vector<int> trial;
    for (int left = trials; left > 0 && m_budget.spend(2 + finish() / 16); --left) {
        trial = m_order;
        shake(trial, random);
        const qint64 heat = 2 + hottest * left / trials * left / trials;
        const int limit = moves + random.below(1 + random.below(heat));
        if (const int tried = movesAlong(trial, outset, limit); tried <= limit) {
            moves = tried;
            std::swap(m_order, trial);
        }
    }
    std::ranges::fill(m_blur, 0);
}

void PiecePlan::copy(const Moves &moves)
{
    std::vector<PieceSpace::Word> words(m_space.start().words().begin(),
                                        m_space.start().words().end());
    std::vector<PieceSpace::Word> next;
    auto rest = m_order.begin();
    for (const Direction move : moves) {
        if (!m_space.step({m_space, words}, move, PieceSpace::wholeBody, next))
            return;
        std::swap(words, next);
        const PieceSpace::Position position(m_space, words);
        const auto found = std::find_if(rest, m_order.end(), [&](int stop) {
            return stop < firstWeight() ? position.head() == m_cells[stop]
                                        : position.hasBox(m_cells[stop]);
        });
        if (found != m_order.end())
            std::iter_swap(rest++, found);
    }
}

int PiecePlan::estimate(const PieceSpace::Position &position)
{
    const Outset outset = outsetOf(position);
    m_left.clear();
    std::ranges::copy_if(m_order, std::back_inserter(m_left), [&](int stop) {
        return stop < m_beanCount ? position.hasItem(stop)
                                  : (m_stops[stop].opens & outset.held) == 0;
    });
    m_budget.spend(3 + std::ssize(m_left) / 8);
    const int moves = movesAlong(m_left, outset, Findings::never);
    if (m_left.size() < 2)
        return moves;
    // The body often makes the other way round the shorter one.
    std::swap(m_left[0], m_left[1]);
    return std::min(moves, movesAlong(m_left, outset, moves));
}

PiecePlan::Outset PiecePlan::outsetOf(const PieceSpace::Position &position)
{
    const Switches switches = position.switchesInUse();
    Outset outset{position.head(), position.heading(), switches, switches & keySwitches,
                  position.beansLeft()};
    for (std::size_t weight = 0; weight < m_weights.size(); ++weight) {
        auto &[box, moves] = outset.boxes[weight];
        moves = Findings::never;
        for (const PieceSpace::Word word : position.boxes()) {
            const Cell cell = PieceSpace::cellOf(word);
            if (const int toll = pushToll * m_weights[weight].pushes.at(cell); toll < moves) {
                box = cell;
                moves = toll;
            }
        }
        outset.held |= moves == 0 ? m_stops[firstWeight() + weight].opens : 0;
    }
    for (Rooms::Set rooms = m_rooms.around(outset.head, switches & keySwitches); rooms != 0;
         rooms &= rooms - 1) {
        const int room = std::countr_zero(rooms);
        m_enteredBefore[room] = -position.ageAt(m_rooms[room].doorway).value_or(Findings::never);
    }
    return outset;
}

/// It gives up once it is over the limit. What comes after the last bean is left undone.
int PiecePlan::movesAlong(const std::vector<int> &order, const Outset &outset, int limit)
{
    const auto movesTo = [&](int stop) {
        // There are no distances to a box that has moved, but then the head is seldom far off.
        if (const int weight = stop - firstWeight();
            weight >= 0 && stop < finish() && outset.boxes[weight].first != m_weights[weight].box)
            return (outset.boxes[weight].first - outset.head).manhattanLength();
        return distance(stop, outset.head, outset.heading, outset.switches);
    };
    Journey journey{outset.head, m_rooms.around(outset.head, outset.held & keySwitches),
                    outset.held, outset.beansLeft};
    for (Rooms::Set rooms = journey.rooms; rooms != 0; rooms &= rooms - 1)
        m_enteredAt[std::countr_zero(rooms)] = m_enteredBefore[std::countr_zero(rooms)];
    for (int index = 0, last = -1; journey.moves <= limit && last != finish();) {
        const int wanted = journey.beansLeft > 0 ? order[index] : finish();
        if ((m_stops[wanted].opens & journey.held) != 0) {
            ++index;
            continue;
        }
        const Leg leg = last < 0 ? legTo(wanted, journey.held, movesTo)
                                 : m_legs[legIndex(journey.held, last, wanted)];
        const int next = leg.to;
        const Stop &stop = m_stops[next];
        index += next == wanted ? 1 : 0;
        journey.held |= stop.opens;
        if (journey.rooms != stop.rooms[journey.held & keySwitches])
            passDoorways(journey, next, leg.moves);
        journey.moves += leg.moves + (last < 0 ? 0 : m_blur[legIndex(0, last, next)]);
        if (next < m_beanCount)
            --journey.beansLeft;
        else if (next >= firstWeight() && next < finish())
            journey.moves += outset.boxes[next - firstWeight()].second;
        journey.cell = stop.cell;
        last = next;
    }
    return journey.moves;
}

void PiecePlan::passDoorways(Journey &journey, int stop, int moves)
{
    const Switches keys = journey.held & keySwitches;
    const Rooms::Set next = m_stops[stop].rooms[keys];
    const int length = m_space.longestSnake() - m_space.m_growth * journey.beansLeft;
    for (Rooms::Set left = journey.rooms & ~next; left != 0; left &= left - 1) {
        const int room = std::countr_zero(left);
        const int size = m_rooms[room].sizes[keys];
        if (size == 0)
            continue; // a key has opened a second way out
        const int wayOut = (m_rooms[room].doorway - journey.cell).manhattanLength();
        journey.moves = std::max(journey.moves, m_enteredAt[room] + length - wayOut);
        // A room that is nearly full is hard to turn in.
        journey.moves +=
            length > size ? fullRoomToll + 4 * (length - size) : std::max(0, length - size * 3 / 4);
    }
    for (Rooms::Set entered = next & ~journey.rooms; entered != 0 && stop < finish();
         entered &= entered - 1) {
        const int room = std::countr_zero(entered);
        m_enteredAt[room] =
            journey.moves + moves - (m_rooms[room].doorway - m_stops[stop].cell).manhattanLength();
    }
    journey.rooms = next;
}

} // namespace beansnake

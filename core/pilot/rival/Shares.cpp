#include "core/pilot/rival/Shares.h"

namespace beansnake {

Shares::Division Shares::divide(const Field &field, int snake)
{
    constexpr unsigned highestNumber = 1U << 31U;
    if (std::ssize(m_spots) != field.size() || std::max(m_wave, m_visit) > highestNumber) {
        m_spots.assign(field.size(), {});
        m_queue.resize(field.size() + maxSnakes);
        m_wave = m_visit = 0;
    }
    m_firstWave = ++m_wave;
    int end = 0;
    for (int other = 0; other < maxSnakes; ++other) {
        if (const int head = field.worms()[other].head; head != Field::none) {
            m_spots[head].wave = m_wave;
            m_spots[head].side = other == snake ? Mine : Theirs;
            m_queue[end++] = head;
        }
    }

    // Local copies, which the compiler can keep in registers.
    Spot *spots = m_spots.data();
    int *queue = m_queue.data();
    const unsigned firstWave = m_firstWave;
    std::array<Share, Both + 1> shares{};
    unsigned meetings = 0;
    for (int next = 0, distance = 0; next < end; ++distance) {
        const unsigned wave = ++m_wave;
        for (const int waveEnd = end; next < waveEnd; ++next) {
            const int cell = queue[next];
            const unsigned side = spots[cell].side;
            Share &share = shares[side];
            ++share.cells;
            if (field.hasBean(cell) && share.beans++ == 0)
                share.nearestBean = distance;
            for (const int to : field.exits(cell)) {
                if (to == Field::none)
                    continue;
                if (Spot &spot = spots[to]; spot.wave > firstWave) {
                    meetings |= spot.side ^ side;
                    spot.side |= spot.wave == wave ? side : 0;
                } else if (spot.wave < firstWave && field.isClearBy(to, distance + 1)) {
                    spot.wave = wave;
                    spot.side = side;
                    queue[end++] = to;
                }
            }
        }
    }
    return {shares[Mine], shares[Theirs], meetings != 0};
}

inline int Shares::nextUnvisited(const Field &field, Visit &visit, unsigned side,
                                 unsigned firstVisit) const
{
    const std::array<int, 4> exits = field.exits(visit.cell);
    const unsigned firstWave = m_firstWave;
    while (visit.nextExit < 4) {
        const int to = exits[visit.nextExit++];
        if (to == Field::none)
            continue;
        const Spot spot = m_spots[to];
        if (spot.wave < firstWave)
            continue;
        visit.links += spot.wave > firstWave ? 1 : 0;
        if (spot.side != side)
            visit.touchesOthers = true;
        else if (spot.visit >= firstVisit)
            visit.lowest = std::min(visit.lowest, spot.visit);
        else if (spot.wave > firstWave)
            return to;
    }
    return Field::none;
}

// Tarjan's walk for the cells that cut a graph in two. A path takes the colours of a chessboard by
// turns, so a chamber's spare cells of one colour are of no use.
Shares::Share Shares::fillable(const Field &field, int snake, bool isMine)
{
    const unsigned side = isMine ? Mine : Theirs;
    const unsigned firstVisit = ++m_visit;
    const int head = field.worms()[snake].head;
    m_spots[head].visit = firstVisit;
    m_path.assign(1, {.cell = head, .lowest = firstVisit});
    while (true) {
        Visit &visit = m_path.back();
        if (const int to = nextUnvisited(field, visit, side, firstVisit); to != Field::none) {
            m_spots[to].visit = ++m_visit;
            Visit &next = m_path.emplace_back();
            next.cell = to;
            next.lowest = m_visit;
            next.colours[field.colour(to)] = 1;
            continue;
        }
        const Visit done = visit;
        m_path.pop_back();
        if (m_path.empty())
            return done.beyond;
        Visit &parent = m_path.back();
        Share chain = done.beyond;
        if (done.lowest >= m_spots[parent.cell].visit) {
            const int first = 1 - field.colour(parent.cell);
            const Share chamber{std::min(2 * done.colours[first], 2 * done.colours[1 - first] + 1),
                                done.links};
            // One that the others can enter is either held or left to them.
            if (!done.touchesOthers)
                chain = {chain.cells + chamber.cells, chain.links + chamber.links};
            else
                chain = chamber.cells > chain.cells ? chamber : Share{chain.cells + 1, chain.links};
        } else {
            parent.lowest = std::min(parent.lowest, done.lowest);
            parent.colours = {parent.colours[0] + done.colours[0],
                              parent.colours[1] + done.colours[1]};
            parent.links += done.links;
            parent.touchesOthers = parent.touchesOthers || done.touchesOthers;
        }
        if (chain.cells > parent.beyond.cells)
            parent.beyond = chain;
    }
}

} // namespace beansnake

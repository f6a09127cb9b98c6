#include "core/solver/pieces/PieceSpace.h"

#include "core/game/Growth.h"

#include <bit>

namespace beansnake {

static_assert(sideRange.max <= 256, "a cell is one word");

bool PieceSpace::Position::isWon() const
{
    if (!m_space.m_arena.isFinish(head()))
        return false;
    return beansLeft() == 0;
}

std::optional<int> PieceSpace::Position::ageAt(Cell cell) const
{
    const Words body = segments();
    for (std::size_t at = 0; at < body.size(); at += 2) {
        if (body[at + 1] == wordOf(cell))
            return body[at];
    }
    return std::nullopt;
}

Switches PieceSpace::Position::switchesUnder(bool withGates) const
{
    Switches switches = 0;
    const auto weigh = [&](Word cell) {
        const Tile tile = m_space.m_arena.map().at(cellOf(cell));
        switches |= withGates || !has(tile, Trait::Bars) ? switchOf(tile) & plateSwitches : 0;
    };
    for (std::size_t at = 1; at < segments().size(); at += 2)
        weigh(segments()[at]);
    std::ranges::for_each(boxes(), weigh);
    return switches;
}

struct PieceSpace::Changes
{
    const PieceSpace &space;
    std::vector<Word> &words;

    void takeItem(Cell cell)
    {
        const int item = space.m_itemAt.at(cell);
        words[FirstItemWord + item / 16] ^= static_cast<Word>(1U << item % 16);
    }
    void takeBean(Cell cell)
    {
        takeItem(cell);
        --words[BeansLeftWord];
    }
    void takeKey(Cell cell, Switches opened)
    {
        takeItem(cell);
        words[KeysWord] |= static_cast<Word>(opened);
    }
    void moveBox(Cell from, Cell to)
    {
        const std::span boxes = std::span(words).last(space.m_boxCount);
        *std::ranges::find(boxes, wordOf(from)) = wordOf(to);
        std::ranges::sort(boxes);
    }
};

PieceSpace::PieceSpace(const Game &game)
    : m_arena(game.arena())
    , m_beans(m_arena.map().cellsOf(Tile::Bean))
    , m_itemAt(m_arena.map().size(), -1)
    , m_growth(game.level().growth)
    , m_longest(game.player().fullLength()
                + m_growth * static_cast<int>(game.beans().cells().size()))
{
    m_beans.removeIf([&](Cell cell) { return !game.hasBean(cell); });
    const Snake &snake = game.player();
    m_start = {static_cast<Word>(snake.heading()), static_cast<Word>(game.switches() & keySwitches),
               static_cast<Word>(snake.length() - 1), static_cast<Word>(m_beans.size())};

    QList<Cell> items = m_beans;
    std::ranges::copy_if(m_arena.pieces(), std::back_inserter(items),
                         [&](Cell cell) { return game.hasKey(cell); });
    for (int item = 0; item < items.size(); ++item)
        m_itemAt.set(items[item], item);
    m_start.resize(FirstItemWord + (items.size() + 15) / 16, 0xffff);
    m_boxCount = game.pieces().boxes().size();
    std::ranges::transform(game.pieces().boxes(), std::back_inserter(m_start), wordOf);
    std::ranges::sort(std::span(m_start).last(m_boxCount));
    m_firstSegmentWord = m_start.size();
    Word age = 0;
    for (const Cell cell : snake.cells())
        m_start.insert(m_start.end(), {age++, wordOf(cell)});
}

bool PieceSpace::step(const Position &from, Direction direction, int memory,
                      std::vector<Word> &next) const
{
    if (m_arena.headingAfter(from.head(), from.heading(), direction) != direction)
        return false;
    const Move move = moveFrom(m_arena, from, from.head(), from.heading(), direction);
    if (move.crashed())
        return false;
    const Cell head = move.passage.to;
    const int beansLeft = from.beansLeft() - (move.ate ? 1 : 0);
    const int length = lengthAfter(from.length(), m_longest - m_growth * beansLeft);
    if (const std::optional<int> age = from.ageAt(head); age && movesUntilFree(*age, length) > 1)
        return false;

    const Words fixed = from.words().first(m_firstSegmentWord);
    next.assign(fixed.begin(), fixed.end());
    next[HeadingWord] = static_cast<Word>(direction);
    next[LengthWord] = static_cast<Word>(length - 1);
    applyMove(m_arena, Changes{*this, next}, move);

    const Words body = from.segments();
    next.resize(m_firstSegmentWord + 2 + body.size());
    std::size_t end = m_firstSegmentWord;
    next[end++] = 0;
    next[end++] = wordOf(head);
    for (std::size_t at = 0; at < body.size() && movesUntilFree(body[at], length) > 1; at += 2) {
        next[end++] = body[at] + 1;
        next[end++] = body[at + 1];
    }
    next.resize(end);
    if (memory < wholeBody)
        forget(next, memory);
    return true;
}

void PieceSpace::forget(std::vector<Word> &words, int memory) const
{
    const Cell head = cellOf(words[m_firstSegmentWord + 1]);
    Switches weighed = 0;
    std::size_t end = m_firstSegmentWord;
    for (std::size_t at = end; at < words.size(); at += 2) {
        const Cell cell = cellOf(words[at + 1]);
        bool matters = words[at] + (cell - head).manhattanLength() <= memory;
        // Of the segments on one pair's plates, the youngest leaves last.
        const Tile tile = m_arena.map().at(cell);
        matters = matters || kindOf(tile) == TileKind::Gate;
        if (kindOf(tile) == TileKind::Plate && (weighed & switchOf(tile)) == 0) {
            weighed |= switchOf(tile);
            matters = true;
        }
        if (matters) {
            words[end++] = words[at];
            words[end++] = words[at + 1];
        }
    }
    words.resize(end);
}

// Not qHash(), which differs between machines, as the answers then would.
std::uint64_t PieceSpace::hashOf(Words words)
{
    std::uint64_t hash = 1;
    for (const Word word : words)
        hash = (std::rotl(hash, 23) ^ word) * 0x9e3779b97f4a7c15U;
    return hash ^ hash >> 31U;
}

} // namespace beansnake

#pragma once

#include "core/game/Game.h"

namespace beansnake {

/// The positions that can follow from a game with any pieces.
///
/// A position is a row of words that holds all that the rules look at, and is its own key, so no
/// two that differ are taken for one. A search may *forget* most of the body: with a memory of m
/// it keeps the segments that the head could hit by closing a loop of up to m cells, and always
/// those that hold a gate open. Every real move is then still possible and has its real effect, so
/// a bound or a refutation holds for the real game, and a win has to be checked.
class PieceSpace
{
public:
    using Word = std::uint16_t;
    using Words = std::span<const Word>;
    static constexpr int wholeBody = 1 << 20;

    /// A view of the words.
    class Position
    {
    public:
        Position(const PieceSpace &space, Words words)
            : m_space(space)
            , m_words(words)
        {
        }

        Words words() const { return m_words; }
        Cell head() const { return cellOf(segments()[1]); }
        Direction heading() const { return allDirections[m_words[HeadingWord]]; }
        int length() const { return m_words[LengthWord] + 1; }
        int beansLeft() const { return m_words[BeansLeftWord]; }
        bool isWon() const;

        bool hasItem(int item) const
        {
            return item >= 0 && (m_words[FirstItemWord + item / 16] >> item % 16 & 1) != 0;
        }
        bool hasBean(Cell cell) const
        {
            return m_space.isBean(cell) && hasItem(m_space.m_itemAt.at(cell));
        }
        bool hasKey(Cell cell) const
        {
            return !m_space.isBean(cell) && hasItem(m_space.m_itemAt.at(cell));
        }
        bool hasBox(Cell cell) const { return std::ranges::binary_search(boxes(), wordOf(cell)); }
        /// How many moves ago the head was there, if a segment still is.
        std::optional<int> ageAt(Cell cell) const;
        bool hasSegment(Cell cell) const { return ageAt(cell).has_value(); }
        Switches switches() const { return m_words[KeysWord] | switchesUnder(false); }
        /// With those of the gates that only stay open since something lies in them.
        Switches switchesInUse() const { return m_words[KeysWord] | switchesUnder(true); }

    private:
        friend PieceSpace;
        friend class PiecePlan;

        Words boxes() const
        {
            return m_words.first(m_space.m_firstSegmentWord).last(m_space.m_boxCount);
        }
        /// Age and cell in turn, from the head.
        Words segments() const { return m_words.subspan(m_space.m_firstSegmentWord); }
        Switches switchesUnder(bool withGates) const;

        const PieceSpace &m_space;
        Words m_words;
    };

    explicit PieceSpace(const Game &game);

    const Arena &arena() const { return m_arena; }
    /// Each one's place here is its number as an item.
    const QList<Cell> &beans() const { return m_beans; }
    Position start() const { return {*this, m_start}; }
    int longestSnake() const { return m_longest; }

    /// Writes the position after a move, unless that crashes or goes another way than asked.
    bool step(const Position &from, Direction direction, int memory, std::vector<Word> &next) const;
    void forget(std::vector<Word> &words, int memory) const;

    static std::uint64_t hashOf(Words words);
    /// In the budget's states, to make and look up one like it.
    static qint64 costOf(Words words) { return 3 + std::ssize(words) / 16; }

private:
    friend class PiecePlan;
    struct Changes;
    enum Field : std::uint8_t { HeadingWord, KeysWord, LengthWord, BeansLeftWord, FirstItemWord };

    static Word wordOf(Cell cell) { return static_cast<Word>(cell.y() << 8 | cell.x()); }
    static Cell cellOf(Word word) { return {word & 0xff, word >> 8}; }
    bool isBean(Cell cell) const { return m_arena.map().at(cell) == Tile::Bean; }

    const Arena &m_arena;
    QList<Cell> m_beans;
    /// The beans and then the keys are numbered, and each has a bit while it lies on the board.
    Grid<int> m_itemAt;
    int m_growth;
    int m_longest;
    std::size_t m_boxCount = 0;
    std::size_t m_firstSegmentWord = 0;
    std::vector<Word> m_start;
};

} // namespace beansnake

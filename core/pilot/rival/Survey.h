#pragma once

#include "core/game/Game.h"

namespace beansnake {

/// A few cells, such as those that some heads can move to.
using FewCells = QVarLengthArray<Cell, allDirections.size() * maxSnakes>;

/// What one side of a race gets to before the other.
struct Territory
{
    int room = 0;
    int beans = 0;
    /// In moves from now.
    std::optional<int> nearestBean;
    /// Looking further would add nothing to it.
    bool isEnclosed = false;
};

/// Whether the cell will be clear for a head that many moves from now, if nobody eats meanwhile.
bool isClearBy(const Game &game, Cell cell, int moves);

/// What will be open that much later, leaving aside the wave that closes all: nothing can be done
/// about that.
QRect lastingArea(const Game &game, qint64 aheadMs);

/// In moves; 0 for a cell within it.
int distanceTo(QRect area, Cell cell);

/// Floods the board from where the heads will be after the next move.
class Survey
{
public:
    struct Race
    {
        Territory mine;
        Territory theirs;
    };

    /// For a snake that would win any meeting: a cell that both sides reach at once is then its
    /// own.
    void setWinsTies(bool winsTies) { m_winsTies = winsTies; }
    /// Looks at about `sight` cells. It stops only between one distance and the next, and a cell
    /// that both sides reach at once is nobody's, so no direction and no snake is favoured.
    Race race(const Game &game, Cell mine, const FewCells &theirs, int sight);
    /// The same for my side only, which is quicker: it stops at a bean and that much room.
    Territory explore(const Game &game, Cell mine, const FewCells &theirs, int sight,
                      int roomWanted);

private:
    enum Sides : std::uint8_t { Mine = 1, Theirs = 2, Both = Mine | Theirs };

    struct Claim
    {
        std::uint32_t wave = 0;
        std::uint8_t sides = 0;
    };

    template <typename Test>
    Race flood(const Game &game, Cell mine, const FewCells &theirs, int sight, Test isSettled);
    void prepare(QSize boardSize, int sight);
    void claim(Cell cell, std::uint8_t sides);
    void spread(const Game &game, int distance);

    /// Waves are numbered on from flood to flood, so that the claims need no clearing.
    Grid<Claim> m_claims;
    std::uint32_t m_firstWave = 0;
    std::uint32_t m_wave = 0;
    bool m_winsTies = false;
    std::vector<Cell> m_front;
    std::vector<Cell> m_lastFront;
};

} // namespace beansnake

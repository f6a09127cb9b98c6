#pragma once

#include "core/pilot/rival/Field.h"

namespace beansnake {

/// Divides the whole field between one snake and all the others, by who gets to each cell first.
class Shares
{
public:
    struct Share
    {
        int cells = 0;
        /// From fillable(): ways from its cells to clear ones, of which open ground has more than
        /// lanes.
        int links = 0;
        int beans = 0;
        /// In moves; 0 if it has no bean.
        int nearestBean = 0;
    };

    struct Division
    {
        Share mine;
        Share theirs;
        /// Whether the two sides can get at each other.
        bool isContested = false;
    };

    Division divide(const Field &field, int snake);
    /// How much of its share of the last division a snake could cover if no tail moved. A chamber
    /// behind a door of one cell cannot be left again, so only the best chain of chambers counts.
    Share fillable(const Field &field, int snake, bool isMine);

private:
    enum Side : std::uint8_t { Mine = 1, Theirs = 2, Both = Mine | Theirs };

    /// Waves and visits are numbered on from call to call, so that nothing needs clearing.
    struct Spot
    {
        unsigned wave = 0;
        unsigned visit = 0;
        unsigned side = 0;
    };

    /// A cell on the path of the depth-first walk.
    struct Visit
    {
        int cell = 0;
        int nextExit = 0;
        unsigned lowest = 0;
        /// Of the part of its chamber that was reached through it.
        std::array<int, 2> colours{};
        int links = 0;
        bool touchesOthers = false;
        /// The best chain that leads on from that part.
        Share beyond;
    };

    /// Notes what the visit's other exits lead to on the way.
    int nextUnvisited(const Field &field, Visit &visit, unsigned side, unsigned firstVisit) const;

    std::vector<Spot> m_spots;
    std::vector<int> m_queue;
    std::vector<Visit> m_path;
    unsigned m_firstWave = 0;
    unsigned m_wave = 0;
    unsigned m_visit = 0;
};

} // namespace beansnake

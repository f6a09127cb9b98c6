#pragma once

#include "core/pilot/fill/Timetable.h"

namespace beansnake {

/// Extends a timetable's trial path to a bean, by a deadline and with every fault healed.
///
/// A search backwards from the beans tells how far each node is from one, given what will be open
/// by the deadline. The walk itself is a short depth-first search that spends the time to spare in
/// one of a few styles. That also finds the detours which wait for the tail, as no search for the
/// earliest arrival at each node can.
class TrackWalker
{
public:
    /// Always staying or always crossing coils along one side of the body.
    enum class Style : std::uint8_t { Staying, Crossing, Snug, Direct };
    static constexpr std::array styles{Style::Staying, Style::Crossing, Style::Snug, Style::Direct};

    TrackWalker(Timetable &times, const Situation &situation, Random &random);

    /// Prepares for walks with about that deadline, while the trial path is empty. Returns whether
    /// a snake that could stand still would meet it.
    bool survey(int deadline);
    /// The soonest that the trial path can reach a bean if it goes on that way.
    int soonestBy(Track::Way way) const;
    bool allows(Track::Way way, int deadline) const;

    /// From the time `styleEnd`, it takes the ways of the model path or else goes direct.
    bool walk(int deadline, Style style, int styleEnd);
    void setModel(const Nodes &path);

private:
    struct Fork
    {
        int time = 0;
        Track::Way untried = Track::Stay;
    };

    Track::Way choose(Style style, int styleEnd);
    int snugness(int node) const;

    Timetable &m_times;
    const Track &m_track;
    const Situation &m_situation;
    Random &m_random;
    std::vector<int> m_toBean;
    std::vector<std::uint8_t> m_isBean;
    std::vector<std::optional<Track::Way>> m_modelWays;
    Nodes m_queue;
    std::vector<Fork> m_forks;
};

} // namespace beansnake

#include "core/solver/pieces/TourBound.h"

#include "core/solver/search/Findings.h"

namespace beansnake {

namespace {

class BeanTour
{
public:
    BeanTour(const PieceSpace &space, const Outline &outline, const PieceGuide &guide,
             Budget &budget)
        : m_space(space)
        , m_outline(outline)
        , m_guide(guide)
        , m_budget(budget)
        , m_toFinish(outline.measure(
              {}, [&](Cell cell) { return space.arena().isFinish(cell); }, budget))
    {
    }

    int bound()
    {
        int least = 0;
        while (!m_toFinish.empty() && m_beans.size() < m_space.beans().size()
               && least < Findings::never && add(furthestBean())) {
            const std::optional<int> moves = shortest();
            if (!moves)
                break;
            least = *moves;
        }
        return least;
    }

private:
    static constexpr int noWay = Outline::noWay;

    /// The head on one of the chosen beans, with just those switches on.
    struct Call
    {
        /// Its place among them.
        int bean = 0;
        Switches switches = 0;
        int fromStart = 0;
        /// From every call there can be, by the bean's own number and then the switches.
        std::vector<std::uint16_t> from;
    };

    struct Leg
    {
        int to = 0;
        int bit = 0;
        int moves = 0;
    };

    int leaving(const Outline::Distances &distances, int bean, Switches switches) const
    {
        int least = noWay;
        for (const Direction heading : allDirections)
            least = std::min<int>(
                least, distances[m_outline.spotAt(m_space.beans()[bean], heading, switches)]);
        return least;
    }

    int between(const Call &from, const Call &to) const
    {
        return to.from[m_beans[from.bean] * Outline::switchSets + from.switches];
    }

    /// The one whose shortest detour from the present tour is longest.
    int furthestBean() const
    {
        std::tuple<int, int, int> furthest{-Findings::never, 0, 0};
        for (int bean = 0; bean < m_space.beans().size(); ++bean) {
            if (m_beans.contains(bean))
                continue;
            const Outline::Distances &toBean = m_guide.distancesTo(bean);
            int there = toBean[m_outline.spotOf(m_space.start())];
            int nearest = there;
            int detour = Findings::never;
            const Call *last = nullptr;
            for (const int call : m_tour) {
                const Call &next = m_calls[call];
                const int onward =
                    leaving(m_guide.distancesTo(m_beans[next.bean]), bean, next.switches);
                detour = std::min(detour,
                                  there + onward - (last ? between(*last, next) : next.fromStart));
                last = &next;
                there = leaving(toBean, m_beans[next.bean], next.switches);
                nearest = std::min(nearest, there);
            }
            const int saved = last ? leaving(m_toFinish, m_beans[last->bean], last->switches) : 0;
            detour = std::min(detour, there + leaving(m_toFinish, bean, ~Switches{}) - saved);
            furthest = std::max(furthest, {2 * detour + nearest, nearest, bean});
        }
        return std::get<2>(furthest);
    }

    /// False if the budget runs out.
    bool add(int bean)
    {
        for (const Switches switches : m_outline.switchesMet()) {
            const Outline::Distances distances =
                m_outline.measureTo(m_space.beans()[bean], switches, m_budget);
            if (distances.empty())
                return false;
            Call call{static_cast<int>(m_beans.size()), switches,
                      distances[m_outline.spotOf(m_space.start())]};
            if (call.fromStart == noWay)
                continue;
            call.from.resize(m_space.beans().size() * Outline::switchSets);
            for (int other = 0; other < m_space.beans().size(); ++other) {
                for (const Switches before : m_outline.switchesMet())
                    call.from[other * Outline::switchSets + before] =
                        static_cast<std::uint16_t>(leaving(distances, other, before));
            }
            m_calls.push_back(std::move(call));
        }
        m_beans.append(bean);
        return true;
    }

    /// By the call that they leave.
    std::vector<std::vector<Leg>> legs() const
    {
        std::vector<std::vector<Leg>> legs;
        for (const Call &from : m_calls) {
            legs.emplace_back();
            for (int to = 0; to < std::ssize(m_calls); ++to) {
                const Call &call = m_calls[to];
                if (call.bean != from.bean && between(from, call) != noWay)
                    legs.back().push_back({to, 1 << call.bean, between(from, call)});
            }
        }
        return legs;
    }

    /// After Held and Karp. Nothing if the table is too large or the budget runs out.
    std::optional<int> shortest()
    {
        constexpr std::size_t mostEntries = 24'000'000;
        constexpr int legsAState = 64;
        const std::size_t calls = m_calls.size();
        const int all = (1 << m_beans.size()) - 1;
        if (calls << m_beans.size() > mostEntries || !m_budget.spend(calls * calls / legsAState))
            return std::nullopt;
        const std::vector<std::vector<Leg>> legsFrom = legs();
        // The fewest moves that eat a set of the beans and end in a call.
        std::vector<std::uint16_t> table(calls << m_beans.size(), noWay);
        for (std::size_t call = 0; call < calls; ++call)
            table[(calls << m_calls[call].bean) + call] =
                static_cast<std::uint16_t>(m_calls[call].fromStart);
        for (int set = 1; set < all; ++set) {
            std::size_t work = calls;
            for (std::size_t call = 0; call < calls; ++call) {
                const int moves = table[set * calls + call];
                if (moves == noWay)
                    continue;
                work += legsFrom[call].size();
                for (const Leg &leg : legsFrom[call]) {
                    if ((set & leg.bit) != 0)
                        continue;
                    std::uint16_t &entry = table[(set | leg.bit) * calls + leg.to];
                    entry = static_cast<std::uint16_t>(
                        std::min<int>({entry, moves + leg.moves, noWay - 1}));
                }
            }
            if (!m_budget.spend(1 + work / legsAState))
                return std::nullopt;
        }
        return traceBack(table);
    }

    /// Notes the table's shortest tour, and returns its moves.
    int traceBack(const std::vector<std::uint16_t> &table)
    {
        int total = Findings::never;
        m_tour.clear();
        for (int set = (1 << m_beans.size()) - 1; set != 0; set ^= 1 << m_calls[m_tour[0]].bean) {
            std::pair<int, int> best{Findings::never, 0};
            for (int index = 0; index < std::ssize(m_calls); ++index) {
                const Call &call = m_calls[index];
                const int before = table[set * m_calls.size() + index];
                const int after = m_tour.isEmpty()
                                      ? leaving(m_toFinish, m_beans[call.bean], call.switches)
                                      : between(call, m_calls[m_tour[0]]);
                if (before != noWay && after != noWay)
                    best = std::min(best, {before + after, index});
            }
            total = m_tour.isEmpty() ? best.first : total;
            if (best.first == Findings::never)
                break;
            m_tour.prepend(best.second);
        }
        return total;
    }

    const PieceSpace &m_space;
    const Outline &m_outline;
    const PieceGuide &m_guide;
    Budget &m_budget;
    Outline::Distances m_toFinish;
    QList<int> m_beans;
    std::vector<Call> m_calls;
    QList<int> m_tour;
};

} // namespace

int boundByTour(const PieceSpace &space, const Outline &outline, const PieceGuide &guide,
                Budget &budget)
{
    return BeanTour(space, outline, guide, budget).bound();
}

} // namespace beansnake

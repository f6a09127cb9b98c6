#include "core/solver/maker/Census.h"

#include "core/check/LevelCheck.h"
#include "core/solver/analysis/Difficulty.h"

namespace beansnake {

namespace {

/// The snake forgets the segments that will be gone before its head can get to them. That only adds
/// games, so what every win here does, every real win does.
class CensusTaker
{
public:
    explicit CensusTaker(const Game &game)
        : m_game(game)
        , m_space(game)
        , m_watch(game.level(), m_space)
    {
    }

    std::optional<Census> run(const std::function<bool(const Census &)> &goesOn)
    {
        m_census.parts = m_watch.parts();
        m_census.fewestBeansLeft = m_space.start().beansLeft();
        spotFor(m_space.start());
        while (!m_firstWin && expandNext()) {
        }
        if (!m_firstWin)
            return isComplete() ? std::optional(m_census) : std::nullopt;

        QList<Link> route;
        for (int spot = *m_firstWin; spot != 0; spot = route.first().from) {
            route.prepend(m_links[m_spots[spot].firstLink]);
            m_census.win.prepend(route.first().move);
            m_census.inThatWin |= route.first().deeds;
        }
        if (!winsOnLastMove(m_game, m_census.win))
            return std::nullopt;
        const auto par = static_cast<int>(route.size());
        const auto beans = static_cast<int>(m_space.beans().size());
        Difficulty facts{.par = par, .pieceUses = countPieceUses(m_game, m_census.win)};
        Difficulty hardest = facts;
        hardest.forcedSteps = hardest.quietLosses = par;
        Census best = m_census;
        best.inAnyGame = ~DeedSet{0};
        best.inEveryWin = best.inThatWin;
        best.points = pointsFor(hardest, beans);
        if (!goesOn(best))
            return best;

        while (expandNext()) {
        }
        if (!isComplete())
            return std::nullopt;
        m_census.inEveryWin = deedsOfEveryWin();
        countSlips(route, facts);
        m_census.points = pointsFor(facts, beans);
        return m_census;
    }

    qint64 effort() const { return 500 + 3 * std::ssize(m_links); }

private:
    static constexpr int mostSpots = 2'500;
    static constexpr std::size_t slotCount = 8'192;
    static constexpr int winnable = Difficulty::quietMoves + 1;

    struct Spot
    {
        std::size_t begin = 0;
        std::size_t size = 0;
        std::size_t firstLink = 0;
        bool isWon = false;
    };

    struct Link
    {
        int from = 0;
        int to = 0;
        Direction move{};
        DeedSet deeds = 0;
    };

    PieceSpace::Words wordsOf(int spot) const
    {
        return PieceSpace::Words(m_store).subspan(m_spots[spot].begin, m_spots[spot].size);
    }

    int spotFor(const PieceSpace::Position &position)
    {
        const PieceSpace::Words words = position.words();
        std::size_t slot = PieceSpace::hashOf(words) % slotCount;
        for (; m_slots[slot] >= 0; slot = (slot + 1) % slotCount) {
            if (std::ranges::equal(wordsOf(m_slots[slot]), words))
                return m_slots[slot];
        }
        m_slots[slot] = static_cast<std::int16_t>(m_spots.size());
        m_spots.push_back({m_store.size(), words.size(), m_links.size(), position.isWon()});
        m_store.insert(m_store.end(), words.begin(), words.end());
        if (position.isWon() && !m_firstWin)
            m_firstWin = m_slots[slot];
        m_census.fewestBeansLeft = std::min(m_census.fewestBeansLeft, position.beansLeft());
        return m_slots[slot];
    }

    bool isComplete() const { return m_expanded == std::ssize(m_spots); }

    /// Follows each move from the next position in line, if there is one and room for more.
    bool expandNext()
    {
        if (isComplete() || std::ssize(m_spots) > mostSpots)
            return false;
        const int spot = m_expanded++;
        for (const Direction move : allDirections) {
            const PieceSpace::Position from(m_space, wordsOf(spot));
            const int memory =
                m_space.longestSnake() - m_game.level().growth * std::max(0, from.beansLeft() - 1);
            if (m_spots[spot].isWon || !m_space.step(from, move, memory, m_next))
                continue;
            const PieceSpace::Position to(m_space, m_next);
            const DeedSet deeds = m_watch.deedsOf(from, to);
            m_census.inAnyGame |= deeds;
            m_links.push_back({spot, spotFor(to), move, deeds});
        }
        return true;
    }

    /// For each position, how many moves are left at the most, up to those of a quiet loss.
    std::vector<int> prospects() const
    {
        std::vector<int> left;
        left.reserve(m_spots.size());
        for (const Spot &spot : m_spots)
            left.push_back(spot.isWon ? winnable : 0);
        for (bool hasChanged = true; std::exchange(hasChanged, false);) {
            for (auto link = m_links.rbegin(); link != m_links.rend(); ++link) {
                const int next = left[link->to];
                const int moves = next >= Difficulty::quietMoves ? next : next + 1;
                hasChanged = hasChanged || moves > left[link->from];
                left[link->from] = std::max(left[link->from], moves);
            }
        }
        return left;
    }

    void countSlips(const QList<Link> &route, Difficulty &facts) const
    {
        const std::vector<int> left = prospects();
        for (qsizetype done = 0; done < route.size(); ++done) {
            QList<int> slips;
            for (const Link &link :
                 std::ranges::equal_range(m_links, route[done].from, {}, &Link::from)) {
                if (link.move != route[done].move)
                    slips.append(left[link.to]);
            }
            facts.forcedSteps += !slips.isEmpty() && !slips.contains(winnable) ? 1 : 0;
            if (slips.contains(Difficulty::quietMoves) && facts.quietLosses++ == 0)
                facts.earliestLoss = m_census.win.first(done + 1);
        }
    }

    /// A deed lies on every way to a position if it does on the way over each link into it.
    DeedSet deedsOfEveryWin() const
    {
        std::vector<DeedSet> certain{0};
        certain.resize(m_spots.size(), ~DeedSet{0});
        for (bool hasChanged = true; std::exchange(hasChanged, false);) {
            for (const Link &link : m_links) {
                const DeedSet left = certain[link.to] & (certain[link.from] | link.deeds);
                hasChanged = std::exchange(certain[link.to], left) != left || hasChanged;
            }
        }
        DeedSet deeds = ~DeedSet{0};
        for (std::size_t spot = 0; spot < m_spots.size(); ++spot)
            deeds &= m_spots[spot].isWon ? certain[spot] : deeds;
        return deeds;
    }

    const Game &m_game;
    PieceSpace m_space;
    DeedWatch m_watch;
    std::vector<PieceSpace::Word> m_store;
    std::vector<std::int16_t> m_slots = std::vector<std::int16_t>(slotCount, -1);
    std::vector<Spot> m_spots;
    std::vector<Link> m_links;
    std::vector<PieceSpace::Word> m_next;
    int m_expanded = 0;
    std::optional<int> m_firstWin;
    Census m_census;
};

} // namespace

std::optional<Census> censusOf(const Level &level, Budget &budget,
                               const std::function<bool(const Census &)> &goesOn)
{
    NoBeans none;
    const Game game(level, none);
    CensusTaker taker(game);
    std::optional<Census> census = taker.run(goesOn);
    budget.spend(taker.effort());
    return census;
}

} // namespace beansnake

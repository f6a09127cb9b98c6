#include "core/solver/maker/Survey.h"

#include "core/check/LevelCheck.h"

namespace beansnake {

namespace {

/// The snake forgets the segments that will be gone before its head can get to them. That only adds
/// games, so what every win here does, every real win does.
class Surveyor
{
public:
    explicit Surveyor(const Game &game)
        : m_game(game)
        , m_space(game)
        , m_watch(game.level(), m_space)
    {
    }

    std::optional<Survey> run(SurveyExtent extent, Budget &budget)
    {
        const bool isDone = explore(extent);
        budget.spend(300 + 3 * std::ssize(m_links));
        if (!isDone)
            return std::nullopt;
        m_survey.parts = m_watch.parts();
        if (!m_firstWin)
            return m_survey;
        for (int spot = *m_firstWin; spot != 0; spot = m_links[m_spots[spot].firstLink].from) {
            m_survey.win.prepend(m_links[m_spots[spot].firstLink].move);
            m_survey.inThatWin |= m_links[m_spots[spot].firstLink].deeds;
        }
        if (extent == SurveyExtent::Whole)
            m_survey.inEveryWin = deedsOfEveryWin();
        return winsOnLastMove(m_game, m_survey.win) ? std::optional(m_survey) : std::nullopt;
    }

private:
    static constexpr int mostSpots = 5'000;
    static constexpr std::size_t slotCount = 16'384;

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
        m_survey.fewestBeansLeft = std::min(m_survey.fewestBeansLeft, position.beansLeft());
        return m_slots[slot];
    }

    bool explore(SurveyExtent extent)
    {
        m_survey.fewestBeansLeft = m_space.start().beansLeft();
        spotFor(m_space.start());
        std::vector<PieceSpace::Word> next;
        for (int spot = 0; spot < std::ssize(m_spots); ++spot) {
            if (m_firstWin && extent == SurveyExtent::ToFirstWin)
                break;
            if (std::ssize(m_spots) > mostSpots)
                return false;
            for (const Direction move : allDirections) {
                const PieceSpace::Position from(m_space, wordsOf(spot));
                const int memory = m_space.longestSnake()
                                   - m_game.level().growth * std::max(0, from.beansLeft() - 1);
                if (m_spots[spot].isWon || !m_space.step(from, move, memory, next))
                    continue;
                const PieceSpace::Position to(m_space, next);
                const DeedSet deeds = extent == SurveyExtent::Whole ? m_watch.deedsOf(from, to) : 0;
                m_survey.inAnyGame |= deeds;
                m_links.push_back({spot, spotFor(to), move, deeds});
            }
        }
        return true;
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
    std::optional<int> m_firstWin;
    Survey m_survey;
};

} // namespace

std::optional<Survey> surveyOf(const Level &level, SurveyExtent extent, Budget &budget)
{
    NoBeans none;
    const Game game(level, none);
    return Surveyor(game).run(extent, budget);
}

} // namespace beansnake

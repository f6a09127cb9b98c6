#include "core/solver/analysis/Precedence.h"

#include "core/solver/analysis/OrderProbe.h"

namespace beansnake {

namespace {

/// Every pair begins as a suspect. Each win clears all the pairs that it takes the other way round,
/// so few are left to be probed, and a proved one proves all that follow from it.
class PrecedenceSearch
{
public:
    PrecedenceSearch(const Level &level, const QList<Cell> &items, Budget &budget)
        : m_level(level)
        , m_items(items)
        , m_count(static_cast<int>(items.size()))
        , m_known({m_count, m_count}, Known::Open)
        , m_probe(level, budget)
    {
    }

    void learnFrom(const Moves &win)
    {
        NoBeans none;
        Game game(m_level, none);
        QList<bool> isTaken(m_count);
        for (const Direction move : win) {
            const Step step = game.step(move, none);
            if (!step.has(GameEvent::Kind::Ate) && !step.has(GameEvent::Kind::TookKey))
                continue;
            const auto second = static_cast<int>(m_items.indexOf(game.player().head()));
            for (int first = 0; first < m_count; ++first) {
                if (!isTaken[first])
                    m_known.set({first, second}, Known::Free);
            }
            isTaken[second] = true;
        }
    }

    /// An item paired with itself stands for whether any win takes it, which is settled first.
    /// Returns whether a pair was proved.
    bool probe(Cell pair, qint64 effort)
    {
        const auto [first, second] = std::pair(pair.x(), pair.y());
        if (m_known.at(pair) != Known::Open
            || (first != second && m_known.at({second, second}) != Known::Free))
            return false;
        const std::optional<Moves> win =
            m_probe.find(m_items[second],
                         first != second ? std::optional(m_items[first]) : std::nullopt, effort);
        if (win && !win->isEmpty())
            learnFrom(*win);
        if (!win || !win->isEmpty())
            return false;
        if (first == second) {
            for (int other = 0; other < m_count; ++other)
                m_known.set({other, second}, Known::NeverTaken);
            return false;
        }
        for (const Cell wider : m_known.cells()) {
            if ((wider.x() == first || m_known.at({wider.x(), first}) == Known::Forced)
                && (wider.y() == second || m_known.at({second, wider.y()}) == Known::Forced))
                m_known.set(wider, Known::Forced);
        }
        return true;
    }

    QList<Cell> openPairs() const { return m_known.cellsOf(Known::Open); }
    QList<Precedence> proved() const
    {
        QList<Precedence> pairs;
        for (const Cell pair : m_known.cellsOf(Known::Forced))
            pairs.append({m_items[pair.x()], m_items[pair.y()]});
        return pairs;
    }

private:
    enum class Known : std::uint8_t { Open, Free, Forced, NeverTaken };

    const Level &m_level;
    QList<Cell> m_items;
    int m_count;
    /// By the first item's number and the second's.
    Grid<Known> m_known;
    OrderProbe m_probe;
};

} // namespace

Found<Precedence> findPrecedences(const Level &level, const Moves &win, Budget &budget,
                                  const std::function<void(const QList<Precedence> &)> &show)
{
    constexpr qsizetype mostItems = 500;
    const QList<Cell> items = level.map.cellsWhere(
        [](Tile tile) { return tile == Tile::Bean || kindOf(tile) == TileKind::Key; });
    if (items.size() < 2 || items.size() > mostItems)
        return {{}, items.size() < 2};
    Level eatAll = level;
    eatAll.goal = Goal::EatAll;
    PrecedenceSearch search(eatAll, items, budget);
    search.learnFrom(win);
    for (qint64 effort = 30'000;
         !search.openPairs().isEmpty() && budget.spend(items.size() * items.size());
         effort = std::min(effort * 4, budget.left() + 1)) {
        for (const Cell pair : search.openPairs()) {
            if (search.probe(pair, effort) && budget.spend(items.size() * items.size()) && show)
                show(search.proved());
        }
    }
    return {search.proved(), search.openPairs().isEmpty()};
}

QList<Precedence> directOnes(const QList<Precedence> &all)
{
    QHash<Cell, QSet<Cell>> later;
    for (const Precedence &pair : all)
        later[pair.first].insert(pair.second);
    QList<Precedence> direct = all;
    direct.removeIf([&](const Precedence &pair) {
        return std::ranges::any_of(later.value(pair.first), [&](Cell between) {
            return later.value(between).contains(pair.second);
        });
    });
    return direct;
}

Precedence::Cause findCause(const Level &level, const Precedence &pair, Budget &budget)
{
    constexpr qint64 effort = 200'000;
    const auto grown =
        static_cast<int>(level.length + level.growth * level.map.cellsOf(Tile::Bean).size());
    Level steady = level;
    steady.goal = Goal::EatAll;
    steady.growth = 0;
    for (const auto &[length, cause] :
         {std::pair(level.length, Precedence::Cause::TooLong),
          {std::min(grown, lengthRange.max), Precedence::Cause::TooShort}}) {
        steady.length = length;
        if (level.growth > 0 && !budget.isSpent()
            && !OrderProbe(steady, budget)
                    .find(pair.second, pair.first, effort)
                    .value_or(Moves())
                    .isEmpty())
            return cause;
    }
    return Precedence::Cause::Other;
}

} // namespace beansnake

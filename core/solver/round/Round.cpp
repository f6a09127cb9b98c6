#include "core/solver/round/Round.h"

#include "core/check/LevelCheck.h"
#include "core/solver/round/RoundSearch.h"

#include <QCoreApplication>

namespace beansnake {

using RoundCode = RoundAnswer::Code;

namespace {

std::optional<RoundAnswer> pocketIn(const CellGraph &graph)
{
    const DepthFirst forest(graph, [](int, CellGraph::Link) { return true; });
    const std::vector<Pocket> pockets = findPockets(graph, forest, [](int) { return true; });
    if (pockets.empty())
        return std::nullopt;
    // Of the two sides of a door, the smaller is the pocket.
    const auto sizeOf = [&](const Pocket &pocket) {
        return std::min(std::ssize(pocket.inside),
                        graph.nodeCount() - 1 - std::ssize(pocket.inside));
    };
    const Pocket &pocket = *std::ranges::min_element(pockets, {}, sizeOf);
    std::vector<int> nodes(pocket.inside.begin(), pocket.inside.end());
    if (sizeOf(pocket) < std::ssize(nodes)) {
        nodes = forest.entered;
        const auto inside = nodes.begin() + (pocket.inside.data() - forest.entered.data());
        nodes.erase(inside, inside + std::ssize(pocket.inside));
        std::erase(nodes, pocket.door);
    }
    return RoundAnswer{RoundCode::OneWayIn, graph.cellsOf(nodes)};
}

std::optional<RoundAnswer> colourCountOf(const CellGraph &graph)
{
    const qsizetype surplus = 2 * std::ranges::count(graph.isDark, 1) - graph.nodeCount();
    if (surplus == 0 || !graph.oddEdges.empty())
        return std::nullopt;
    RoundAnswer answer{RoundCode::Colours};
    for (int node = 0; node < graph.nodeCount(); ++node) {
        if ((graph.isDark[node] != 0) == (surplus > 0))
            answer.cells.append(graph.cells[node]);
    }
    QRect bounds;
    for (const Cell cell : graph.cells)
        bounds |= QRect(cell, cell);
    answer.isOddRectangle = bounds.width() * bounds.height() == graph.nodeCount();
    return answer;
}

std::optional<RoundAnswer> clashIn(const CellGraph &graph, Budget &budget)
{
    for (int node = 0; node < graph.nodeCount(); ++node) {
        std::vector<int> nodes{node};
        for (const CellGraph::Link link : graph.links[node]) {
            if (graph.links[link.node].size() == 2)
                nodes.push_back(link.node);
        }
        if (nodes.size() > 3)
            return RoundAnswer{RoundCode::ForcedNeighbours, graph.cellsOf(nodes)};
    }
    EdgeChoices choices(graph);
    if (graph.oddEdges.empty()) {
        if (LoopCover cover(graph, choices); cover.mend(budget, true) > 0 && budget.spend(0))
            return RoundAnswer{RoundCode::Crowded, graph.cellsOf(cover.crowdedNodes())};
    }
    if (!choices.begin())
        return RoundAnswer{choices.clash().isShortLoop ? RoundCode::ShortLoop
                                                       : RoundCode::EveryRoundFails,
                           graph.cellsOf(choices.chainThrough(choices.clash().node))};
    return std::nullopt;
}

Moves movesRound(const Arena &arena, const QList<Cell> &cells)
{
    Moves moves;
    for (qsizetype index = 0; index < cells.size(); ++index)
        moves.append(*std::ranges::find_if(allDirections, [&](Direction way) {
            const Passage passage = arena.passage(cells[index], way);
            return passage.obstacle == Obstacle::None
                   && passage.to == cells[(index + 1) % cells.size()];
        }));
    return moves;
}

struct RoundText
{
    Q_DECLARE_TR_FUNCTIONS(RoundText)

public:
    static QString headline(const RoundAnswer &answer);
    static QString details(const RoundAnswer &answer);
};

QString RoundText::headline(const RoundAnswer &answer)
{
    if (answer.hasRound())
        return tr("Yes, by a round of %Ln cell(s)", nullptr, static_cast<int>(answer.cells.size()));
    if (answer.isOddRectangle)
        return tr("Yes, though it has no round");
    return answer.code == RoundCode::BudgetSpent  ? tr("Not sure")
           : answer.code == RoundCode::LevelError ? tr("No")
                                                  : tr("Not sure: it has no round");
}

QString RoundText::details(const RoundAnswer &answer)
{
    if (answer.isOddRectangle)
        return tr(
            "An empty board with two odd sides can be filled at growth 1, by a round that leaves out one corner.");
    switch (answer.code) {
    case RoundCode::Found:
        return tr("A snake that keeps to it never meets itself.");
    case RoundCode::LevelError:
        return describe(answer.error);
    case RoundCode::OneWayIn:
        return tr("The marked pocket has one way in, so a bean there can be a death trap.");
    case RoundCode::Colours:
        return tr(
            "A round steps on the two colours of a chessboard in turn, and there are more cells of the marked colour.");
    case RoundCode::ForcedNeighbours:
        return tr(
            "The cell between the marked ones has too many neighbours that can only be passed through it.");
    case RoundCode::ShortLoop:
        return tr("The marked cells force a loop that closes before it has been everywhere.");
    case RoundCode::Crowded:
        return tr(
            "The marked cells have too few neighbours between them for each to be entered and left.");
    case RoundCode::EveryRoundFails:
        return tr("Every way round was tried, and most fail at the marked cells.");
    case RoundCode::BudgetSpent:
        break;
    }
    return tr("The search found no round, and no proof that there is none.");
}

} // namespace

RoundAnswer findRound(const Level &level, Budget &budget)
{
    QList<Problem> errors = findErrors(level);
    const Arena arena(level.map, level.edges);
    if (errors.isEmpty() && hasPieces(level.map))
        errors.append({Problem::Code::PieceInClassic, arena.pieces()});
    if (errors.isEmpty() && arena.openCount() == 0)
        errors.append({Problem::Code::NoRoom, {}, "0"});
    if (!errors.isEmpty())
        return {RoundCode::LevelError, errors.first().cells, {}, errors.first()};
    return findRound(arena, budget);
}

RoundAnswer findRound(const Arena &arena, Budget &budget)
{
    const CellGraph graph(arena);
    if (const auto pocket = pocketIn(graph))
        return *pocket;
    if (const auto colours = colourCountOf(graph))
        return *colours;
    if (const auto clash = clashIn(graph, budget))
        return *clash;

    RoundSearch search(graph);
    const RoundSearch::Outcome outcome = search.search(budget);
    if (outcome != RoundSearch::Outcome::Found)
        return {outcome == RoundSearch::Outcome::None ? RoundCode::EveryRoundFails
                                                      : RoundCode::BudgetSpent,
                graph.cellsOf(search.knots())};
    const QList<Cell> cells =
        graph.cellsOf(search.round(std::max(0, graph.nodeAt.at(arena.starts().first()))));
    return {RoundCode::Found, cells, movesRound(arena, cells)};
}

QString verdictKeyword(const RoundAnswer &answer)
{
    return answer.hasRound()                       ? "round"
           : answer.code == RoundCode::BudgetSpent ? "unknown"
                                                   : "no-round";
}

QString reasonKeyword(const RoundAnswer &answer)
{
    constexpr std::array keywords{"",
                                  "",
                                  "one-way-in",
                                  "colour-count",
                                  "forced-neighbours",
                                  "short-loop",
                                  "crowded-cells",
                                  "every-round-fails",
                                  "budget-spent"};
    return answer.code == RoundCode::LevelError ? keyword(answer.error.code)
                                                : keywords[static_cast<int>(answer.code)];
}

QString headline(const RoundAnswer &answer)
{
    return RoundText::headline(answer);
}

QString details(const RoundAnswer &answer)
{
    return RoundText::details(answer);
}

} // namespace beansnake

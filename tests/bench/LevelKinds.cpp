#include "tests/bench/LevelKinds.h"

#include "core/check/LevelCheck.h"
#include "core/level/Generators.h"
#include "core/level/Scatter.h"
#include "core/solver/beans/LongPath.h"
#include "tests/support/TestLevels.h"

#include <QHash>

namespace beansnake {

namespace {

struct Recipe
{
    Range width;
    Range height;
    /// In percent of the cells; a maze has none besides its own.
    int walls = 0;
    Range beans;
    Range growth{1, 1};
};

int pick(Range range, Random &random)
{
    return range.min + random.below(range.max - range.min + 1);
}

Cell anyFloor(const Map &map, Random &random)
{
    const QList<Cell> floor = map.cellsOf(Tile::Floor);
    return floor[random.below(floor.size())];
}

Level bareLevel(const Recipe &recipe, bool isMaze, Random &random)
{
    Level level{{.goal = Goal::EatAll,
                 .edges = static_cast<Edges>(random.below(2)),
                 .growth = pick(recipe.growth, random)}};
    const QSize size{pick(recipe.width, random) | (isMaze ? 1 : 0),
                     pick(recipe.height, random) | (isMaze ? 1 : 0)};
    level.map = Map(size, Tile::Floor);
    if (isMaze) {
        // Without its outer wall, so that wrapping joins the corridors.
        const Map maze = generateMap(Layout::Maze, size + QSize(2, 2), 1, random);
        for (const Cell cell : level.map.cells())
            level.map.set(cell,
                          maze.at(cell + QPoint(1, 1)) == Tile::Wall ? Tile::Wall : Tile::Floor);
    }
    for (int walls = size.width() * size.height() * recipe.walls / 100; walls > 0;) {
        Cell cell = anyFloor(level.map, random);
        const QPoint way = offset(allDirections[random.below(4)]);
        for (int run = 1 + random.below(4); run > 0 && level.map.contains(cell);
             --run, --walls, cell += way)
            level.map.set(cell, Tile::Wall);
    }
    for (int ends = 2 * random.below(2); ends > 0; --ends)
        level.map.set(anyFloor(level.map, random), portalTile(1));
    const Cell start = anyFloor(level.map, random);
    level.map.set(start, startTile(allDirections[random.below(4)]));
    return level;
}

/// A snake wanders, preferring new cells, and now and then finds a bean on one.
bool sowAlongTrack(Level &level, int beans, int percent, Random &random)
{
    NoBeans noBeans;
    const BeanGraph graph(Game(level, noBeans));
    Trail trail(graph);
    int fullLength = level.length;
    while (beans > 0 && trail.time() < 20 * graph.nodeCount()) {
        int best = BeanGraph::none;
        int bestMerit = -1;
        graph.forEachStep(trail.arc(), [&](int arc) {
            const int merit = random.below(10) + (trail.laidAt(arc / 4) < 0 ? 6 : 0)
                              + (arc % 4 == trail.arc() % 4 ? 4 : 0);
            if (!trail.blocks(arc / 4, 1, fullLength) && merit > bestMerit) {
                best = arc;
                bestMerit = merit;
            }
        });
        if (best == BeanGraph::none)
            return false;
        if (trail.laidAt(best / 4) < 0 && random.below(100) < percent) {
            level.map.set(graph.cells[best / 4], Tile::Bean);
            fullLength += level.growth;
            --beans;
        }
        trail.push(best, fullLength);
    }
    return beans == 0;
}

/// Beans on one long wandering path, and walls everywhere else.
Level packedLevel(Random &random)
{
    Level level = bareLevel({{8, 16}, {8, 12}, 12}, false, random);
    level.edges = Edges::Solid;
    for (const Cell portal : level.map.cellsWhere(isPortal))
        level.map.set(portal, Tile::Floor);
    NoBeans noBeans;
    const BeanGraph graph(Game(level, noBeans));
    Budget budget(2'000, {});
    for (const int node : findLongPath(graph, graph.nodeCount(), budget, random).nodes)
        level.map.set(graph.cells[node], Tile::Bean);
    for (const Cell cell : level.map.cellsOf(Tile::Floor))
        level.map.set(cell, Tile::Wall);
    return level;
}

std::optional<Level> tryLevel(const QString &kind, Random &random)
{
    if (kind == "tiny") {
        Level level = randomLevel(random, {7, 6});
        level.goal = Goal::EatAll;
        level.growth = random.below(5);
        return level;
    }
    if (kind == "packed") {
        const Level level = packedLevel(random);
        return level.map.cellsOf(Tile::Bean).size() >= 50 ? std::optional(level) : std::nullopt;
    }
    const QHash<QString, std::pair<Recipe, int>> recipes{
        {"sparse", {{{18, 30}, {12, 20}, 12, {8, 14}}, 0}},
        {"medium", {{{24, 40}, {16, 25}, 12, {25, 40}}, 0}},
        {"tight", {{{7, 11}, {7, 10}, 9, {8, 18}, {2, 4}}, 35}},
        {"maze", {{{13, 19}, {11, 17}, 0, {30, 60}}, 65}},
        {"knot", {{{17, 25}, {13, 19}, 0, {20, 26}, {2, 2}}, 16}},
        {"pieces", {{{9, 14}, {7, 10}, 22, {3, 8}, {0, 2}}, 0}},
        {"big-pieces", {{{24, 40}, {16, 25}, 15, {15, 30}}, 0}},
        {"large", {{{92, 92}, {66, 66}, 12, {100, 200}}, 0}},
    };
    const auto [recipe, percent] = recipes.value(kind);
    Level level = bareLevel(recipe, recipe.walls == 0, random);
    if (kind.endsWith("pieces"))
        addPieces(level, level.map.width(), random);
    const int beans = pick(recipe.beans, random);
    if (percent == 0) {
        // A track would bunch them, where there is room enough to take them anywhere.
        return scatterBeans(level, beans, random) == beans ? std::optional(level) : std::nullopt;
    }
    return sowAlongTrack(level, beans, percent, random) ? std::optional(level) : std::nullopt;
}

} // namespace

Level generateLevel(const QString &kind, Random &random)
{
    for (;;) {
        const std::optional<Level> level = tryLevel(kind, random);
        if (level && findErrors(*level).isEmpty())
            return *level;
    }
}

} // namespace beansnake

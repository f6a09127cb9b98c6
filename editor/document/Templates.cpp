#include "editor/document/Templates.h"

#include "core/solver/WinnableScatter.h"

namespace beansnake {

Level levelFromTemplate(Template kind, QSize size, std::uint64_t seed)
{
    Level level;
    level.goal = Goal::EatAll;
    level.map = walledMap(size);
    if (kind >= Template::Maze) {
        const auto layout =
            static_cast<Layout>(static_cast<int>(kind) - static_cast<int>(Template::Maze));
        return generated(level, {.layout = layout, .seed = seed});
    }
    if (kind == Template::OpenField) {
        level.map = Map(size, Tile::Floor);
        level.goal = Goal::Classic;
        level.edges = Edges::Wrap;
    }
    level.map.set({std::clamp(size.width() / 6, 1, 3), size.height() / 2}, Tile::StartRight);
    return level;
}

Level generated(Level level, const Generation &generation)
{
    Random random(generation.seed);
    level.map = generateMap(generation.layout, level.map.size(), generation.corridorWidth, random);
    scatterWinnably(level, generation.beans, thoroughScatterEffort, random);
    return level;
}

} // namespace beansnake

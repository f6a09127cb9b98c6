#include "editor/document/Templates.h"

#include "core/solver/WinnableScatter.h"

namespace beansnake {

QSize usualSizeOf(Template kind)
{
    return kind == Template::Puzzle  ? QSize(13, 9)
           : kind == Template::Arena ? QSize(28, 20)
                                     : defaultMapSize;
}

Level levelFromTemplate(Template kind, QSize size, std::uint64_t seed)
{
    Level level;
    level.goal = Goal::EatAll;
    level.map = walledMap(size);
    if (kind == Template::Puzzle) {
        level.speed = stepByStep;
        level.growth = 3;
    } else if (kind == Template::Arena) {
        // Each heads along its own side, so that no two face each other.
        const QPoint inset(size.width() / 5, size.height() / 5);
        const QRect ring =
            level.map.rect().marginsRemoved(QMargins(inset.x(), inset.y(), inset.x(), inset.y()));
        level.goal = Goal::Classic;
        level.beansAtOnce = 3;
        if (inset.x() == 0 || inset.y() == 0)
            level.map = Map(size, Tile::Floor);
        level.map.set(ring.topLeft(), startTile(Direction::Right));
        level.map.set(ring.topRight(), startTile(Direction::Down));
        level.map.set(ring.bottomRight(), startTile(Direction::Left));
        level.map.set(ring.bottomLeft(), startTile(Direction::Up));
        return level;
    } else if (kind >= Template::Maze) {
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

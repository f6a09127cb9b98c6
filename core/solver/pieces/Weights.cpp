#include "core/solver/pieces/Weights.h"

namespace beansnake {

std::vector<Weight> findWeights(const PieceSpace &space, Budget &budget)
{
    const Arena &arena = space.arena();
    std::vector<Weight> weights;
    for (int pair = 0; pair < pairCount && hasAny(arena.map(), TileKind::Box); ++pair) {
        // Breadth first, pulling a box away from the plates.
        Grid<int> pushes(arena.map().size(), Weight::tooFar);
        std::vector<std::pair<Cell, Cell>> cellAndPlate;
        for (const Cell plate : arena.map().cellsOf(tileOf(TileKind::Plate, pair))) {
            pushes.set(plate, 0);
            cellAndPlate.emplace_back(plate, plate);
        }
        for (std::size_t index = 0; index < cellAndPlate.size() && budget.spend(1); ++index) {
            const auto [cell, plate] = cellAndPlate[index];
            for (const Direction direction : allDirections) {
                const Passage back = arena.passage(cell, direction);
                if (back.obstacle != Obstacle::None || pushes.at(back.to) <= pushes.at(cell) + 1
                    || has(arena.map().at(back.to), Trait::StopsBoxes))
                    continue;
                if (const Obstacle behind = arena.passage(back.to, direction).obstacle;
                    behind == Obstacle::None || behind == Obstacle::Piece) {
                    pushes.set(back.to, pushes.at(cell) + 1);
                    cellAndPlate.emplace_back(back.to, plate);
                }
            }
        }
        const auto nearest = std::ranges::find_if(cellAndPlate, [&](const auto &entry) {
            return space.start().hasBox(entry.first) && arena.isReachable(entry.first)
                   && arena.isReachable(entry.second);
        });
        if (nearest != cellAndPlate.end())
            weights.push_back({nearest->first, nearest->second, pushes});
    }
    return weights;
}

} // namespace beansnake

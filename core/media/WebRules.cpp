#include "core/media/WebRules.h"

#include "core/check/PieceText.h"
#include "core/game/Pace.h"
#include "core/level/Arena.h"

namespace beansnake {

QString webNameOf(TileKind kind)
{
    if (PieceText::kinds().contains(kind))
        return PieceText::keyword(kind);
    return kind == TileKind::Bean ? "bean" : kind == TileKind::Portal ? "portal" : "ground";
}

Json webRulesOf(const Level &level)
{
    const Map &map = level.map;
    const Arena arena(map, level.edges);
    const auto numberOf = [&map](Cell cell) { return cell.y() * map.width() + cell.x(); };
    QList<int> steps;
    for (const Cell cell : map.cells()) {
        for (const Direction direction : allDirections) {
            const Passage way = arena.passage(cell, direction);
            const bool leadsOn = isFloor(map.at(cell)) && way.obstacle == Obstacle::None;
            steps.append(leadsOn ? numberOf(way.to) - numberOf(cell) : 0);
        }
    }

    const QString characters = mapRows(map).join(QString());
    Json::Members tiles;
    for (const TileRow &row : tileTable) {
        if (const QString character(QLatin1Char(row.character)); characters.contains(character))
            tiles.append(
                {character,
                 Json::object({{"kind", webNameOf(row.kind)},
                               {"wire", row.wiredTo},
                               {"bars", row.traits.testFlag(Trait::Bars)},
                               {"stopsBoxes", row.traits.testFlag(Trait::StopsBoxes)},
                               {"carries", row.kind == TileKind::Arrow ? row.variant : Json()}})});
    }
    QList<int> intervals;
    for (int speed = speedRange.min; speed <= speedRange.max; ++speed)
        intervals.append(moveIntervalMs(speed));

    const Cell start = arena.starts().first();
    return Json::object({{"width", map.width()},
                         {"map", characters},
                         {"tiles", Json::object(tiles)},
                         {"steps", Json::list(steps)},
                         {"start", numberOf(start)},
                         {"heading", static_cast<int>(*startHeading(map.at(start)))},
                         {"length", level.length},
                         {"growth", level.growth},
                         {"speed", level.speed},
                         {"speedUp", level.speedUp},
                         {"intervals", Json::list(intervals)}});
}

} // namespace beansnake

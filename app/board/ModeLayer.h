#pragma once

#include "app/board/BoardLayer.h"

#include <map>

namespace beansnake {

/// What Feast and Showdown put under the snakes: the cells about to close, pickups, their powers,
/// and the nests of snakes that will come back.
class ModeLayer final : public BoardLayer
{
public:
    using BoardLayer::BoardLayer;

    /// What a step has changed, besides its own cells.
    static QRegion cellsChangedBy(const Step &step, const Game &game);

private:
    void paintLayer(QPainter &painter) override;
    void paintPower(QPainter &painter, const Snake &snake);
    void paintWarning(QPainter &painter);

    QImage m_hazard;
    /// For each power, and whether it is about to run out.
    std::map<std::pair<Pickup, bool>, QImage> m_auras;
};

} // namespace beansnake

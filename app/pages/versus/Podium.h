#pragma once

#include "core/game/Match.h"

#include <QCoreApplication>
#include <QWidget>

namespace beansnake {

/// The snakes of a finished match, each on a step as high as its place.
class Podium : public QWidget
{
    Q_DECLARE_TR_FUNCTIONS(Podium)

public:
    explicit Podium(const Match &match);

private:
    void paintEvent(QPaintEvent *event) override;
    void paintStep(QPainter &painter, const QRectF &column, int snake) const;

    QList<Player> m_players;
    QList<Tally> m_totals;
};

} // namespace beansnake

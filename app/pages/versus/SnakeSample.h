#pragma once

#include "core/art/Figures.h"
#include "core/game/Player.h"
#include "core/ui/Appearance.h"

#include <QWidget>

namespace beansnake {

/// The theme's snake as it looks on a board, round the origin: five units wide and two high.
void paintPortrait(QPainter &painter, const Theme &theme, Face face);

/// A short snake on a strip of floor, by which a player finds their own on the board.
class SnakeSample : public QWidget
{
public:
    SnakeSample(const Appearance &appearance, QList<Player> players, int snake);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    const Appearance &m_appearance;
    QList<Player> m_players;
    int m_snake;
};

} // namespace beansnake

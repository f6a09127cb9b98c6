#pragma once

#include "core/ui/Appearance.h"

#include <QWidget>

namespace beansnake {

/// A short snake on a strip of floor, by which a player finds their own on the board.
class SnakeSample : public QWidget
{
public:
    SnakeSample(const Appearance &appearance, int snake);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    const Appearance &m_appearance;
    int m_snake;
};

} // namespace beansnake

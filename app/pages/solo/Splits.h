#pragma once

#include "core/game/Game.h"

#include <QWidget>

namespace beansnake {

/// A sprint's time at each fifth of the way, against that of the run to beat.
class Splits : public QWidget
{
    Q_OBJECT

public:
    Splits();

    QSize sizeHint() const override;

    /// The rival's times are those of its beans, and empty if there is no rival.
    void follow(const Game &game, const QList<qint64> &rivalMs);

    /// How far the game is ahead of the rival: at its last bean, or by now if that is less.
    static std::optional<qint64> leadMs(const Game &game, const QList<qint64> &rivalMs);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    struct Row
    {
        int beans = 0;
        std::optional<qint64> ownMs;
        std::optional<qint64> rivalMs;

        bool operator==(const Row &) const = default;
    };

    static constexpr int parts = 5;

    std::array<Row, parts> m_rows;
};

} // namespace beansnake

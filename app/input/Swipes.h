#pragma once

#include "core/level/Direction.h"

#include <QObject>

class QWidget;

namespace beansnake {

/// Reads directions out of drags over a widget. Qt turns a finger's into the mouse's.
class Swipes : public QObject
{
    Q_OBJECT

public:
    explicit Swipes(QWidget *surface);

signals:
    /// One drag can turn several corners.
    void swiped(beansnake::Direction direction);
    void tapped();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    std::optional<QPointF> m_anchor;
    std::optional<Direction> m_last;
};

} // namespace beansnake

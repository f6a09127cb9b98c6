#pragma once

#include "app/input/KeyMap.h"
#include "app/pages/kit/Paper.h"
#include "app/pages/versus/Seating.h"

class QLineEdit;
class QPushButton;

namespace beansnake {

/// One seat of the set-up page: its snake, its name, and who steers. Each is changed by a press.
class SeatCard : public Paper
{
    Q_OBJECT

public:
    /// Both must outlive it.
    SeatCard(Seating &seating, int seat, const KeyMap &keys);

    void showSeat();

signals:
    void edited();

private:
    void paintSnake(QPainter &painter, const QRectF &face) const;

    Seating &m_seating;
    int m_seat;
    const KeyMap &m_keys;
    QPushButton *m_look;
    QLineEdit *m_name;
    QPushButton *m_otherName;
    QPushButton *m_control;
};

} // namespace beansnake

#pragma once

#include <QDate>
#include <QWidget>

class QLabel;

namespace beansnake {

class PageButton;
class Today;
struct PlayerData;

/// A month of daily puzzles, with the stars of those that are solved and a mark on unfinished ones.
class Calendar : public QWidget
{
    Q_OBJECT

public:
    Calendar(const PlayerData &player, const Today &today);

    /// Goes to its month. With a null day, none is marked.
    void mark(QDate day);

signals:
    void chosen(QDate day);

private:
    class DayButton;

    void turnTo(QDate month);

    const PlayerData &m_data;
    const Today &m_today;
    QDate m_month;
    QDate m_marked;
    PageButton *m_earlier;
    PageButton *m_later;
    QLabel *m_title;
    QList<QLabel *> m_weekdays;
    QList<DayButton *> m_days;
};

} // namespace beansnake

#pragma once

#include "app/pages/play/Card.h"

#include <QBoxLayout>
#include <QLabel>

class QAbstractScrollArea;

namespace beansnake {

class CardWidget;
class Page;

/// The column of a board and the room below it, which holds a card and a line on the keys.
class CardDock : public QVBoxLayout
{
public:
    CardDock(Page &page, QAbstractScrollArea &board);

    /// Null if none is on show.
    CardWidget *card() const { return m_card; }
    void showCard(const std::optional<Card> &card);
    void setReminder(const QString &text) { m_reminder->setText(text); }
    /// Puts a bar in the room that is otherwise kept for cards.
    void addBar(QWidget *bar);
    /// Gives back what a tall card has taken from the board.
    void resetRoom();

private:
    static constexpr qreal usualCardRoom = 6.6;

    bool eventFilter(QObject *watched, QEvent *event) override;
    void placeCard();
    void keepRoom(int cardHeight);

    Page &m_page;
    QWidget &m_board;
    QLabel *m_reminder;
    /// In units. It is kept whether there is a card or not, so that the board stays where it is.
    qreal m_cardRoom = usualCardRoom;
    CardWidget *m_card = nullptr;
};

} // namespace beansnake

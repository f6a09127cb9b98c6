#pragma once

#include "app/pages/common/Card.h"

#include <QFrame>

namespace beansnake {

/// Shows one Card over its parent.
class CardWidget : public QFrame
{
    Q_OBJECT

public:
    CardWidget(Card card, QWidget *parent);

    const Card &card() const { return m_card; }
    /// Finds a place within the area that leaves some spots, such as the head, in view.
    void placeIn(QRect area, const QRegion &keepClear);
    /// Lets the arrow keys choose a button.
    void focusButtons();
    /// Takes a letter as the start of the player's name, if it asks for that.
    bool beginName(const QString &text);
    /// Makes it the first thing that Tab reaches from there.
    void followInTabOrder(QWidget *page);

signals:
    void requested(beansnake::PageAction action);

private:
    QLayout *figureRow() const;
    QWidget *nameField();
    QLayout *buttonRow(const QList<CardButton> &buttons, bool isMinor);

    Card m_card;
};

} // namespace beansnake

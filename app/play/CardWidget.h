#pragma once

#include "app/play/Cards.h"

#include <QFrame>

namespace beansnake {

/// Shows one Card over its parent.
class CardWidget : public QFrame
{
    Q_OBJECT

public:
    CardWidget(Card card, QWidget *parent);

    const Card &card() const { return m_card; }
    /// Finds a place within the area that leaves a spot, such as the head, in view.
    void placeIn(QRect area, QRect keepClear);
    /// Lets the arrow keys choose a button.
    void focusButtons();

signals:
    void requested(beansnake::PlayRequest request);
    void nameGiven(const QString &name);

private:
    QLayout *figureRow() const;
    QWidget *nameField();
    QLayout *buttonRow(const QList<CardButton> &buttons, bool isMinor);

    Card m_card;
};

} // namespace beansnake

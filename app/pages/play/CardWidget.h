#pragma once

#include "app/pages/kit/Paper.h"
#include "app/pages/play/Card.h"

#include <QBoxLayout>
#include <QLabel>

class QLineEdit;

namespace beansnake {

class PageButton;

/// Shows one Card over its parent.
class CardWidget : public Paper
{
    Q_OBJECT

public:
    CardWidget(Card card, QWidget *parent);

    const Card &card() const { return m_card; }
    /// Takes the size that it needs, within that width if it can.
    void fitInto(int width);
    /// Lets the arrow keys choose a button.
    void focusButtons();
    /// Makes it the first thing that Tab reaches from there.
    void followInTabOrder(QWidget *page);

signals:
    void requested(beansnake::PageAction action);

private:
    QLayout *leadFigure() const;
    QLayout *texts();
    QWidget *nameField();
    void confirmName();
    PageButton *newButton(const CardButton &entry, bool isFirst);
    void placeFigures(bool above);
    void wrapMinorParts(int width);

    Card m_card;
    QWidget *m_emblem = nullptr;
    /// The large number and the tag, if there is either.
    QWidget *m_figures = nullptr;
    QHBoxLayout *m_figuresRow;
    QHBoxLayout *m_textsRow;
    QLineEdit *m_name = nullptr;
    QList<QLabel *> m_texts;
    QList<QWidget *> m_minorParts;
    std::array<QHBoxLayout *, 4> m_minorRows{};
};

} // namespace beansnake

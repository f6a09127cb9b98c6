#include "app/pages/play/CardDock.h"

#include "app/pages/kit/Labels.h"
#include "app/pages/kit/Page.h"
#include "app/pages/play/CardWidget.h"

#include <QAbstractScrollArea>
#include <QEvent>

namespace beansnake {

CardDock::CardDock(Page &page, QAbstractScrollArea &board)
    : m_page(page)
    , m_board(board)
    , m_reminder(newPageLabel(TextRole::Note, "reminder"))
{
    board.viewport()->installEventFilter(this);
    setSpacing(2);
    addWidget(&board, 1);
    addWidget(m_reminder);
    QSizePolicy keepsItsRoom = m_reminder->sizePolicy();
    keepsItsRoom.setRetainSizeWhenHidden(true);
    m_reminder->setSizePolicy(keepsItsRoom);
    m_reminder->setAlignment(Qt::AlignBottom | Qt::AlignHCenter);
    followUnit(*m_reminder, [this] { keepRoom(0); });
}

void CardDock::showCard(const std::optional<Card> &card)
{
    if (CardWidget *old = std::exchange(m_card, nullptr)) {
        if (old->isAncestorOf(m_page.focusWidget()))
            m_page.setFocus();
        // Later, because one of its buttons may be what brought us here.
        old->hide();
        old->deleteLater();
    }
    m_reminder->show();
    if (!card)
        return;
    m_card = new CardWidget(*card, &m_page);
    connect(m_card, &CardWidget::requested, &m_page, &Page::perform);
    m_card->followInTabOrder(&m_page);
    m_page.setAccessibleDescription(card->title + u'\n' + card->text);
    placeCard();
    m_card->show();
}

void CardDock::addBar(QWidget *bar)
{
    insertWidget(1, bar);
    m_cardRoom = 0;
    keepRoom(0);
}

void CardDock::resetRoom()
{
    m_cardRoom = std::min(m_cardRoom, usualCardRoom);
    keepRoom(0);
}

bool CardDock::eventFilter(QObject *watched, QEvent *event)
{
    // Queued, so that the board has found its new cell size.
    if (event->type() == QEvent::Resize)
        QMetaObject::invokeMethod(this, &CardDock::placeCard, Qt::QueuedConnection);
    return QVBoxLayout::eventFilter(watched, event);
}

void CardDock::placeCard()
{
    if (m_card == nullptr)
        return;
    const QRect column = m_board.geometry();
    m_card->fitInto(column.width());
    keepRoom(m_card->height());
    const int lowest = m_page.height() - m_card->height();
    const bool fitsAboveReminder =
        m_card->height()
            + m_reminder->fontMetrics()
                  .boundingRect(column, Qt::TextWordWrap, m_reminder->text())
                  .height()
        < m_reminder->minimumHeight();
    m_reminder->setVisible(fitsAboveReminder || m_cardRoom == 0);
    const int top = m_cardRoom == 0     ? column.bottom() - m_card->height()
                    : fitsAboveReminder ? column.bottom() + 3
                                        : lowest - units(m_page, 0.2);
    m_card->move(column.left() + (column.width() - m_card->width()) / 2, top);
}

// A tall card may lie on the board's rim, but the board makes way for a taller one.
void CardDock::keepRoom(int cardHeight)
{
    const int needed = cardHeight - units(m_page, 1.4);
    if (m_cardRoom > 0 && needed > units(m_page, m_cardRoom))
        m_cardRoom = qreal(needed) / units(m_page);
    m_reminder->setMinimumHeight(units(m_page, m_cardRoom));
}

} // namespace beansnake

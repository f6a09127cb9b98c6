#include "app/pages/kit/Page.h"

#include "app/pages/kit/Labels.h"
#include "app/pages/kit/PageButton.h"
#include "core/ui/Retranslator.h"

#include <QKeyEvent>

namespace beansnake {

Page::Page(const Appearance &appearance)
    : m_look(new PageLook(*this, appearance))
{
}

void Page::offer(PageAction action, std::function<void()> act, Test when, Test isOn)
{
    m_offers.insert(action, {std::move(act), std::move(when), std::move(isOn)});
}

bool Page::can(PageAction action) const
{
    const Offer offer = m_offers.value(action);
    return offer.run && (!offer.when || offer.when());
}

bool Page::isOn(PageAction action) const
{
    const Test test = m_offers.value(action).isOn;
    return test && test();
}

void Page::perform(PageAction action)
{
    if (!can(action))
        return;
    // A button that was reached with Tab would keep the arrow keys.
    if (isAncestorOf(focusWidget()))
        setFocus();
    m_offers.value(action).run();
}

void Page::keyPressEvent(QKeyEvent *event)
{
    if (m_hasHeader && event->key() == Qt::Key_Escape)
        emit left();
    else
        QWidget::keyPressEvent(event);
}

QHBoxLayout *Page::newHeader()
{
    m_hasHeader = true;
    auto *back = new PageButton("back", PageButton::Kind::Icon, Symbol::Back);
    QLabel *heading = newLineLabel(TextRole::Title, "pageTitle");
    connect(back, &QPushButton::clicked, this, &Page::left);
    (new Retranslator(this))->add([this, back, heading] {
        back->setName(tr("Back (Esc)"));
        heading->setText(title());
    });
    auto *row = new QHBoxLayout;
    row->setSpacing(10);
    row->addWidget(back);
    row->addWidget(heading, 1);
    return row;
}

} // namespace beansnake

#include "app/pages/kit/TabbedDialog.h"

#include "app/input/PadEvent.h"
#include "app/pages/kit/PageButton.h"
#include "app/pages/kit/PageControls.h"
#include "app/pages/kit/PageLook.h"
#include "core/ui/Retranslator.h"
#include "core/ui/Scroller.h"

#include <QApplication>
#include <QHBoxLayout>
#include <QShortcut>
#include <QStackedLayout>

namespace beansnake {

TabbedDialog::TabbedDialog(const Appearance &appearance, QWidget *parent)
    : PageDialog(appearance, {}, parent, new QWidget)
    , m_texts(new Retranslator(this))
    , m_tabs(new PageTabs)
    , m_pages(new QStackedLayout(&card()))
{
    header().addWidget(m_tabs);
    layout()->setSpacing(2);
    m_tabs->setFocus();
    connect(m_tabs, &QTabBar::currentChanged, m_pages, &QStackedLayout::setCurrentIndex);
    for (const auto &[keys, step] :
         {std::pair(QKeySequence::NextChild, 1), {QKeySequence::PreviousChild, -1}})
        new QShortcut(keys, this, [this, step = step] {
            m_tabs->setCurrentIndex((m_tabs->currentIndex() + m_tabs->count() + step)
                                    % m_tabs->count());
        });
}

QSize TabbedDialog::sizeHint() const
{
    return {units(*this, 64), units(*this, 44)};
}

void TabbedDialog::addTab(QWidget *page, std::function<QString()> title)
{
    m_pages->addWidget(page);
    m_texts->add([this, index = m_tabs->addTab({}), title = std::move(title)] {
        m_tabs->setTabText(index, title());
    });
}

PageButton *TabbedDialog::addNamedButton(const char *name, QDialogButtonBox::ButtonRole role,
                                         std::function<QString()> text)
{
    PageButton *button = addButton({}, role);
    button->setObjectName(name);
    button->setFocusPolicy(Qt::StrongFocus);
    m_texts->add([button, text = std::move(text)] { button->setText(text()); });
    return button;
}

bool TabbedDialog::event(QEvent *event)
{
    if (event->type() != PadEvent::kind)
        return PageDialog::event(event);
    // From the tabs the router's way leads to the first control, as it should.
    const PadInput input = static_cast<PadEvent *>(event)->input;
    const QWidget *focus = focusWidget();
    event->setAccepted(focus != nullptr && focus != m_tabs
                       && (input == PadInput::Up || input == PadInput::Down)
                       && moveFocus(*focus, input == PadInput::Up ? Qt::Key_Up : Qt::Key_Down));
    return true;
}

QWidget *scrolled(QWidget *content)
{
    auto *scroller = new Scroller(content);
    scroller->viewport()->setAutoFillBackground(false);
    QObject::connect(qApp, &QApplication::focusChanged, content,
                     [scroller, content](QWidget * /*old*/, QWidget *now) {
                         if (content->isAncestorOf(now))
                             scroller->ensureWidgetVisible(now, 0, 0);
                     });
    return scroller;
}

} // namespace beansnake

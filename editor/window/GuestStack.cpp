#include "editor/window/GuestStack.h"

namespace beansnake {

GuestStack::GuestStack(QWidget *home, QWidget *parent)
    : QStackedWidget(parent)
{
    addWidget(home);
}

void GuestStack::showGuest(QWidget *page)
{
    closeGuest();
    emit homeShown(false);
    setCurrentIndex(addWidget(page));
    page->setFocus();
}

void GuestStack::closeGuest()
{
    if (QWidget *guest = widget(1)) {
        removeWidget(guest);
        guest->deleteLater();
        emit homeShown(true);
    }
}

} // namespace beansnake

#include "core/ui/UnseenInput.h"

#include "core/ui/Forms.h"
#include "core/ui/Messages.h"

#include <QClipboard>
#include <QDialogButtonBox>
#include <QGuiApplication>
#include <QListWidget>
#include <QMenu>
#include <QPointer>

namespace beansnake {

namespace {

constexpr auto unseenProperty = "isInputUnseen";

bool isInputUnseen()
{
    return qApp->property(unseenProperty).toBool();
}

void listEntries(QMenu &menu, const QString &prefix, QListWidget &list)
{
    emit menu.aboutToShow();
    for (QAction *action : menu.actions()) {
        if (action->isSeparator() || !action->isEnabled() || !action->isVisible())
            continue;
        // That is its text without the mnemonic.
        const QString text = prefix + action->iconText();
        if (action->menu() != nullptr) {
            listEntries(*action->menu(), text + " › ", list);
            continue;
        }
        auto *item = new QListWidgetItem(text, &list);
        item->setData(Qt::UserRole, QVariant::fromValue(action));
        if (list.count() == 1 || action->isChecked())
            list.setCurrentItem(item);
    }
}

bool mayCopy(QWidget *window)
{
    while (isInputUnseen()) {
        if (ask(window,
                QCoreApplication::translate("UnseenInput",
                                            "This desktop does not let a gamepad copy."),
                QCoreApplication::translate("UnseenInput",
                                            "Press Enter on the keyboard, or click Copy."),
                {{QCoreApplication::translate("UnseenInput", "&Copy"), QMessageBox::AcceptRole},
                 {QCoreApplication::translate("Messages", "Cancel"), QMessageBox::RejectRole}})
            != QMessageBox::AcceptRole)
            return false;
    }
    return true;
}

} // namespace

void setInputUnseen(bool isUnseen)
{
    qApp->setProperty(unseenProperty, isUnseen);
}

void showMenu(QMenu *menu, QPoint where)
{
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (!isInputUnseen()) {
        menu->popup(where);
        return;
    }
    auto *dialog = new QDialog(menu->parentWidget());
    dialog->setWindowTitle(QCoreApplication::translate("Program", "Beansnake"));
    auto *list = new QListWidget;
    list->setAccessibleName(QCoreApplication::translate("UnseenInput", "Menu"));
    listEntries(*menu, {}, *list);
    auto *layout = new QVBoxLayout(dialog);
    layout->addWidget(list);
    layout->addWidget(newDialogButtons(dialog));
    QObject::connect(list, &QListWidget::itemClicked, dialog, &QDialog::accept);
    QObject::connect(dialog, &QDialog::finished, menu, [menu, list](int result) {
        const QPointer<QMenu> shown(menu);
        if (const QListWidgetItem *item = list->currentItem();
            item != nullptr && result == QDialog::Accepted)
            item->data(Qt::UserRole).value<QAction *>()->trigger();
        if (shown)
            shown->deleteLater();
    });
    showDialog(dialog);
}

bool copyToClipboard(QWidget *window, const QString &text)
{
    if (!mayCopy(window))
        return false;
    QGuiApplication::clipboard()->setText(text);
    return true;
}

bool copyToClipboard(QWidget *window, const QImage &picture)
{
    if (!mayCopy(window))
        return false;
    QGuiApplication::clipboard()->setImage(picture);
    return true;
}

} // namespace beansnake

#pragma once

#include "core/ui/Appearance.h"

#include <QDialog>
#include <QDialogButtonBox>

namespace beansnake {

class PageButton;
class Paper;

/// A dialog that looks like the game's pages: a title, a card, and buttons below it.
class PageDialog : public QDialog
{
    Q_OBJECT

protected:
    PageDialog(const Appearance &appearance, const QString &title, QWidget *parent);

    /// It has no layout yet.
    QWidget &card() const;
    PageButton *addButton(const QString &text, QDialogButtonBox::ButtonRole role);
    void addPlayAndCancel();

private:
    Paper *m_card;
    QDialogButtonBox *m_buttons;
};

} // namespace beansnake

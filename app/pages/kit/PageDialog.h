#pragma once

#include "core/ui/Appearance.h"

#include <QDialog>
#include <QDialogButtonBox>

class QHBoxLayout;

namespace beansnake {

class PageButton;

/// A dialog that looks like the game's pages: a title, a card, and buttons below it.
class PageDialog : public QDialog
{
    Q_OBJECT

protected:
    /// Without a body of its own, it gets a card of paper.
    PageDialog(const Appearance &appearance, const QString &title, QWidget *parent,
               QWidget *body = nullptr);

    /// It has no layout yet.
    QWidget &card() const { return *m_card; }
    /// The row of the title.
    QHBoxLayout &header() const { return *m_header; }
    PageButton *addButton(const QString &text, QDialogButtonBox::ButtonRole role);
    void addPlayAndCancel();

private:
    QHBoxLayout *m_header;
    QWidget *m_card;
    QDialogButtonBox *m_buttons;
};

} // namespace beansnake

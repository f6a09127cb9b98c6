#pragma once

#include "app/pages/kit/PageDialog.h"

#include <functional>

class QStackedLayout;
class QTabBar;

namespace beansnake {

class Retranslator;

/// A large dialog with tabs beside its title. The arrows and a pad move over it as over a page.
class TabbedDialog : public PageDialog
{
    Q_OBJECT

public:
    QSize sizeHint() const override;

protected:
    TabbedDialog(const Appearance &appearance, QWidget *parent);

    /// Add every tab before the buttons, for the order of the focus.
    void addTab(QWidget *page, std::function<QString()> title);
    QTabBar &tabs() const { return *m_tabs; }
    /// Its text follows the language.
    PageButton *addNamedButton(const char *name, QDialogButtonBox::ButtonRole role,
                               std::function<QString()> text);
    Retranslator &texts() const { return *m_texts; }

    bool event(QEvent *event) override;

private:
    Retranslator *m_texts;
    QTabBar *m_tabs;
    QStackedLayout *m_pages;
};

/// It scrolls if there is too little room, and keeps the focus in view.
QWidget *scrolled(QWidget *content);

} // namespace beansnake

#include "app/pages/kit/PageDialog.h"

#include "app/pages/kit/Labels.h"
#include "app/pages/kit/PageButton.h"
#include "app/pages/kit/PageLook.h"
#include "app/pages/kit/Paper.h"

#include <QLabel>

namespace beansnake {

PageDialog::PageDialog(const Appearance &appearance, const QString &title, QWidget *parent,
                       QWidget *body)
    : QDialog(parent)
    , m_header(new QHBoxLayout)
    , m_card(body != nullptr ? body : new Paper)
    , m_buttons(new QDialogButtonBox)
{
    new PageLook(*this, appearance);
    setWindowTitle(title);
    QLabel *heading = newLineLabel(TextRole::Title);
    heading->setText(title);
    heading->setIndent(6);
    connect(this, &QWidget::windowTitleChanged, heading, &QLabel::setText);
    m_header->addWidget(heading, 1);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 12, 16, 10);
    layout->addLayout(m_header);
    layout->addWidget(m_card, 1);
    layout->addWidget(m_buttons);
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

PageButton *PageDialog::addButton(const QString &text, QDialogButtonBox::ButtonRole role)
{
    const bool accepts = role == QDialogButtonBox::AcceptRole;
    auto *button =
        new PageButton("", accepts ? PageButton::Kind::Primary : PageButton::Kind::Plain);
    button->setText(text);
    m_buttons->addButton(button, role);
    button->setDefault(accepts);
    return button;
}

void PageDialog::addPlayAndCancel()
{
    addButton(tr("Play"), QDialogButtonBox::AcceptRole)->setSymbol(Symbol::Play);
    addButton(tr("Cancel"), QDialogButtonBox::RejectRole);
}

} // namespace beansnake

#include "core/sharing/PackDialog.h"

#include "core/ui/Forms.h"
#include "core/ui/Messages.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace beansnake {

PackDialog::PackDialog(const PackTexts &texts, QWidget *parent)
    : QDialog(parent)
    , m_name(named(new QLineEdit(texts.name), "packName"))
    , m_author(named(new QLineEdit(texts.author), "packAuthor"))
    , m_description(named(new QPlainTextEdit(texts.description), "packDescription"))
{
    setWindowTitle(texts.name.isEmpty() ? tr("New Pack") : tr("About the Pack"));
    m_name->setMaxLength(maxNameLength);
    m_author->setMaxLength(maxNameLength);
    m_name->setMinimumWidth(fontMetrics().averageCharWidth() * 44);
    m_description->setTabChangesFocus(true);
    m_description->setFixedHeight(fontMetrics().lineSpacing() * 5);
    QDialogButtonBox *buttons = newDialogButtons(this);

    auto *form = new QFormLayout(this);
    form->addRow(tr("&Name:"), m_name);
    form->addRow(tr("&Author:"), m_author);
    form->addRow(tr("&Description:"), m_description);
    form->addRow(buttons);

    const auto enable = [this, buttons] {
        const QString description = m_description->toPlainText();
        const bool fits = limited(description, maxDescriptionLength) == description;
        buttons->button(QDialogButtonBox::Ok)
            ->setEnabled(fits && !m_name->text().trimmed().isEmpty());
    };
    QLabel *tooLong = newPlainLabel();
    form->insertRow(3, tooLong);
    tooLong->setText(tr("A description has at most %L1 characters.").arg(maxDescriptionLength));
    tooLong->hide();
    connect(m_name, &QLineEdit::textChanged, this, enable);
    connect(m_description, &QPlainTextEdit::textChanged, this, [this, enable, tooLong] {
        tooLong->setVisible(m_description->toPlainText().toUcs4().size() > maxDescriptionLength);
        enable();
    });
    enable();
    m_name->selectAll();
}

PackTexts PackDialog::texts() const
{
    return {m_name->text().trimmed(), m_author->text().trimmed(),
            m_description->toPlainText().trimmed()};
}

QString PackDialog::askForNewPack(QWidget *window, const PackFolders &folders,
                                  const QString &author)
{
    PackDialog dialog({.author = author}, window);
    if (dialog.exec() != Accepted)
        return {};
    const Read<QString> folder = folders.create(dialog.texts());
    if (!folder)
        showWarning(window, tr("The pack could not be made."), describe(folder.error()));
    return folder ? *folder : QString();
}

} // namespace beansnake

#include "editor/widgets/Messages.h"

namespace beansnake {

QString asMenuText(QString text)
{
    return text.replace(u'&', "&&").replace(u'\t', u' ').replace(u'\n', u' ');
}

QString asToolTip(const QString &text)
{
    return "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

QString asWindowTitle(QString text)
{
    // Qt takes a single one for the place of the "modified" mark.
    return text.replace("[*]", "[*][*]").replace(u'\n', u' ');
}

void setMessage(QMessageBox &box, const QString &headline, const QString &details)
{
    // One label, because Qt 6.4 guesses the format of the informative text whatever it is told.
    box.setTextFormat(Qt::PlainText);
    box.setText(details.isEmpty() ? headline : headline + "\n\n" + details);
    box.setWindowTitle(QCoreApplication::translate("Program", "Beansnake"));
}

void showWarning(QWidget *parent, const QString &headline, const QString &details)
{
    auto *box = new QMessageBox(parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setIcon(QMessageBox::Warning);
    box->setStandardButtons(QMessageBox::Ok);
    setMessage(*box, headline, details);
    box->open();
}

} // namespace beansnake

#pragma once

#include <QMessageBox>

namespace beansnake {

// Ways to show a user's text exactly as it is, where Qt would read markup or mnemonics into it.

QString asMenuText(QString text);
QString asToolTip(const QString &text);
QString asWindowTitle(QString text);

/// Fills a box with a headline and details.
void setMessage(QMessageBox &box, const QString &headline, const QString &details);
/// Returns at once; the box deletes itself.
void showWarning(QWidget *parent, const QString &headline, const QString &details);

} // namespace beansnake

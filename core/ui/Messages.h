#pragma once

#include "core/io/Background.h"

#include <QMessageBox>

namespace beansnake {

// Ways to show a user's text exactly as it is, where Qt would read markup or mnemonics into it.

QString asMenuText(QString text);
QString asToolTip(const QString &text);
QString asWindowTitle(QString text);

struct Answer
{
    QString text;
    QMessageBox::ButtonRole role = QMessageBox::RejectRole;
};

/// Waits for one of the answers. The first is the default, and Esc gives the one that rejects.
QMessageBox::ButtonRole ask(QWidget *parent, const QString &headline, const QString &details,
                            const QList<Answer> &answers);
/// Whether the user wants a deed that loses something. Cancel is the default.
bool confirm(QWidget *parent, const QString &headline, const QString &details, const QString &deed);
/// Returns at once. It blocks every window, so that the language cannot change under it, and
/// deletes itself when closed.
void showDialog(QDialog *dialog);
/// Returns at once; the box deletes itself.
void showWarning(QWidget *parent, const QString &headline, const QString &details);

/// Empty if the user cancels. The path ends in the suffix.
QString askForSavePath(QWidget *parent, const QString &title, const QString &suggested,
                       const QString &filter, QLatin1String suffix);

/// For work on any thread. If it takes a while, a bar with Cancel shows until the last copy of the
/// function is gone.
GoOn showProgress(QWidget *window, const QString &text, qsizetype count);

/// A note that lies on the window for a few seconds.
void showToast(QWidget *window, const QString &text);
/// For the program's own texts only.
void showKeyTable(QWidget *parent, const QString &title,
                  std::initializer_list<std::pair<QString, QString>> keysAndMeanings);

} // namespace beansnake

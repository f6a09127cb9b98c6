#include "core/ui/Messages.h"

#include "core/io/FileNames.h"
#include "core/ui/Forms.h"
#include "core/ui/Scroller.h"

#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QGuiApplication>
#include <QLabel>
#include <QProgressDialog>
#include <QPushButton>
#include <QScreen>
#include <QTimer>

namespace beansnake {

namespace {

void setMessage(QMessageBox &box, const QString &headline, const QString &details)
{
    // One label, because Qt 6.4 guesses the format of the informative text whatever it is told.
    box.setTextFormat(Qt::PlainText);
    box.setText(details.isEmpty() ? headline : headline + "\n\n" + details);
    box.setIcon(QMessageBox::Warning);
    box.setWindowTitle(QCoreApplication::translate("Program", "Beansnake"));
}

} // namespace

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

QMessageBox::ButtonRole ask(QWidget *parent, const QString &headline, const QString &details,
                            const QList<Answer> &answers)
{
    QMessageBox box(parent);
    box.setWindowModality(Qt::ApplicationModal);
    setMessage(box, headline, details);
    for (const Answer &answer : answers) {
        QPushButton *button = box.addButton(answer.text, answer.role);
        if (box.defaultButton() == nullptr)
            box.setDefaultButton(button);
    }
    box.exec();
    return box.clickedButton() != nullptr ? box.buttonRole(box.clickedButton())
                                          : QMessageBox::RejectRole;
}

bool confirm(QWidget *parent, const QString &headline, const QString &details, const QString &deed)
{
    return ask(parent, headline, details,
               {{QCoreApplication::translate("Messages", "Cancel"), QMessageBox::RejectRole},
                {deed, QMessageBox::DestructiveRole}})
           == QMessageBox::DestructiveRole;
}

void showWarning(QWidget *parent, const QString &headline, const QString &details)
{
    auto *box = new QMessageBox(parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setStandardButtons(QMessageBox::Ok);
    setMessage(*box, headline, details);
    box->open();
}

QString askForSavePath(QWidget *parent, const QString &title, const QString &suggested,
                       const QString &filter, QLatin1String suffix)
{
    QFileDialog dialog(parent, title, suggested, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    // Qt adds the suffix only to a name without a dot, so it has asked about no other file.
    const QString typed = dialog.selectedFiles().constFirst();
    const QString path = withSuffix(typed, suffix);
    const bool mayWrite = path == typed || !QFile::exists(path)
                          || confirm(parent,
                                     QCoreApplication::translate("Messages", "“%1” already exists.")
                                         .arg(QFileInfo(path).fileName()),
                                     {}, QCoreApplication::translate("Messages", "&Overwrite"));
    return mayWrite ? path : askForSavePath(parent, title, path, filter, suffix);
}

GoOn showProgress(QWidget *window, const QString &text, qsizetype count)
{
    constexpr int patienceMs = 400;
    constexpr int refreshMs = 50;
    struct State
    {
        std::atomic<int> done = 0;
        std::atomic<bool> isCancelled = false;
    };
    const auto state = std::make_shared<State>();
    auto *dialog = new QProgressDialog(text, QCoreApplication::translate("Messages", "Cancel"), 0,
                                       static_cast<int>(count), window);
    dialog->setWindowTitle(QCoreApplication::translate("Program", "Beansnake"));
    dialog->setMinimumDuration(patienceMs);
    dialog->setValue(0);
    auto *timer = new QTimer(dialog);
    timer->callOnTimeout(dialog, [dialog, watched = std::weak_ptr(state)] {
        const std::shared_ptr<State> work = watched.lock();
        if (!work)
            dialog->deleteLater();
        else if (dialog->wasCanceled())
            work->isCancelled = true;
        else
            dialog->setValue(work->done);
    });
    timer->start(refreshMs);
    return [state](qsizetype done) {
        state->done = static_cast<int>(done);
        return !state->isCancelled;
    };
}

void showToast(QWidget *window, const QString &text)
{
    constexpr int shownMs = 3'500;
    delete window->findChild<QLabel *>("toast", Qt::FindDirectChildrenOnly);
    QLabel *toast = newPlainLabel("toast");
    toast->setParent(window);
    toast->setText(text);
    toast->setAlignment(Qt::AlignCenter);
    toast->setAttribute(Qt::WA_TransparentForMouseEvents);
    toast->setStyleSheet(
        "background: palette(text); color: palette(base); border-radius: 10px; padding: 10px 18px");
    toast->ensurePolished();
    const int width =
        std::min({toast->fontMetrics().horizontalAdvance(text) + 56, 560, window->width() - 40});
    toast->setGeometry((window->width() - width) / 2, 84, width, toast->heightForWidth(width));
    toast->show();
    QTimer::singleShot(shownMs, toast, &QObject::deleteLater);
}

void showDialog(QDialog *dialog)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowModality(Qt::ApplicationModal);
    // Left to itself, Qt would give it two thirds of the screen at most.
    if (!dialog->testAttribute(Qt::WA_Resized) && dialog->findChild<Scroller *>() != nullptr) {
        dialog->ensurePolished();
        dialog->resize(dialog->sizeHint().boundedTo(dialog->screen()->availableSize() * 0.94));
    }
    dialog->show();
}

void showKeyTable(QWidget *parent, const QString &title,
                  std::initializer_list<std::pair<QString, QString>> keysAndMeanings)
{
    QString html = "<table cellpadding='3'>";
    // Rich text does not mirror a table.
    const bool isMirrored = QGuiApplication::isRightToLeft();
    for (const auto &[key, meaning] : keysAndMeanings) {
        const QString keyCell = QString("<td dir='%1' style='white-space:nowrap; font-weight:%2'>")
                                    .arg(isMirrored ? "rtl" : "ltr")
                                    .arg(emphasis())
                                + key.toHtmlEscaped() + "</td>";
        const QString meaningCell = "<td>" + meaning + "</td>";
        html += "<tr>" + (isMirrored ? meaningCell + keyCell : keyCell + meaningCell) + "</tr>";
    }
    auto *table = new QLabel(html + "</table>");
    const int width = table->sizeHint().width();
    table->setWordWrap(true);
    table->setAlignment(Qt::AlignTop);

    auto *dialog = new QDialog(parent);
    dialog->setWindowTitle(title);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto *layout = new QVBoxLayout(dialog);
    layout->setContentsMargins(24, 18, 24, 14);
    layout->addWidget(new Scroller(table, width + 20));
    layout->addWidget(buttons);
    showDialog(dialog);
}

} // namespace beansnake

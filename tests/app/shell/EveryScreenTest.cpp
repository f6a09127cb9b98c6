#include "app/language/Catalogues.h"
#include "tests/support/AllWindows.h"
#include "tests/support/GameWindow.h"
#include "tests/support/Suite.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QLabel>
#include <QMenuBar>
#include <QToolButton>

using namespace beansnake;

namespace {

/// 1280x900 at 175%.
constexpr QSize smallLaptop(731, 514);

QList<QWidget *> shownIn(QWidget &window)
{
    QList<QWidget *> widgets = window.findChildren<QWidget *>();
    widgets.removeIf(
        [&](const QWidget *widget) { return !widget->isVisible() || widget->window() != &window; });
    return widgets;
}

QString nameOf(const QWidget &widget)
{
    return QString("%1 “%2” %3")
        .arg(widget.metaObject()->className(), widget.objectName(),
             widget.property("text").toString());
}

bool isClipped(const QWidget &widget)
{
    const auto *label = qobject_cast<const QLabel *>(&widget);
    if (label != nullptr && label->geometry().right() >= label->parentWidget()->width())
        return true;
    if (label != nullptr && label->wordWrap())
        return label->heightForWidth(label->width()) > label->height()
               || label->minimumSizeHint().width() > label->width();
    return (label != nullptr || qobject_cast<const QAbstractButton *>(&widget) != nullptr)
           && !widget.property("text").toString().isEmpty()
           && widget.sizeHint().width() > widget.width();
}

QStringList sharedMnemonics(const QStringList &texts)
{
    QStringList shared;
    for (const QString &text : texts) {
        const QKeySequence key = QKeySequence::mnemonic(text);
        if (!key.isEmpty() && std::ranges::count(texts, key, &QKeySequence::mnemonic) > 1)
            shared.append(text);
    }
    return shared;
}

QStringList textsOf(const QList<QAction *> &actions)
{
    QStringList texts;
    for (const QAction *action : actions)
        texts.append(action->text());
    return texts;
}

} // namespace

class EveryScreenTest : public QObject
{
    Q_OBJECT

private slots:
    void nothingIsClippedAndNoMnemonicIsShared_data()
    {
        QTest::addColumn<QString>("language");
        for (const QString &code : catalogueCodes())
            QTest::newRow(qPrintable(code)) << code;
    }

    void nothingIsClippedAndNoMnemonicIsShared()
    {
        QFETCH(QString, language);
        Editor program(touredRows, {}, language);
        QStringList faults;
        visitEveryScreen(program, [&](const QString &screen, QWidget &window) {
            QStringList withAlt;
            for (const QWidget *widget : shownIn(window)) {
                if (isClipped(*widget))
                    faults.append(screen + ": clipped " + nameOf(*widget));
                const auto *label = qobject_cast<const QLabel *>(widget);
                if (const auto *bar = qobject_cast<const QMenuBar *>(widget))
                    withAlt += textsOf(bar->actions());
                else if (label != nullptr ? label->buddy() != nullptr
                                          : qobject_cast<const QToolButton *>(widget) == nullptr
                                                && !widget->parent()->inherits("QDialogButtonBox"))
                    withAlt.append(widget->property("text").toString());
            }
            faults += sharedMnemonics(withAlt);
            for (const QMenu *menu : window.findChildren<QMenu *>())
                faults += sharedMnemonics(textsOf(menu->actions()));
            const QSize usual = window.size();
            window.resize(usual.boundedTo(smallLaptop));
            QCoreApplication::processEvents();
            if (window.size().boundedTo(smallLaptop) != window.size())
                faults.append(QString("%1: %2x%3 is too large for a small laptop")
                                  .arg(screen)
                                  .arg(window.width())
                                  .arg(window.height()));
            for (const QWidget *widget : shownIn(window)) {
                if (isClipped(*widget))
                    faults.append(screen + ": clipped when small " + nameOf(*widget));
            }
            if (const QString folder = qEnvironmentVariable("BEANSNAKE_SCREENSHOTS");
                !folder.isEmpty())
                window.grab().save(
                    QString("%1/%2 %3.png").arg(folder, QTest::currentDataTag(), screen));
            window.resize(usual);
        });
        faults.removeDuplicates();
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(" | ")));
    }

    void everyControlHasANameAndTheKeyboardReachesIt()
    {
        Editor program(touredRows);
        QStringList faults;
        int controls = 0;
        visitEveryScreen(program, [&](const QString &screen, QWidget &window) {
            for (QWidget *widget : shownIn(window)) {
                const bool takesTab = (widget->focusPolicy() & Qt::TabFocus) != 0;
                const auto *toolButton = qobject_cast<QToolButton *>(widget);
                const bool isInAMenu =
                    toolButton != nullptr && toolButton->defaultAction() != nullptr;
                const bool isPartOfAnother = widget->focusProxy() != nullptr
                                             || widget->parent()->inherits("QLineEdit")
                                             || widget->parent()->inherits("QTabWidget");
                const bool isControl =
                    widget->inherits("QAbstractButton") || widget->inherits("QSlider")
                    || widget->inherits("QComboBox") || widget->inherits("QLineEdit")
                    || widget->inherits("QAbstractSpinBox");
                if (isPartOfAnother || !(isControl || takesTab))
                    continue;
                ++controls;
                // Qt names a combo box by its value, so that needs a label or a name of its own.
                const bool isNamed =
                    !QAccessible::queryAccessibleInterface(widget)
                         ->text(QAccessible::Name)
                         .isEmpty()
                    && (!widget->inherits("QComboBox") || !widget->accessibleName().isEmpty()
                        || std::ranges::count(window.findChildren<QLabel *>(), widget,
                                              &QLabel::buddy)
                               > 0);
                if (!isNamed)
                    faults.append(screen + ": no name for " + nameOf(*widget));
                if (!takesTab && !isInAMenu)
                    faults.append(screen + ": no key for " + nameOf(*widget));
            }
        });
        QVERIFY(controls > 100);
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(" | ")));
    }

    void arabicMirrorsThePagesButNotTheBoard()
    {
        Editor program(touredRows, {}, "ar");
        int boards = 0;
        visitEveryScreen(program, [&](const QString &screen, QWidget &window) {
            QVERIFY2(window.isRightToLeft(), qPrintable(screen));
            for (const QWidget *widget : shownIn(window)) {
                if (widget->inherits("beansnake::BoardView")
                    || widget->inherits("beansnake::Canvas")) {
                    QVERIFY2(widget->isLeftToRight(), qPrintable(screen));
                    ++boards;
                }
            }
        });
        QVERIFY(boards > 5);
    }
};

BEANSNAKE_SUITE(QApplication, EveryScreenTest)
#include "EveryScreenTest.moc"

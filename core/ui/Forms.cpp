#include "core/ui/Forms.h"

#include "core/ui/Retranslator.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QRegularExpression>
#include <QSpinBox>
#include <QTabBar>
#include <QTabWidget>
#include <QToolButton>

namespace beansnake {

QString asPlainName(QString text)
{
    static const QRegularExpression trimmings(R"(\(&\w\)|&|…|\s*[:：]$)");
    return text.remove(trimmings);
}

QLabel *newPlainLabel(const char *name)
{
    auto *label = named(new QLabel, name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

bool writesIdeographs()
{
    return QLocale().language() == QLocale::Chinese || QLocale().language() == QLocale::Japanese;
}

QFont::Weight emphasis()
{
    return writesIdeographs() ? QFont::Normal : QFont::Bold;
}

void embolden(QWidget &widget, qreal scale)
{
    (new Retranslator(&widget))
        ->add([&widget, points = QFontInfo(widget.font()).pointSizeF() * scale] {
            QFont font = widget.font();
            font.setWeight(emphasis());
            font.setPointSizeF(points * (writesIdeographs() ? 1.1 : 1));
            widget.setFont(font);
        });
}

QSpinBox *newSpinBox(Range range, const char *name)
{
    auto *box = named(new QSpinBox, name);

    box->setRange(range.min, range.max);
    box->setCorrectionMode(QAbstractSpinBox::CorrectToNearestValue);
    return box;
}

QToolButton *newPaletteButton(QAction *action)
{
    auto *button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    button->setIconSize({26, 26});
    button->setFocusPolicy(Qt::NoFocus);
    button->setStyleSheet(
        "QToolButton { border: 1px solid transparent; border-radius: 6px; padding: 3px; }"
        "QToolButton:hover { border-color: palette(mid); }"
        "QToolButton:checked { background: palette(button); border-color: palette(highlight); }");
    return button;
}

QTabWidget *newTabs(const char *name)
{
    auto *tabs = named(new QTabWidget, name);
    tabs->setUsesScrollButtons(false);
    // They never show, and Qt would leave them named in the language of this moment.
    for (QWidget *scrollButton : tabs->tabBar()->findChildren<QWidget *>())
        scrollButton->setAccessibleName({});
    return tabs;
}

QDialogButtonBox *newDialogButtons(QDialog *dialog)
{
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    return buttons;
}

void layOutBesidePreview(QDialog &dialog, QWidget *preview, QLayout *form, QWidget *remark,
                         QWidget *buttons)
{
    auto *layout = new QGridLayout(&dialog);
    layout->setSpacing(12);
    layout->addWidget(preview, 0, 0, 3, 1);
    layout->addLayout(form, 0, 1);
    layout->addWidget(remark, 1, 1);
    layout->addWidget(buttons, 2, 1);
    layout->setColumnStretch(0, 1);
    layout->setRowStretch(1, 1);
}

void addRows(QFormLayout *form, std::initializer_list<QWidget *> fields)
{
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    for (QWidget *field : fields) {
        auto *label = new QLabel;
        label->setBuddy(field);
        form->addRow(label, field);
    }
}

void setRowLabel(QFormLayout *form, QWidget *field, const QString &text)
{
    qobject_cast<QLabel *>(form->labelForField(field))->setText(text);
    field->setAccessibleName(asPlainName(text));
}

} // namespace beansnake

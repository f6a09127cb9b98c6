#include "editor/dialogs/PreviewDialog.h"

#include "core/ui/Forms.h"
#include "core/ui/MapPreview.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QRandomGenerator>
#include <QSpinBox>

namespace beansnake {

PreviewDialog::PreviewDialog(const QString &title, const Theme &theme, QWidget *parent)
    : QDialog(parent)
    , m_form(new QFormLayout)
    , m_preview(new MapPreview(theme))
    , m_remark(newPlainLabel("remark"))
{
    setWindowTitle(title);
    m_remark->setAlignment(Qt::AlignTop);
    m_remark->setMinimumWidth(fontMetrics().averageCharWidth() * 38);
    layOutBesidePreview(*this, m_preview, m_form, m_remark, newDialogButtons(this));
}

void PreviewDialog::accept()
{
    for (QSpinBox *box : findChildren<QSpinBox *>())
        box->interpretText();
    m_acceptsWhenMade = m_making.isBusy();
    if (!m_making.isBusy())
        QDialog::accept();
}

QSpinBox *PreviewDialog::addNumber(const QString &label, Range range, int value, const char *name)
{
    QSpinBox *box = newSpinBox(range, name);
    box->setValue(value);
    m_form->addRow(label, box);
    if (m_form->rowCount() == 1)
        box->setFocus();
    connect(box, &QSpinBox::valueChanged, this, &PreviewDialog::remake);
    return box;
}

QSpinBox *PreviewDialog::addSeed()
{
    constexpr Range seedRange{0, 999'999};
    const auto anySeed = [=] { return QRandomGenerator::global()->bounded(seedRange.max); };
    QSpinBox *seed = addNumber(tr("&Seed:"), seedRange, anySeed(), "seed");
    seed->setToolTip(tr("The same seed always gives the same result."));
    auto *another = new QPushButton(tr("Try &Another"));
    another->setAutoDefault(false);
    m_form->addRow(QString(), another);
    connect(another, &QPushButton::clicked, seed, [seed, anySeed] { seed->setValue(anySeed()); });
    return seed;
}

void PreviewDialog::remake()
{
    m_making.start([make = recipe()](const auto &) { return make(); },
                   [this](const Level &level) {
                       m_level = level;
                       m_preview->setLevel(level);
                       m_remark->setText(remark());
                       if (m_acceptsWhenMade && isVisible())
                           QDialog::accept();
                   });
}

} // namespace beansnake

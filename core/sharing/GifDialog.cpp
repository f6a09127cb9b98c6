#include "core/sharing/GifDialog.h"

#include "core/media/Film.h"
#include "core/ui/Forms.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>

namespace beansnake {

GifDialog::GifDialog(const Playback &run, const Theme &theme, const QString &title, QWidget *parent)
    : QDialog(parent)
{
    constexpr QSize previewSize(440, 310);
    const int steps = run.replay().steps();
    setWindowTitle(tr("Save as GIF"));
    QLabel *preview = newPlainLabel("preview");
    preview->setMinimumSize(previewSize);
    preview->setAlignment(Qt::AlignCenter);
    const auto showStep = [=, this](int step) {
        const qreal ratio = devicePixelRatio();
        m_drawing.start(
            [=](const auto &) {
                QImage still =
                    Film(run, theme, title)
                        .still(step)
                        .scaled(previewSize * ratio, Qt::KeepAspectRatio, Qt::SmoothTransformation);
                still.setDevicePixelRatio(ratio);
                return still;
            },
            [preview](const QImage &still) { preview->setPixmap(QPixmap::fromImage(still)); });
    };

    auto *grid = new QGridLayout(this);
    grid->addWidget(preview, 0, 0, 1, 3);
    const auto addEnd = [&](const QString &text, const char *name, Range range, int value) {
        auto *label = new QLabel(text);
        auto *slider = new QSlider(Qt::Horizontal);
        QSpinBox *box = newSpinBox(range, name);
        label->setBuddy(box);
        box->setKeyboardTracking(false);
        slider->setAccessibleName(asPlainName(text));
        slider->setRange(0, steps);
        slider->setValue(value);
        box->setValue(value);
        connect(slider, &QSlider::valueChanged, box, &QSpinBox::setValue);
        connect(box, &QSpinBox::valueChanged, slider, &QSlider::setValue);
        connect(box, &QSpinBox::valueChanged, this, showStep);
        const int row = grid->rowCount();
        grid->addWidget(label, row, 0);
        grid->addWidget(slider, row, 1);
        grid->addWidget(box, row, 2);
        return box;
    };
    QSpinBox *first = addEnd(tr("From move:"), "first", {0, steps - 1}, 0);
    QSpinBox *last = addEnd(tr("To move:"), "last", {1, steps}, steps);
    // Each end pushes the other before it.
    connect(first, &QSpinBox::valueChanged, last,
            [last](int step) { last->setValue(std::max(last->value(), step + 1)); });
    connect(last, &QSpinBox::valueChanged, first,
            [first](int step) { first->setValue(std::min(first->value(), step - 1)); });

    QDialogButtonBox *buttons = newDialogButtons(this);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Save…"));
    grid->addWidget(buttons, grid->rowCount(), 0, 1, 3);
    connect(this, &QDialog::accepted, this,
            [=, this] { emit chosen(first->value(), last->value()); });
    showStep(steps);
}

} // namespace beansnake

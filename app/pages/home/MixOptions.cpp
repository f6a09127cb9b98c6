#include "app/pages/home/MixOptions.h"

#include "app/library/LevelChoice.h"
#include "app/pages/kit/Labels.h"
#include "app/pages/kit/PageButton.h"
#include "app/pages/kit/PageControls.h"
#include "core/check/RuleText.h"

#include <QBoxLayout>
#include <QLabel>

namespace beansnake {

MixOptions::MixOptions()
    : m_ghost(new PageButton("ghost"))
    , m_speedText(newLineLabel(TextRole::Caption))
    , m_speed(new PageSlider("speed", speedRange.min, speedRange.max))
{
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    m_goals = addRow("goal", &Mix::goal, sprintGoals);
    m_ghost->setCheckable(true);
    connect(m_ghost, &QPushButton::clicked, this, &MixOptions::ghostChosen);
    column->addWidget(m_ghost);
    m_sizes = addRow("size", &Mix::size, std::array{0, 1, 2});
    m_beans = addRow("beans", &Mix::beansAtOnce, classicBeanCounts);

    connect(m_speed, &QSlider::valueChanged, this,
            [this](int speed) { choose(&Mix::speed, speed); });
    column->addStretch();
    column->addWidget(m_speedText);
    column->addWidget(m_speed);
    column->addStretch();
}

void MixOptions::showMix(const Mix &mix, bool showsGhost)
{
    m_mix = mix;
    showRow(m_goals,
            mix.isSprint() ? LevelChoice::sprintTitle(mix.goal) : tr("No goal: play for points"),
            [](int goal) {
                return goal == 0            ? "∞"
                       : goal == wholeBoard ? tr("All", "the whole board")
                                            : QLocale().toString(goal);
            });
    for (const auto &[goal, button] : m_goals.buttons.asKeyValueRange())
        button->setName(goal == 0 ? tr("No goal: play for points")
                                  : LevelChoice::sprintTitle(goal));
    m_ghost->setText(tr("Race your ghost"));
    m_ghost->setToolTip(tr("Your best run goes beside you, and you get its beans."));
    m_ghost->setChecked(showsGhost && mix.isSprint());
    m_ghost->setEnabled(mix.isSprint());
    showRow(m_sizes, tr("Board"), [](int size) {
        return QStringList{tr("Small"), tr("Medium"), tr("Large")}[size];
    });
    showRow(m_beans, tr("Beans at once"), [](int beans) { return QLocale().toString(beans); });
    const QSignalBlocker quiet(m_speed);
    m_speed->setValue(mix.speed);
    m_speed->setAccessibleName(tr("Speed"));
    m_speedText->setText(tr("Speed: %1").arg(RuleText::speed(mix.speed)));
}

MixOptions::Row MixOptions::addRow(const char *name, int Mix::*member, std::span<const int> values)
{
    Row row{member, newLineLabel(TextRole::Caption)};
    auto *buttons = new QHBoxLayout;
    for (const int value : values) {
        PageButton *button = row.buttons[value] = new PageButton(name + QByteArray::number(value));
        button->setCheckable(true);
        connect(button, &QPushButton::clicked, this,
                [this, member, value] { choose(member, value); });
        buttons->addWidget(button);
    }
    auto *column = static_cast<QVBoxLayout *>(layout());
    column->addStretch();
    column->addWidget(row.caption);
    column->addLayout(buttons);
    return row;
}

void MixOptions::showRow(const Row &row, const QString &caption,
                         const std::function<QString(int)> &nameOf) const
{
    row.caption->setText(caption);
    for (const auto &[value, button] : row.buttons.asKeyValueRange()) {
        button->setText(nameOf(value));
        button->setChecked(value == m_mix.*row.member);
    }
}

void MixOptions::choose(int Mix::*member, int value)
{
    Mix mix = m_mix;
    mix.*member = value;
    emit mixChosen(mix);
}

} // namespace beansnake

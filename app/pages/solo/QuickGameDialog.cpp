#include "app/pages/solo/QuickGameDialog.h"

#include "core/check/RuleText.h"
#include "core/level/Twist.h"
#include "core/ui/Forms.h"

#include <QCheckBox>
#include <QComboBox>
#include <QSpinBox>

namespace beansnake {

QuickGameDialog::QuickGameDialog(const Appearance &appearance, const QuickGame &initial,
                                 QWidget *parent)
    : PageDialog(appearance, tr("Custom Game"), parent)
    , m_form(new QFormLayout(&card()))
    , m_size(named(new QComboBox, "size"))
    , m_width(newSpinBox(sideRange, "width"))
    , m_height(newSpinBox(sideRange, "height"))
    , m_length(newSpinBox(lengthRange, "length"))
    , m_edges(named(new QComboBox, "edges"))
    , m_goal(named(new QComboBox, "goal"))
    , m_beansAtOnce(newSpinBox(beansAtOnceRange, "beansAtOnce"))
    , m_beansToEat(newSpinBox(scatterRange, "beansToEat"))
    , m_speed(named(new QComboBox, "speed"))
{
    for (int speed = speedRange.min; speed <= speedRange.max; ++speed)
        m_speed->addItem(RuleText::speedInFull(speed));
    for (const QSize size : {QSize(12, 9), QSize(20, 15), QSize(32, 24), QSize(60, 45)})
        m_size->addItem(QString("%1 × %2").arg(size.width()).arg(size.height()), size);
    m_size->setPlaceholderText(tr("Custom"));
    m_edges->addItems({RuleText::edges(Edges::Solid), RuleText::edges(Edges::Wrap)});
    m_goal->addItems({RuleText::goal(Goal::EatAll), RuleText::goal(Goal::Classic)});

    m_width->setValue(initial.width);
    m_height->setValue(initial.height);
    m_length->setValue(initial.length);
    m_edges->setCurrentIndex(static_cast<int>(initial.edges));
    m_goal->setCurrentIndex(static_cast<int>(initial.goal));
    m_beansAtOnce->setValue(initial.beansAtOnce);
    m_beansToEat->setValue(initial.beansToEat);
    m_speed->setCurrentIndex(initial.speed);

    addPlayAndCancel();
    m_form->addRow(tr("&Board:"), m_size);
    m_form->addRow(tr("&Width:"), m_width);
    m_form->addRow(tr("&Height:"), m_height);
    m_form->addRow(tr("Starting &length:"), m_length);
    m_form->addRow(tr("&Speed:"), m_speed);
    m_form->addRow(tr("&Edges:"), m_edges);
    m_form->addRow(tr("&Goal:"), m_goal);
    m_form->addRow(tr("Beans at &once:"), m_beansAtOnce);
    m_form->addRow(tr("Beans to e&at:"), m_beansToEat);
    auto *twists = new QGridLayout;
    for (const TwistRow &row : twistTable) {
        auto *box = named(new QCheckBox(twistText(row.title)), row.name);
        box->setChecked(initial.twists[row.twist] > 0);
        twists->addWidget(box, twists->count() / 3, twists->count() % 3);
    }
    m_form->addRow(tr("Twists:"), twists);
    m_form->setSpacing(8);
    layout()->setSizeConstraint(QLayout::SetFixedSize);

    connect(m_size, &QComboBox::activated, this, [this] {
        const QSize size = m_size->currentData().toSize();
        m_width->setValue(size.width());
        m_height->setValue(size.height());
    });
    // Not while typing: on the way to 30, a 3 would cut the length down.
    for (QSpinBox *side : {m_width, m_height}) {
        side->setKeyboardTracking(false);
        connect(side, &QSpinBox::valueChanged, this, &QuickGameDialog::fitToChoices);
    }
    connect(m_goal, &QComboBox::currentIndexChanged, this, &QuickGameDialog::fitToChoices);
    fitToChoices();
}

QuickGame QuickGameDialog::chosen() const
{
    return {m_width->value(),
            m_height->value(),
            m_length->value(),
            static_cast<Edges>(m_edges->currentIndex()),
            static_cast<Goal>(m_goal->currentIndex()),
            m_beansAtOnce->value(),
            m_beansToEat->value(),
            usualTwists([this](const TwistRow &row) {
                return findChild<QCheckBox *>(row.name)->isChecked();
            }),
            m_speed->currentIndex()};
}

void QuickGameDialog::fitToChoices()
{
    const QuickGame game = chosen();
    const int spareCells = game.width * game.height - 1;
    m_size->setCurrentIndex(m_size->findData(QSize(game.width, game.height)));
    m_length->setMaximum(std::min(lengthRange.max, spareCells));
    m_beansToEat->setMaximum(std::min(scatterRange.max, spareCells));
    m_form->setRowVisible(m_beansAtOnce, game.goal == Goal::Classic);
    m_form->setRowVisible(m_form->rowCount() - 1, game.goal == Goal::Classic);
    m_form->setRowVisible(m_beansToEat, game.goal == Goal::EatAll);
}

} // namespace beansnake

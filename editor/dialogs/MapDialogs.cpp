#include "editor/dialogs/MapDialogs.h"

#include "core/solver/Solver.h"
#include "core/solver/WinnableScatter.h"
#include "core/ui/Forms.h"
#include "editor/document/Templates.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QRadioButton>
#include <QRandomGenerator>
#include <QSpinBox>

namespace beansnake {

NewLevelDialog::NewLevelDialog(const Theme &theme, QWidget *parent)
    : PreviewDialog(tr("New Level"), theme, parent)
    , m_template(named(new QComboBox, "template"))
    , m_seed(QRandomGenerator::global()->generate64())
{
    m_template->addItems({tr("Walled garden"), tr("Open field, classic"), tr("Maze"), tr("Rooms"),
                          tr("Pillars"), tr("Puzzle, step by step"), tr("Arena for four")});
    form().addRow(tr("&Template:"), m_template);
    m_width = addNumber(tr("&Width:"), sideRange, defaultMapSize.width(), "width");
    m_height = addNumber(tr("&Height:"), sideRange, defaultMapSize.height(), "height");
    m_template->setFocus();
    connect(m_template, &QComboBox::currentIndexChanged, this,
            [this, usual = defaultMapSize](int index) mutable {
                // A size that was typed stays.
                const QSize next = usualSizeOf(static_cast<Template>(index));
                if (std::exchange(usual, next) == QSize(m_width->value(), m_height->value())) {
                    m_width->setValue(next.width());
                    m_height->setValue(next.height());
                }
                remake();
            });
    remake();
}

PreviewDialog::Recipe NewLevelDialog::recipe() const
{
    return std::bind_front(levelFromTemplate, static_cast<Template>(m_template->currentIndex()),
                           QSize(m_width->value(), m_height->value()), m_seed);
}

ResizeDialog::ResizeDialog(const Level &original, const Theme &theme, QWidget *parent)
    : PreviewDialog(tr("Resize Map"), theme, parent)
    , m_original(original)
    , m_width(addNumber(tr("&Width:"), sideRange, original.map.width(), "width"))
    , m_height(addNumber(tr("&Height:"), sideRange, original.map.height(), "height"))
    , m_anchor(new QButtonGroup(this))
    , m_movesBorder(named(new QCheckBox(tr("Move the &border with the edge")), "movesBorder"))
{
    const QStringList places{tr("Top left"),    tr("Top"),    tr("Top right"),
                             tr("Left"),        tr("Middle"), tr("Right"),
                             tr("Bottom left"), tr("Bottom"), tr("Bottom right")};
    // It stands for the map, which is never mirrored.
    auto *anchors = new QWidget;
    anchors->setLayoutDirection(Qt::LeftToRight);
    anchors->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    auto *grid = new QGridLayout(anchors);
    grid->setContentsMargins({});
    for (int index = 0; index < places.size(); ++index) {
        auto *button = new QRadioButton;
        button->setToolTip(places[index]);
        button->setAccessibleName(places[index]);
        m_anchor->addButton(button, index);
        grid->addWidget(button, index / 3, index % 3);
    }
    m_anchor->button(0)->setChecked(true);
    form().addRow(tr("Anchor:"), anchors);
    m_movesBorder->setEnabled(hasBorder(original.map));
    m_movesBorder->setChecked(m_movesBorder->isEnabled());
    form().addRow(m_movesBorder);
    connect(m_anchor, &QButtonGroup::idToggled, this, &ResizeDialog::remake);
    connect(m_movesBorder, &QCheckBox::toggled, this, &ResizeDialog::remake);
    remake();
}

PreviewDialog::Recipe ResizeDialog::recipe() const
{
    return [level = m_original, resize = chosen()] {
        Level result = level;
        result.map = resized(level.map, resize);
        return result;
    };
}

QString ResizeDialog::remark() const
{
    const TileCounts lost = lostByResizing(m_original.map, chosen());
    QStringList parts;
    const auto add = [&parts](int count, const QString &text) {
        if (count > 0)
            parts.append(text);
    };
    add(lost.starts, tr("%Ln start(s)", nullptr, lost.starts));
    add(lost.portals, tr("%Ln portal(s)", nullptr, lost.portals));
    add(lost.pieces, tr("%Ln piece(s)", nullptr, lost.pieces));
    add(lost.beans, tr("%Ln bean(s)", nullptr, lost.beans));
    add(lost.walls, tr("%Ln wall(s)", nullptr, lost.walls));
    return parts.isEmpty() ? tr("Nothing is cut off.")
                           : tr("This cuts off: %1").arg(parts.join(" · "));
}

Resize ResizeDialog::chosen() const
{
    const int anchor = m_anchor->checkedId();
    return {{m_width->value(), m_height->value()},
            {anchor % 3, anchor / 3},
            m_movesBorder->isChecked()};
}

ScatterDialog::ScatterDialog(const Level &original, const Theme &theme, QWidget *parent)
    : PreviewDialog(tr("Scatter Beans"), theme, parent)
    , m_original(original)
    , m_count(addNumber(tr("&Beans:"), scatterRange, 10, "beans"))
    , m_seed(addSeed())
{
    remake();
}

PreviewDialog::Recipe ScatterDialog::recipe() const
{
    return [level = m_original, count = m_count->value(), seed = m_seed->value()] {
        Level result = level;
        Random random(seed);
        scatterWinnably(result, count, thoroughScatterEffort, random);
        return result;
    };
}

QString ScatterDialog::remark() const
{
    if (countTiles(m_original.map).starts == 0)
        return tr("Place the start first: beans go only where the snake can get to.");
    const Solution before = solve(m_original, {.budget = quickScatterEffort, .budgetOnceWon = 0});
    if (before.verdict == Verdict::Unwinnable && countTiles(m_original.map).beans > 0
        && holdOn(m_original.map, Assumption::ShorterIsFreer))
        return tr("The level cannot be won as it is, and more beans will not change that.");
    const int added = countTiles(level().map).beans - countTiles(m_original.map).beans;
    return added < m_count->value()
               ? tr("Only %Ln more bean(s) can be added so that the level can still be won.",
                    nullptr, added)
               : QString();
}

GenerateDialog::GenerateDialog(const Level &original, const Theme &theme, QWidget *parent)
    : PreviewDialog(tr("Generate Map"), theme, parent)
    , m_original(original)
    , m_layout(named(new QComboBox, "layout"))
{
    const Generation standard;
    m_layout->addItems({tr("Maze"), tr("Rooms"), tr("Pillars")});
    form().addRow(tr("&Layout:"), m_layout);
    m_corridorWidth =
        addNumber(tr("Passage &width:"), {1, 4}, standard.corridorWidth, "corridorWidth");
    m_beans = addNumber(tr("&Beans:"), {0, scatterRange.max}, standard.beans, "beans");
    m_seed = addSeed();
    m_layout->setFocus();
    connect(m_layout, &QComboBox::currentIndexChanged, this, [this](int index) {
        const auto chosen = static_cast<Layout>(index);
        m_corridorWidth->setEnabled(chosen != Layout::Pillars);
        m_corridorWidth->setMinimum(chosen == Layout::Rooms ? 2 : 1);
        remake();
    });
    remake();
}

PreviewDialog::Recipe GenerateDialog::recipe() const
{
    return std::bind_front(generated, m_original,
                           Generation{static_cast<Layout>(m_layout->currentIndex()),
                                      m_corridorWidth->value(), m_beans->value(),
                                      static_cast<std::uint64_t>(m_seed->value())});
}

QString GenerateDialog::remark() const
{
    return tr("This replaces the whole map. Undo brings it back.");
}

} // namespace beansnake

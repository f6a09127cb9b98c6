#include "app/pages/kit/Labels.h"
#include "app/pages/kit/PageControls.h"
#include "app/pages/kit/Paper.h"
#include "app/pages/kit/PictureButton.h"
#include "app/pages/kit/Scenes.h"
#include "app/pages/settings/SettingsDraft.h"
#include "app/pages/settings/SettingsTabs.h"
#include "core/check/RuleText.h"
#include "core/ui/Forms.h"

#include <QGridLayout>
#include <QSpinBox>

#include <set>

namespace beansnake {

namespace {

template <typename Value>
struct RuleCard
{
    const char *name;
    std::optional<Value> value;
    Picture::Draw picture;
};

template <typename Value>
void addRuleCards(QVBoxLayout &column, SettingsDraft &draft, const char *title,
                  std::optional<Value> RuleSettings::*field, QString (*nameOf)(Value),
                  const QList<RuleCard<Value>> &cards)
{
    QLabel *caption = newLineLabel(TextRole::Caption);
    caption->setIndent(8);
    draft.follow(caption, [=](const Preferences &) { caption->setText(SettingsTabs::tr(title)); });
    auto *row = new QHBoxLayout;
    column.addWidget(caption);
    column.addLayout(row, 1);
    for (const RuleCard<Value> &card : cards) {
        auto *button = new PictureButton(card.name, card.picture);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        draft.offer(button, field, card.value);
        draft.follow(button, [=, value = card.value](const Preferences &) {
            button->setText(value ? nameOf(*value) : SettingsTabs::tr("As the level says"));
            button->setAccessibleDescription(caption->text());
        });
        row->addWidget(button, 1);
    }
}

void addSpeedUp(QGridLayout &grid, SettingsDraft &draft)
{
    // From the gentlest to the steepest, with any other that the file holds.
    const std::set<int, std::greater<>> beans{
        20, 10, 5, 3, 2, 1, std::max(1, draft.value().rules.speedUp.value_or(1))};
    QList<std::optional<int>> stops{std::nullopt, 0};
    std::ranges::copy(beans, std::back_inserter(stops));

    QLabel *caption = newLineLabel(TextRole::Caption);
    QLabel *value = newLineLabel(TextRole::Note, "speedUpText");
    auto *slider = new PageSlider("speedUp", 0, static_cast<int>(stops.size()) - 1);
    QObject::connect(slider, &QSlider::valueChanged, &draft,
                     [&draft, stops](int stop) { draft.set(&RuleSettings::speedUp, stops[stop]); });
    draft.follow(slider, [=](const Preferences &now) {
        const std::optional<int> every = now.rules.speedUp;
        caption->setText(SettingsTabs::tr("Speed-up"));
        value->setText(every ? RuleText::speedUp(*every) : SettingsTabs::tr("As the level says"));
        slider->setValue(static_cast<int>(stops.indexOf(every)));
        slider->setAccessibleName(caption->text());
        slider->setAccessibleDescription(value->text());
    });
    grid.addWidget(caption, 0, 0);
    grid.addWidget(slider, 1, 0);
    grid.addWidget(value, 2, 0, Qt::AlignTop);
}

void addScatter(QGridLayout &grid, SettingsDraft &draft)
{
    QLabel *caption = newLineLabel(TextRole::Caption);
    QLabel *note = newPageLabel(TextRole::Note);
    QSpinBox *count = newSpinBox(scatterRange, "scatter");
    count->setButtonSymbols(QSpinBox::NoButtons);
    count->setAlignment(Qt::AlignCenter);
    count->setFocusPolicy(Qt::StrongFocus);
    auto *fewer = new PageButton("fewer", PageButton::Kind::Minor);
    auto *more = new PageButton("more", PageButton::Kind::Minor);
    for (const auto &[button, sign] : {std::pair(fewer, u" − "), {more, u" + "}}) {
        button->setText(QString::fromUtf16(sign));
        button->setAutoRepeat(true);
    }
    QObject::connect(fewer, &QPushButton::clicked, count, &QSpinBox::stepDown);
    QObject::connect(more, &QPushButton::clicked, count, &QSpinBox::stepUp);
    QObject::connect(count, &QSpinBox::valueChanged, &draft,
                     [&draft](int beans) { draft.set(&RuleSettings::scatterCount, beans); });
    draft.follow(count, [=](const Preferences &now) {
        caption->setText(SettingsTabs::tr("Beans to scatter"));
        note->setText(SettingsTabs::tr("To eat them all, on a map that has none"));
        fewer->setName(SettingsTabs::tr("Fewer beans"));
        more->setName(SettingsTabs::tr("More beans"));
        count->setAccessibleName(caption->text());
        // Setting it again would move the cursor of someone who is typing.
        if (count->value() != now.rules.scatterCount)
            count->setValue(now.rules.scatterCount);
    });
    auto *row = new QHBoxLayout;
    row->addWidget(fewer);
    row->addWidget(count);
    row->addWidget(more);
    row->addStretch();
    grid.addWidget(caption, 0, 1);
    grid.addLayout(row, 1, 1);
    grid.addWidget(note, 2, 1, Qt::AlignTop);
}

void addGentle(QGridLayout &grid, SettingsDraft &draft)
{
    auto *gentle = new PageSwitch("gentle");
    QLabel *note = newPageLabel(TextRole::Note);
    draft.offerSwitch(gentle, &Preferences::isGentle);
    draft.follow(gentle, [=](const Preferences &) {
        gentle->setText(SettingsTabs::tr("Gentle"));
        note->setText(SettingsTabs::tr("Wait at obstacles, but set no high scores"));
        gentle->setAccessibleDescription(note->text());
    });
    grid.addWidget(gentle, 1, 2, Qt::AlignLeading);
    grid.addWidget(note, 2, 2, Qt::AlignTop);
}

} // namespace

QWidget *SettingsTabs::newRules(SettingsDraft &draft)
{
    auto *page = new QWidget;
    auto *column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->setSpacing(0);
    addRuleCards<Goal>(*column, draft, QT_TR_NOOP("Goal"), &RuleSettings::goal, RuleText::goal,
                       {{"levelsGoal", {}, scenes::levels},
                        {"eatAllGoal", Goal::EatAll, scenes::allBeans},
                        {"classicGoal", Goal::Classic, scenes::plain}});
    addRuleCards<Edges>(*column, draft, QT_TR_NOOP("Edges"), &RuleSettings::edges, RuleText::edges,
                        {{"levelsEdges", {}, scenes::levels},
                         {"solidEdges", Edges::Solid, scenes::crash},
                         {"wrappingEdges", Edges::Wrap, scenes::wrap}});

    auto *paper = new Paper;
    column->addWidget(paper);
    auto *grid = new QGridLayout(paper);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(24);
    grid->setVerticalSpacing(0);
    addSpeedUp(*grid, draft);
    addScatter(*grid, draft);
    addGentle(*grid, draft);
    for (int part = 0; part < grid->columnCount(); ++part)
        grid->setColumnStretch(part, 1);

    QLabel *note = newPageLabel(TextRole::Note);
    note->setIndent(8);
    column->addWidget(note);
    draft.follow(note, [note](const Preferences &) {
        note->setText(tr("Rules apply from the next game, or at once if this one has not begun."));
    });
    return page;
}

} // namespace beansnake

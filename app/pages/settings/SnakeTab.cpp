#include "app/pages/kit/Labels.h"
#include "app/pages/kit/PageControls.h"
#include "app/pages/kit/Paper.h"
#include "app/pages/kit/PictureButton.h"
#include "app/pages/kit/StagedGame.h"
#include "app/pages/settings/SettingsDraft.h"
#include "app/pages/settings/SettingsTabs.h"
#include "core/art/EarnedLooks.h"

#include <QGridLayout>

namespace beansnake {

namespace {

QImage swatchOf(SnakeColour colour, const Theme &present, QSize size)
{
    // A plain theme has one snake, so the looks show as they will in the garden.
    const Theme theme = Theme::of(present.isPlain() ? ThemeId::Garden : present.id, colour);
    return pictureOf({"...... ...... >.....", Scenery::Garden, {"UURRDRR"}}, theme, size);
}

QWidget *newLookCard(SettingsDraft &draft, SnakeColour colour, int stars)
{
    const int needed = starsNeededFor(colour);
    // The look that is worn stays on offer, even if its stars were lost.
    const bool isEarned = needed <= stars || colour == draft.value().snakeColour;
    auto *card = new PictureButton(snakeColourKeywords[static_cast<int>(colour)],
                                   std::bind_front(swatchOf, colour));
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    draft.offer(card, &Preferences::snakeColour, colour);
    draft.follow(card, [=](const Preferences &now) {
        card->setText(Theme::nameOf(colour));
        card->setEnabled(isEarned && !Theme::of(now.theme).isPlain());
        if (isEarned)
            return;
        card->setStarCount(QLocale().toString(needed));
        card->setName(SettingsTabs::tr("%1: %2 of %Ln star(s)", nullptr, needed)
                          .arg(card->text(), QLocale().toString(stars)));
    });
    return card;
}

} // namespace

QWidget *SettingsTabs::newSnake(SettingsDraft &draft, int stars)
{
    constexpr int columns = 4;
    auto *page = new QWidget;
    auto *grid = new QGridLayout(page);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    const int count = static_cast<int>(snakeColourKeywords.size());
    for (int look = 0; look < count; ++look) {
        grid->addWidget(newLookCard(draft, static_cast<SnakeColour>(look), stars), look / columns,
                        look % columns);
        grid->setRowStretch(look / columns, 1);
        grid->setColumnStretch(look % columns, 1);
    }
    QLabel *note = newPageLabel(TextRole::Note, "lookNote");
    note->setAlignment(Qt::AlignCenter);
    note->setMargin(6);
    grid->addWidget(note, count / columns, count % columns);

    auto *paper = new Paper;
    auto *reduceMotion = new PageSwitch("reduceMotion");
    auto *row = new QHBoxLayout(paper);
    row->setContentsMargins({});
    row->addWidget(reduceMotion, 0, Qt::AlignLeading);
    grid->addWidget(paper, grid->rowCount(), 0, 1, columns);
    draft.offerSwitch(reduceMotion, &Preferences::reducesMotion);
    draft.follow(page, [=](const Preferences &now) {
        note->setText(Theme::of(now.theme).isPlain()
                          ? tr("This theme has a snake of its own.")
                          : tr("Stars earn more looks.") + QString("\n★ %L1").arg(stars));
        reduceMotion->setText(tr("&Reduce motion: no gliding and no effects"));
    });
    return page;
}

} // namespace beansnake

#include "app/pages/solo/JourneyPage.h"

#include "app/pages/kit/Backdrops.h"
#include "app/pages/kit/Labels.h"
#include "app/pages/kit/PageButton.h"
#include "app/pages/kit/Paper.h"
#include "app/store/LevelKeys.h"
#include "app/store/Progress.h"
#include "core/art/Sketch.h"
#include "core/ui/Retranslator.h"

#include <QKeyEvent>

namespace beansnake {

namespace {

QWidget *newStars(int earned, int count)
{
    return new Drawing({1.7 * count, 1.7}, [=](QPainter &painter, const Theme &theme) {
        for (int star = 0; star < count; ++star) {
            const sketch::Local local(painter, {star - (count - 1) / 2.0, 0}, 0.46);
            paintStar(painter, theme, star < earned);
        }
    });
}

} // namespace

JourneyPage::JourneyPage(const Appearance &appearance, const Progress &progress,
                         const LevelChoice &last, const LevelPack &next)
    : Page(appearance)
    , m_world(last.pack)
    , m_isEnding(next == adventureWorlds().last())
    , m_isSummit(m_world == adventureWorlds().last())
{
    look().setBackdrop(vistaPicture);
    look().setScenery(last.level.scenery());
    const QList<Tally> tallies = count(progress);
    Tally all;
    for (const Tally &tally : tallies)
        all = {{}, all.stars + tally.stars, all.most + tally.most, all.unwon + tally.unwon};

    QLabel *headline = newPageLabel(TextRole::Headline, "journeyTitle");
    QLabel *note = newPageLabel(TextRole::Note, "journeyText");
    QLabel *total = newLineLabel(TextRole::Lead, "journeyStars");
    auto *top = new QGridLayout;
    top->addWidget(new Drawing({6, 6},
                               [all](QPainter &painter, const Theme &theme) {
                                   painter.scale(0.47, 0.47);
                                   all.unwon == 0 ? paintTrophy(painter, theme)
                                                  : paintStar(painter, theme, true);
                               }),
                   0, 0, 2, 1);
    top->addWidget(headline, 0, 1, Qt::AlignBottom);
    top->addWidget(note, 1, 1, Qt::AlignTop);
    top->addWidget(total, 0, 2, 2, 1);
    top->setColumnStretch(1, 1);

    auto *levels = new PageButton("levels");
    auto *onward = new PageButton("onward", PageButton::Kind::Primary, Symbol::Play);
    connect(levels, &QPushButton::clicked, this, [this] { perform(PageAction::ChooseLevel); });
    connect(onward, &QPushButton::clicked, this, [this] { perform(PageAction::NextLevel); });
    auto *buttons = new QHBoxLayout;
    buttons->addStretch();
    for (PageButton *button : {levels, onward}) {
        button->setFocusPolicy(Qt::StrongFocus);
        buttons->addWidget(button);
    }
    setFocusProxy(onward);

    auto *paper = new Paper;
    auto *column = new QVBoxLayout(paper);
    column->addLayout(top);
    column->addWidget(newTable(tallies));
    column->addLayout(buttons);
    followUnit(*paper, [this, paper, column, top] {
        paper->setFixedWidth(units(*this, 48));
        column->setSpacing(units(*this, 0.8));
        top->setHorizontalSpacing(units(*this));
    });
    auto *layout = new QGridLayout(this);
    layout->addWidget(paper, 1, 1);
    for (const int outer : {0, 2}) {
        layout->setRowStretch(outer, 1);
        layout->setColumnStretch(outer, 1);
    }

    (new Retranslator(this))->add([=, this] {
        headline->setText(title());
        note->setText(farewell(all.unwon));
        total->setText(QString("%L1 / %L2").arg(all.stars).arg(all.most));
        total->setAccessibleName(tr("%L1 of %L2 stars").arg(all.stars).arg(all.most));
        levels->setText(tr("Levels"));
        onward->setText(m_isSummit ? tr("More levels") : tr("On to “%1”").arg(next.title()));
        // It has the focus, so a screen reader reads the page with it.
        onward->setAccessibleDescription(
            QStringList{title(), total->accessibleName(), note->text()}.join(u'\n'));
        emit changed();
    });
}

QString JourneyPage::title() const
{
    return m_isSummit   ? tr("You stand on the summit!")
           : m_isEnding ? tr("The end of the Adventure")
                        : tr("The end of “%1”").arg(m_world.title());
}

void JourneyPage::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape)
        emit left();
    else
        Page::keyPressEvent(event);
}

QList<JourneyPage::Tally> JourneyPage::count(const Progress &progress) const
{
    QList<Tally> tallies;
    for (const LevelPack &world :
         m_isEnding ? adventureWorlds().first(adventureWorlds().size() - 1) : QList{m_world}) {
        if (m_isEnding)
            tallies.append({std::bind_front(&LevelPack::title, world)});
        for (const LevelSource &source : world.levels) {
            const Level level = loadLevel(source)->level;
            if (!m_isEnding)
                tallies.append({std::bind_front(translatedLevelText, level.name)});
            const int stars =
                progress.stars(progressKey(level), static_cast<int>(level.solution.size()));
            tallies.last().stars += stars;
            tallies.last().most += mostStars;
            tallies.last().unwon += stars == 0 ? 1 : 0;
        }
    }
    return tallies;
}

QWidget *JourneyPage::newTable(const QList<Tally> &tallies)
{
    auto *table = new QWidget;
    auto *grid = new QGridLayout(table);
    auto *texts = new Retranslator(table);
    const int rows = static_cast<int>(tallies.size() + 1) / 2;
    for (int index = 0; const Tally &tally : tallies) {
        QLabel *name = newLineLabel(TextRole::Caption);
        texts->add([name, tally] { name->setText(tally.name()); });
        name->setAccessibleDescription(tr("%L1 of %L2 stars").arg(tally.stars).arg(tally.most));
        auto *row = new QHBoxLayout;
        row->addWidget(name, 1);
        if (m_isEnding) {
            QLabel *figure = newLineLabel(TextRole::Value);
            figure->setText(QString("%L1 / %L2").arg(tally.stars).arg(tally.most));
            row->addWidget(figure);
        }
        row->addWidget(newStars(tally.stars, m_isEnding ? 1 : mostStars));
        grid->addLayout(row, index % rows, index / rows);
        grid->setColumnStretch(index++ / rows, 1);
    }
    followUnit(*table, [this, grid] {
        grid->setHorizontalSpacing(units(*this, 3));
        grid->setVerticalSpacing(units(*this, 0.25));
    });
    return table;
}

QString JourneyPage::farewell(int unwon) const
{
    if (unwon > 0)
        return tr("%Ln level(s) still to win. They will wait for you.", nullptr, unwon);
    return m_isSummit
               ? tr("There is nothing higher. Perhaps you will draw it yourself, in the editor.")
           : m_isEnding ? tr(
                 "From the garden to the deepest cave, every burrow is yours. But far above, a peak stands in the sun.")
                        : tr("Every level is won.");
}

} // namespace beansnake

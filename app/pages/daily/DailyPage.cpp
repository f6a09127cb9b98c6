#include "app/pages/daily/DailyPage.h"

#include "app/pages/daily/Calendar.h"
#include "app/pages/daily/RunCard.h"
#include "app/pages/kit/Labels.h"
#include "app/pages/kit/PageButton.h"
#include "app/pages/kit/PaintedText.h"
#include "app/pages/kit/Paper.h"
#include "app/pages/kit/Today.h"
#include "app/store/LevelKeys.h"
#include "app/store/PlayerData.h"
#include "core/art/board/LevelPicture.h"
#include "core/solver/analysis/Difficulty.h"
#include "core/ui/Retranslator.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QProgressBar>

namespace beansnake {

DailyPage::DailyPage(const Appearance &appearance, const PlayerData &player)
    : Page(appearance)
    , m_data(player)
    , m_today(new Today(this))
    , m_calendar(new Calendar(player, *m_today))
    , m_run(new RunCard(player))
    , m_heading(newLineLabel(TextRole::Headline, "heading"))
    , m_facts(newLineLabel(TextRole::Caption, "facts"))
    , m_busy(named(new QProgressBar, "busy"))
    , m_edit(new PageButton("edit"))
    , m_copy(new PageButton("copy"))
    , m_play(new PageButton("play", PageButton::Kind::Primary, Symbol::Play))
{
    QLabel *streak = newLineLabel(TextRole::Headline, "streak");
    QHBoxLayout *header = newHeader();
    header->addWidget(streak);
    auto *month = new Paper;
    (new QVBoxLayout(month))->addWidget(m_calendar);
    month->layout()->setContentsMargins({});

    auto *grid = new QGridLayout(this);
    grid->addLayout(header, 0, 0, 1, 2);
    grid->addWidget(month, 1, 0);
    grid->addWidget(newEndless(), 2, 0);
    grid->addWidget(newPreview(), 1, 1);
    grid->addWidget(m_run, 2, 1);
    grid->setRowStretch(1, 1);
    grid->setColumnStretch(0, 4);
    grid->setColumnStretch(1, 5);
    followUnit(*streak, [this, grid] {
        grid->setContentsMargins(units(*this, 1.2), units(*this, 0.7), units(*this, 1.2),
                                 units(*this, 0.8));
        grid->setSpacing(units(*this, 0.4));
    });
    for (QPushButton *button : findChildren<QPushButton *>())
        button->setFocusPolicy(Qt::StrongFocus);
    setFocusProxy(m_play);

    connect(m_run, &RunCard::playWanted, this,
            [this](QDate day) { emit playWanted(LevelChoice::dailyRun(day)); });
    connect(m_run, &RunCard::challengeWanted, this, &Page::challengeWanted);
    connect(m_calendar, &Calendar::chosen, this, [this](QDate day) {
        if (day == m_recipe.day)
            play();
        else
            choose(Recipe::daily(day));
    });
    choose(Recipe::daily(m_today->date()));
    const auto showTexts = [this, streak] {
        const int days = m_data.progress.streak(m_today->date());
        streak->setText(days > 0 ? tr("%Ln day(s) in a row", nullptr, days) : QString());
        showChosen();
    };
    (new Retranslator(this))->add(showTexts);
    connect(&player.games, &KeptGames::keysChanged, this, showTexts);
    connect(m_today, &Today::changed, this, [this, showTexts, before = m_today->date()]() mutable {
        if (m_recipe.day == std::exchange(before, m_today->date()))
            choose(Recipe::daily(m_today->date()));
        showTexts();
    });
}

void DailyPage::choose(const Recipe &recipe)
{
    m_recipe = recipe;
    m_choice.reset();
    m_playsOnceMade = false;
    m_frame->setPicture({});
    m_making.start(
        [recipe, readKept = m_data.games.levelReader(gameKey(LevelChoice::sourceOf(recipe)))](
            const Background::Job &job) -> std::optional<LevelChoice> {
            // An earlier release may have made another puzzle of it.
            if (const std::optional<Level> kept = readKept())
                return LevelChoice{*kept, LevelChoice::sourceOf(recipe)};
            return LevelChoice::generated(recipe, [&job] { return job.isStopped(); });
        },
        [this](const std::optional<LevelChoice> &choice) {
            m_choice = choice;
            m_frame->setPicture([level = choice->level](const Theme &theme, QSize size) {
                return Thumbnails().of(level, theme, size);
            });
            look().setScenery(choice->level.scenery());
            showChosen();
            if (m_playsOnceMade)
                play();
        });
    m_calendar->mark(recipe.day);
    showChosen();
}

QWidget *DailyPage::newEndless()
{
    auto *paper = new Paper;
    QLabel *name = newLineLabel(TextRole::Headline);
    QLabel *note = newLineLabel(TextRole::Note);
    auto *grid = new QGridLayout(paper);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    auto *texts = new QHBoxLayout;
    texts->addWidget(name, 1);
    texts->addWidget(note);
    grid->addLayout(texts, 0, 0, 1, difficultyRange.max);
    for (int difficulty = difficultyRange.min; difficulty <= difficultyRange.max; ++difficulty) {
        PageButton *button = m_difficulties.emplace_back(new PageButton("difficulty"));
        button->setCheckable(true);
        grid->addWidget(button, 1, difficulty - 1);
        connect(button, &QPushButton::clicked, this,
                [this, difficulty] { choose(endlessAt(difficulty)); });
    }
    (new Retranslator(this))->add([name, note] {
        name->setText(tr("Endless"));
        note->setText(tr("From easy to hard"));
    });
    return paper;
}

QWidget *DailyPage::newPreview()
{
    m_frame = new PictureFrame;
    m_busy->setRange(0, 0);
    m_busy->setTextVisible(false);
    (new QVBoxLayout(m_frame))->addWidget(m_busy, 0, Qt::AlignCenter);
    connect(m_play, &QPushButton::clicked, this, &DailyPage::play);
    connect(m_edit, &QPushButton::clicked, this, [this] { emit editWanted(*m_choice); });
    offer(
        PageAction::Share, [this] { emit shareWanted(); }, [this] { return m_choice.has_value(); });
    connect(m_copy, &QPushButton::clicked, this, [this] { perform(PageAction::Share); });

    auto *buttons = new QHBoxLayout;
    buttons->setSpacing(0);
    buttons->addWidget(m_edit);
    buttons->addWidget(m_copy);
    buttons->addStretch();
    buttons->addWidget(m_play);
    auto *paper = new Paper;
    auto *column = new QVBoxLayout(paper);
    column->setContentsMargins({});
    column->addWidget(m_heading);
    column->addWidget(m_facts);
    column->addWidget(m_frame, 1);
    column->addLayout(buttons);
    return paper;
}

Recipe DailyPage::endlessAt(int difficulty) const
{
    for (const QString &key : m_data.games.keys()) {
        const std::optional<Recipe> recipe = LevelChoice{.source = sourceInGameKey(key)}.recipe();
        if (recipe && recipe->day.isNull() && recipe->difficulty == difficulty) {
            if (m_recipe.day.isValid() || m_recipe.difficulty != difficulty)
                return *recipe;
            break;
        }
    }
    return Recipe::anyAt(difficulty);
}

void DailyPage::play()
{
    m_playsOnceMade = !m_choice;
    m_calendar->mark(m_recipe.day);
    if (m_choice)
        emit playWanted(*m_choice);
}

void DailyPage::showChosen()
{
    const bool isDaily = m_recipe.day.isValid();
    m_heading->setText(isDaily ? QLocale().toString(m_recipe.day) : LevelChoice::titleOf(m_recipe));
    QStringList facts{LevelChoice::difficultyText(m_recipe.difficulty)};
    if (m_choice) {
        facts.prepend(m_choice->description());
        facts.append(tr("Par %L1").arg(m_choice->level.solution.size()));
    }
    if (const int stars = isDaily ? m_data.progress.starsOn(m_recipe.day) : 0; stars > 0)
        facts.append(starsText(stars, mostStars));
    facts.removeAll(QString());
    m_facts->setText(facts.join(" · "));
    for (int index = 0; index < m_difficulties.size(); ++index) {
        m_difficulties[index]->setText(QLocale().toString(index + 1));
        m_difficulties[index]->setName(LevelChoice::difficultyText(index + 1));
        m_difficulties[index]->setChecked(!isDaily && m_recipe.difficulty == index + 1);
    }
    m_busy->setAccessibleName(tr("Making a puzzle…"));
    m_busy->setVisible(!m_choice);
    m_run->showDay(isDaily ? m_recipe.day : m_today->date());
    m_edit->setText(tr("Edit"));
    m_copy->setText(tr("Share"));
    m_play->setText(m_data.games.has(gameKey(LevelChoice::sourceOf(m_recipe))) ? tr("Continue")
                                                                               : tr("Play"));
    m_edit->setEnabled(m_choice.has_value());
    m_copy->setEnabled(m_choice.has_value());
    emit changed();
}

} // namespace beansnake

#include "app/pages/home/ClassicPage.h"

#include "app/pages/home/MixOptions.h"
#include "app/pages/kit/CourseText.h"
#include "app/pages/kit/Labels.h"
#include "app/pages/kit/PictureButton.h"
#include "app/pages/kit/Scenes.h"
#include "app/settings/Settings.h"
#include "app/store/LevelKeys.h"
#include "app/store/PlayerData.h"
#include "core/ui/Retranslator.h"

#include <QKeyEvent>
#include <QRandomGenerator>

namespace beansnake {

namespace {

/// A card on the page: the plain game, a twist, or wrapping.
struct MixCard
{
    const char *objectName;
    QString title;
    QString teaser;
    Picture::Draw scene;
    /// The mix of it alone.
    Mix alone;
};

QList<MixCard> mixCards()
{
    QList<MixCard> cards{
        {"plain", ClassicPage::tr("Plain"), ClassicPage::tr("Eat and grow"), scenes::plain}};
    for (const TwistRow &row : twistTable) {
        cards.append({row.name, twistText(row.title), twistText(row.teaser),
                      std::bind_front(scenes::twist, row.twist)});
        cards.last().alone.twists[row.twist] = row.usualAmount;
    }
    cards.append({"wrap",
                  ClassicPage::tr("Wrap"),
                  ClassicPage::tr("The edges are open"),
                  scenes::wrap,
                  {.wraps = true}});
    return cards;
}

} // namespace

ClassicPage::ClassicPage(Settings &settings, const PlayerData &player)
    : Page(settings.appearance())
    , m_settings(settings)
    , m_data(player)
    , m_speedAtFirst(settings.classicSetup().speed)
    , m_options(new MixOptions)
    , m_summary(newPageLabel(TextRole::Caption, "summary"))
    , m_records(new PageButton("records", PageButton::Kind::Plain, Symbol::Trophy))
    , m_surprise(new PageButton("surprise", PageButton::Kind::Plain, Symbol::Dice))
    , m_custom(new PageButton("custom"))
    , m_play(new PageButton("play", PageButton::Kind::Primary, Symbol::Play))
{
    QHBoxLayout *header = newHeader();
    header->addWidget(m_custom);
    header->addWidget(m_records);
    auto *middle = new QHBoxLayout;
    middle->addLayout(newTwists(), 1);
    middle->addWidget(m_options);
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(header);
    layout->addLayout(middle, 1);
    layout->addLayout(newFooter());
    followUnit(*m_summary, [this, layout] {
        layout->setContentsMargins(units(*this, 1.2), units(*this, 0.7), units(*this, 1.2),
                                   units(*this, 0.7));
        layout->setSpacing(units(*this, 0.3));
    });
    for (QPushButton *button : findChildren<QPushButton *>())
        button->setFocusPolicy(Qt::StrongFocus);
    setFocusProxy(m_play);

    offer(PageAction::ShowScores,
          [this] { emit scoresWanted(m_settings.classicSetup().key(), {}, false); });
    connect(m_records, &QPushButton::clicked, this, [this] { perform(PageAction::ShowScores); });
    connect(m_custom, &QPushButton::clicked, this, &ClassicPage::askForCustom);
    connect(m_options, &MixOptions::mixChosen, this, &ClassicPage::choose);
    connect(m_options, &MixOptions::ghostChosen, &settings, &Settings::setShowsGhost);
    (new Retranslator(this))->add([this] { showMix(); });
    connect(&settings, &Settings::rulesChanged, this, &ClassicPage::showMix);
    connect(&player.games, &KeptGames::keysChanged, this, &ClassicPage::showMix);
}

std::optional<LevelChoice> ClassicPage::level() const
{
    return LevelChoice{m_settings.classicSetup().level()};
}

void ClassicPage::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        play();
    else
        Page::keyPressEvent(event);
}

QLayout *ClassicPage::newTwists()
{
    constexpr int columns = 4;
    auto *grid = new QGridLayout;
    grid->setSpacing(0);
    for (const MixCard &card : mixCards()) {
        auto *button = new PictureButton(card.objectName, card.scene);
        button->setCheckable(true);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        connect(button, &QPushButton::clicked, this, [this, isPlain = card.alone == Mix()] {
            const auto isTicked = [&](const char *name) {
                return !isPlain && findChild<PictureButton *>(name)->isChecked();
            };
            Mix mix = m_settings.classicSetup();
            mix.twists = usualTwists([&](const TwistRow &twist) { return isTicked(twist.name); });
            mix.wraps = isTicked("wrap");
            choose(mix);
        });
        grid->addWidget(button, grid->count() / columns, grid->count() % columns);
    }
    return grid;
}

QLayout *ClassicPage::newFooter()
{
    connect(m_play, &QPushButton::clicked, this, &ClassicPage::play);
    connect(m_surprise, &QPushButton::clicked, this, [this] {
        Random random(QRandomGenerator::global()->generate64());
        choose(m_settings.classicSetup().surprise(random));
        play();
    });
    m_summary->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto *row = new QHBoxLayout;
    row->setSpacing(14);
    row->addWidget(m_surprise);
    row->addWidget(m_summary, 1);
    row->addWidget(m_play);
    return row;
}

void ClassicPage::choose(const Mix &mix)
{
    m_settings.setClassicSetup(mix);
    showMix();
}

QString ClassicPage::bestText(const Mix &mix) const
{
    const QString best = CourseText::best({mix}, m_data);
    return best.isEmpty() ? best : tr("Best %1").arg(best);
}

bool ClassicPage::isUnfinished(const Mix &mix) const
{
    const LevelChoice choice = LevelChoice::classic(mix);
    return m_data.games.has(gameKey(choice.source, choice.level));
}

void ClassicPage::play()
{
    emit playWanted(m_settings.classicSetup().speed != m_speedAtFirst);
}

void ClassicPage::askForCustom()
{
    const Mix mix = m_settings.classicSetup();
    QuickGame game = m_settings.quickGame();
    game.twists = mix.twists;
    game.speed = mix.speed;
    if (mix.wraps)
        game.edges = Edges::Wrap;
    if (mix.beansAtOnce > 1)
        game.beansAtOnce = mix.beansAtOnce;
    if (!mix.twists.isEmpty())
        game.goal = Goal::Classic;
    emit customWanted(game);
}

void ClassicPage::showMix()
{
    const Mix mix = m_settings.classicSetup();
    for (const MixCard &card : mixCards()) {
        Mix alone = mix;
        alone.twists = card.alone.twists;
        alone.wraps = card.alone.wraps;
        const QString best = bestText(alone);
        auto *button = findChild<PictureButton *>(card.objectName);
        button->setText(card.title);
        button->setNote(best.isEmpty() ? card.teaser : best);
        button->setUnfinished(isUnfinished(alone));
        button->setToolTip(card.teaser);
        button->setChecked(mix == alone || (alone.wraps && mix.wraps)
                           || std::ranges::any_of(twistTable, [&](const TwistRow &row) {
                                  return alone.twists[row.twist] > 0 && mix.twists[row.twist] > 0;
                              }));
    }
    m_options->showMix(mix, m_settings.showsGhost());
    QStringList results{bestText(mix)};
    if (const int attempts = m_data.records.of({mix}).attempts; attempts > 0)
        results.append(CourseText::attempts(attempts));
    results.removeAll(QString());
    m_summary->setText(
        (LevelChoice::classic(mix).origin() + u'\n' + results.join(" · ")).trimmed());
    m_records->setText(tr("Records"));
    m_surprise->setText(tr("Surprise me"));
    m_custom->setText(tr("Custom…"));
    m_play->setText(isUnfinished(mix) ? tr("Continue") : tr("Play"));
    look().setScenery(mix.level().scenery());
}

} // namespace beansnake

#include "app/pages/home/ClassicPage.h"

#include "app/pages/home/PictureButton.h"
#include "app/pages/kit/Labels.h"
#include "app/pages/kit/Paper.h"
#include "app/pages/kit/Scenes.h"
#include "app/settings/Settings.h"
#include "app/store/LevelKeys.h"
#include "app/store/PlayerData.h"
#include "core/check/RuleText.h"
#include "core/ui/Forms.h"
#include "core/ui/Retranslator.h"

#include <QKeyEvent>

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
    ClassicSetup alone;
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
    , m_speed(named(new QSlider(Qt::Horizontal), "speed"))
    , m_speedText(newLineLabel(TextRole::Caption))
    , m_summary(newPageLabel(TextRole::Caption, "summary"))
    , m_custom(new PageButton("custom"))
    , m_play(new PageButton("play", PageButton::Kind::Primary, Symbol::Play))
{
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(newHeader());
    layout->addStretch();
    layout->addLayout(newTwists(), 100);
    layout->addWidget(newSizeAndSpeed());
    layout->addStretch();
    layout->addLayout(newFooter());
    followUnit(*m_summary, [this, layout] {
        layout->setContentsMargins(units(*this, 1.5), units(*this, 0.7), units(*this, 1.5),
                                   units(*this));
    });
    for (QPushButton *button : findChildren<QPushButton *>())
        button->setFocusPolicy(Qt::StrongFocus);
    setFocusProxy(m_play);
    (new Retranslator(this))->add([this] { showSetup(); });
    connect(&settings, &Settings::rulesChanged, this, &ClassicPage::showSetup);
    connect(&player.games, &KeptGames::keysChanged, this, &ClassicPage::showSetup);
}

std::optional<LevelChoice> ClassicPage::level() const
{
    return LevelChoice{LevelChoice::classic(m_settings.classicSetup()).level};
}

// Up and Down leave the slider, as they do a button.
bool ClassicPage::eventFilter(QObject * /*watched*/, QEvent *event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    return (key == Qt::Key_Up || key == Qt::Key_Down) && moveFocus(*m_speed, key);
}

void ClassicPage::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape)
        emit left();
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        play();
    else
        Page::keyPressEvent(event);
}

QLayout *ClassicPage::newTwists()
{
    auto *row = new QHBoxLayout;
    for (const MixCard &card : mixCards()) {
        auto *button = new PictureButton(card.objectName, card.scene);
        button->setCheckable(true);
        followUnit(*button, [button] { button->setMaximumHeight(units(*button, 25)); });
        connect(button, &QPushButton::clicked, this, [this, button] {
            const bool isPlain = button == m_twists.first();
            const auto isTicked = [&](const char *name) {
                return !isPlain && findChild<PictureButton *>(name)->isChecked();
            };
            change([&](ClassicSetup &setup) {
                setup.twists =
                    usualTwists([&](const TwistRow &twist) { return isTicked(twist.name); });
                setup.wraps = isTicked("wrap");
            });
        });
        row->addWidget(button);
        m_twists.append(button);
    }
    return row;
}

QWidget *ClassicPage::newSizeAndSpeed()
{
    auto *paper = new Paper;
    auto *row = new QHBoxLayout(paper);
    row->setContentsMargins({});
    for (int size = 0; size < std::ssize(classicSizes); ++size) {
        auto *button = new PageButton("size");
        button->setCheckable(true);
        connect(button, &QPushButton::clicked, this,
                [this, size] { change([size](ClassicSetup &setup) { setup.size = size; }); });
        row->addWidget(button);
        m_sizes.append(button);
    }
    m_speed->setRange(speedRange.min, speedRange.max);
    m_speed->setPageStep(1);
    // A style sheet fills the groove from the left in any case.
    m_speed->setLayoutDirection(Qt::LeftToRight);
    m_speed->installEventFilter(this);
    m_speed->setMinimumHeight(24);
    connect(m_speed, &QSlider::valueChanged, this,
            [this](int speed) { change([speed](ClassicSetup &setup) { setup.speed = speed; }); });
    auto *speed = new QVBoxLayout;
    speed->setSpacing(0);
    speed->addWidget(m_speedText);
    speed->addWidget(m_speed);
    row->addSpacing(16);
    row->addLayout(speed, 1);
    return paper;
}

QLayout *ClassicPage::newFooter()
{
    connect(m_custom, &QPushButton::clicked, this, &ClassicPage::askForCustom);
    connect(m_play, &QPushButton::clicked, this, &ClassicPage::play);
    m_summary->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto *row = new QHBoxLayout;
    row->setSpacing(14);
    row->addWidget(m_custom);
    row->addWidget(m_summary, 1);
    row->addWidget(m_play);
    return row;
}

void ClassicPage::change(const std::function<void(ClassicSetup &)> &edit)
{
    ClassicSetup setup = m_settings.classicSetup();
    edit(setup);
    m_settings.setClassicSetup(setup);
    showSetup();
}

QString ClassicPage::bestText(const ClassicSetup &setup) const
{
    const Level level = LevelChoice::classic(setup).level;
    const int best = m_data.scores.best(scoreKey(level, level));
    return best > 0 ? tr("Best %L1").arg(best) : QString();
}

bool ClassicPage::isUnfinished(const ClassicSetup &setup) const
{
    const LevelChoice choice = LevelChoice::classic(setup);
    return m_data.games.has(gameKey(choice.source, choice.level));
}

void ClassicPage::play()
{
    emit playWanted(m_settings.classicSetup().speed != m_speedAtFirst);
}

void ClassicPage::askForCustom()
{
    const ClassicSetup setup = m_settings.classicSetup();
    QuickGame game = m_settings.quickGame();
    game.twists = setup.twists;
    game.speed = setup.speed;
    if (setup.wraps)
        game.edges = Edges::Wrap;
    if (!setup.twists.isEmpty())
        game.goal = Goal::Classic;
    emit customWanted(game);
}

void ClassicPage::showSetup()
{
    const ClassicSetup setup = m_settings.classicSetup();
    for (const MixCard &card : mixCards()) {
        const ClassicSetup alone{card.alone.twists, card.alone.wraps, setup.size, setup.speed};
        const QString best = bestText(alone);
        auto *button = findChild<PictureButton *>(card.objectName);
        button->setText(card.title);
        button->setNote(best.isEmpty() ? card.teaser : best);
        button->setUnfinished(isUnfinished(alone));
        button->setToolTip(card.teaser);
        button->setChecked(setup == alone || (alone.wraps && setup.wraps)
                           || std::ranges::any_of(twistTable, [&](const TwistRow &row) {
                                  return alone.twists[row.twist] > 0 && setup.twists[row.twist] > 0;
                              }));
    }
    const QStringList names{tr("Small"), tr("Medium"), tr("Large")};
    for (int size = 0; size < m_sizes.size(); ++size) {
        m_sizes[size]->setText(names[size]);
        m_sizes[size]->setChecked(size == setup.size);
    }
    const QSignalBlocker quiet(m_speed);
    m_speed->setValue(setup.speed);
    m_speed->setAccessibleName(tr("Speed"));
    m_speedText->setText(tr("Speed: %1").arg(RuleText::speed(setup.speed)));
    m_summary->setText((LevelChoice::classic(setup).origin() + u'\n' + bestText(setup)).trimmed());
    m_custom->setText(tr("Custom…"));
    m_play->setText(isUnfinished(setup) ? tr("Continue") : tr("Play"));
    look().setScenery(LevelChoice::classic(setup).level.scenery());
}

} // namespace beansnake

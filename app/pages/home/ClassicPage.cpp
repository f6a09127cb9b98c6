#include "app/pages/home/ClassicPage.h"

#include "app/pages/common/Paper.h"
#include "app/pages/common/PlayStyle.h"
#include "app/pages/home/PictureButton.h"
#include "app/pages/home/Scenes.h"
#include "app/settings/Settings.h"
#include "app/store/LevelKeys.h"
#include "app/store/PlayerData.h"
#include "core/check/RuleText.h"
#include "core/ui/Retranslator.h"

#include <QKeyEvent>

namespace beansnake {

namespace {

struct Twist
{
    const char *objectName;
    const char *name;
    const char *help;
    QImage (*scene)(const Theme &, QSize);
    /// Null for the plain game.
    bool ClassicSetup::*isOn;
};

const std::array<Twist, 4> twists{{
    {"plain", QT_TRANSLATE_NOOP("beansnake::ClassicPage", "Plain"),
     QT_TRANSLATE_NOOP("beansnake::ClassicPage", "Eat and grow"), scenes::plain, nullptr},
    {"gold", QT_TRANSLATE_NOOP("beansnake::ClassicPage", "Gold"),
     QT_TRANSLATE_NOOP("beansnake::ClassicPage", "Catch it in time"), scenes::gold,
     &ClassicSetup::hasGold},
    {"walls", QT_TRANSLATE_NOOP("beansnake::ClassicPage", "Walls"),
     QT_TRANSLATE_NOOP("beansnake::ClassicPage", "They sprout as you eat"), scenes::walls,
     &ClassicSetup::hasWalls},
    {"wrap", QT_TRANSLATE_NOOP("beansnake::ClassicPage", "Wrap"),
     QT_TRANSLATE_NOOP("beansnake::ClassicPage", "The edges are open"), scenes::wrap,
     &ClassicSetup::wraps},
}};

ClassicSetup withOnly(const Twist &twist, const ClassicSetup &setup)
{
    ClassicSetup alone{.size = setup.size, .speed = setup.speed};
    if (twist.isOn != nullptr)
        alone.*twist.isOn = true;
    return alone;
}

} // namespace

ClassicPage::ClassicPage(Settings &settings, const PlayerData &player)
    : Page(settings.appearance())
    , m_settings(settings)
    , m_data(player)
    , m_speedAtFirst(settings.classicSetup().speed)
    , m_speed(named(new QSlider(Qt::Horizontal), "speed"))
    , m_speedText(newLineLabel("caption"))
    , m_summary(newPageLabel("caption", "summary"))
    , m_custom(new PageButton("custom"))
    , m_play(new PageButton("play", PageButton::Kind::Primary, Symbol::Play))
{
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(newPageHeader(*this));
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
    for (const Twist &twist : twists) {
        auto *button = new PictureButton(twist.objectName, twist.scene);
        button->setCheckable(true);
        followUnit(*button, [button] { button->setMaximumHeight(units(*button, 25)); });
        connect(button, &QPushButton::clicked, this, [this, &twist](bool isOn) {
            change([&](ClassicSetup &setup) {
                if (twist.isOn != nullptr)
                    setup.*twist.isOn = isOn;
                else
                    setup = withOnly(twist, setup);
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
    game.hasGold = setup.hasGold;
    game.hasWalls = setup.hasWalls;
    game.speed = setup.speed;
    if (setup.wraps)
        game.edges = Edges::Wrap;
    if (setup.hasGold || setup.hasWalls)
        game.goal = Goal::Classic;
    emit customWanted(game);
}

void ClassicPage::showSetup()
{
    const ClassicSetup setup = m_settings.classicSetup();
    for (int index = 0; index < m_twists.size(); ++index) {
        const Twist &twist = twists[index];
        const QString best = bestText(withOnly(twist, setup));
        m_twists[index]->setText(tr(twist.name));
        m_twists[index]->setNote(best.isEmpty() ? tr(twist.help) : best);
        m_twists[index]->setUnfinished(isUnfinished(withOnly(twist, setup)));
        m_twists[index]->setToolTip(tr(twist.help));
        m_twists[index]->setChecked(twist.isOn != nullptr ? setup.*twist.isOn
                                                          : setup == withOnly(twist, setup));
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

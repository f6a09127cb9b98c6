#include "app/pages/common/SidePanel.h"

#include "app/pages/common/KeyRing.h"
#include "app/pages/common/LedDisplay.h"
#include "app/pages/common/PlayStyle.h"
#include "core/check/RuleText.h"
#include "core/ui/Retranslator.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLocale>
#include <QProgressBar>
#include <QScrollArea>

namespace beansnake {

using Phase = GameModel::Phase;

SidePanel::SidePanel(const Settings &settings)
    : m_settings(settings)
    , m_title(newPageLabel("title", "title"))
    , m_subtitle(newPageLabel("dim", "subtitle"))
    , m_scoreCaption(newPageLabel("dim", "scoreCaption"))
    , m_score(new LedDisplay(settings.appearance()))
    , m_progress(new QProgressBar)
    , m_description(newPageLabel("dim", "description"))
    , m_keys(newPageLabel("dim"))
    , m_keyRingCaption(newPageLabel("dim"))
    , m_keyRing(new KeyRing(settings.appearance()))
    , m_buttons(new QVBoxLayout)
{
    QVBoxLayout *layout = layOutAsPanel(*this);
    layout->addWidget(m_title);
    layout->addWidget(m_subtitle);
    layout->addSpacing(6);
    layout->addWidget(m_scoreCaption);
    layout->addWidget(m_score);
    layout->addSpacing(4);

    m_beans = addFigure(layout, "beans");
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(8);
    layout->addWidget(m_progress);
    auto *keyRow = new QHBoxLayout;
    keyRow->addWidget(m_keyRingCaption, 1);
    keyRow->addWidget(m_keyRing);
    layout->addLayout(keyRow);
    m_time = addFigure(layout, "time");
    m_moves = addFigure(layout, "moves");
    m_length = addFigure(layout, "length");
    m_speed = addFigure(layout, "speed");

    auto *scroller = new QScrollArea;
    scroller->setWidget(m_description);
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    m_description->setAlignment(Qt::AlignTop);
    layout->addSpacing(8);
    layout->addWidget(scroller, 1);
    layout->addLayout(m_buttons);
    layout->addSpacing(4);
    m_keys->setMinimumHeight(1);
    layout->addWidget(m_keys);

    m_clock.setSingleShot(true);
    m_clock.setTimerType(Qt::PreciseTimer);
    connect(&m_clock, &QTimer::timeout, this, &SidePanel::showClock);
    (new Retranslator(this))->add([this] { retranslate(); });
}

void SidePanel::setSession(std::shared_ptr<const Session> session, const Briefing &briefing)
{
    m_session = std::move(session);
    m_briefing = briefing;
    const GameModel &model = m_session->model();
    connect(&m_session->advisor(), &Advisor::solutionChanged, this, &SidePanel::retranslate);
    connect(&model, &GameModel::stepped, this, &SidePanel::showFigures);
    connect(&model, &GameModel::restored, this, &SidePanel::showFigures);
    connect(&model, &GameModel::restored, this, &SidePanel::showKeyRing);
    connect(&model, &GameModel::stepped, this, [this](const Step &step) {
        if (step.snakes.first().tookKey)
            showKeyRing();
    });
    connect(&model, &GameModel::speedChanged, this, &SidePanel::showFigures);
    connect(&model, &GameModel::phaseChanged, this, &SidePanel::showClock);
    retranslate();
}

void SidePanel::setBestScore(int score)
{
    if (std::exchange(m_bestScore, score) != score)
        retranslate();
}

void SidePanel::resizeEvent(QResizeEvent * /*event*/)
{
    // What gives way on a very low screen.
    m_keys->setVisible(height() >= 530);
    m_subtitle->setVisible(height() >= 480);
}

SidePanel::Figure SidePanel::addFigure(QVBoxLayout *layout, const char *name)
{
    const Figure figure{newPageLabel("dim", QByteArray(name) + "Caption"),
                        newPageLabel("value", name)};
    figure.caption->setWordWrap(false);
    figure.value->setWordWrap(false);
    figure.value->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto *row = new QHBoxLayout;
    row->addWidget(figure.caption, 1);
    row->addWidget(figure.value);
    layout->addLayout(row);
    return figure;
}

void SidePanel::addButtons(std::initializer_list<QWidget *> row)
{
    addButtonRow(*m_buttons, row);
}

void SidePanel::setKeyReminder(const QString &text, bool withSpeedKeys)
{
    const KeyMap &keys = m_settings.preferences().keys;
    const QString speed = tr("%1 faster · %2 slower · %3 resets")
                              .arg(keys.name(GameKey::Faster), keys.name(GameKey::Slower),
                                   keys.name(GameKey::StartingSpeed));
    m_keys->setText(withSpeedKeys ? text + u'\n' + speed : text);
}

void SidePanel::retranslate()
{
    if (!m_session)
        return;
    const LevelChoice &choice = m_briefing.choice;
    QStringList facts{choice.origin(), RuleText::goal(m_session->game().level().goal)};
    if (hasAny(m_session->game().level().map, TileKind::Burrow))
        facts.last() = tr("Leave by the burrow");
    facts.removeAll(QString());
    setShortened(m_title, choice.title());
    setShortened(m_subtitle, facts.join(" · "));
    // A built-in description speaks of the level's own rules.
    const bool isOtherGame =
        m_briefing.changed.contains(Rule::Goal) || m_briefing.changed.contains(Rule::Edges);
    m_description->setText(isOtherGame && choice.pack() ? QString() : choice.description());

    m_scoreCaption->setText(
        m_bestScore > 0 ? tr("Score · best %1").arg(QLocale().toString(m_bestScore)) : tr("Score"));
    m_score->setAccessibleName(tr("Score"));
    m_beans.caption->setText(tr("Beans"));
    m_keyRingCaption->setText(tr("Keys held"));
    m_keyRing->setAccessibleName(tr("Keys held"));
    m_time.caption->setText(tr("Time"));
    const qsizetype par = m_session->advisor().solution().size();
    m_moves.caption->setText(par > 0 ? tr("Moves · par %1").arg(QLocale().toString(par))
                                     : tr("Moves"));
    m_length.caption->setText(tr("Length"));
    m_length.value->setToolTip(tr("The snake's length, and the growth still to come"));
    m_speed.caption->setText(tr("Speed"));
    // They change all the time, and a fixed size spares laying the whole page out each time.
    for (QLabel *value : {m_time.value, m_moves.value}) {
        value->ensurePolished();
        value->setFixedSize(value->fontMetrics().horizontalAdvance("8,888,888"),
                            value->sizeHint().height());
    }
    showClock();
    showFigures();
    showKeyRing();
}

void SidePanel::showKeyRing()
{
    m_keyRing->follow(m_session->game());
    m_keyRing->setVisible(!m_keyRing->isEmpty());
    m_keyRingCaption->setVisible(!m_keyRing->isEmpty());
}

void SidePanel::showFigures()
{
    const Game &game = m_session->game();
    const Snake &snake = game.player();
    const QLocale locale;
    const std::optional<int> goal = game.beanGoal();
    m_score->setValue(snake.score());
    m_beans.value->setText(locale.toString(snake.eaten)
                           + (goal ? " / " + locale.toString(*goal) : QString()));
    m_beans.caption->setVisible(goal != 0);
    m_beans.value->setVisible(goal != 0);
    m_progress->setVisible(goal > 0);
    m_progress->setMaximum(std::max(1, goal.value_or(1)));
    m_progress->setValue(goal ? snake.eaten : 0);
    m_moves.value->setText(locale.toString(game.moves()));
    m_length.value->setText(
        locale.toString(snake.length())
        + (snake.growthOwed > 0 ? " + " + locale.toString(snake.growthOwed) : QString()));
    m_speed.value->setText(RuleText::speed(game.speed()));
}

void SidePanel::showClock()
{
    const qint64 elapsedMs = m_session->model().playTimeMs();
    m_time.value->setText(clockText(elapsedMs));
    if (m_session->model().phase() == Phase::Running)
        m_clock.start(static_cast<int>(1000 - elapsedMs % 1000));
    else
        m_clock.stop();
}

} // namespace beansnake

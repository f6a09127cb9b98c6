#include "app/play/SidePanel.h"

#include "app/play/Cards.h"
#include "app/play/LedDisplay.h"
#include "app/play/PlayStyle.h"
#include "core/check/RuleText.h"
#include "editor/widgets/Forms.h"
#include "editor/widgets/Messages.h"

#include <QEvent>
#include <QLabel>
#include <QLocale>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>

namespace beansnake {

namespace {

using Phase = GameModel::Phase;

constexpr int panelWidth = 252;

QLabel *newLabel(const char *role, const char *name = "")
{
    QLabel *label = newPlainLabel(name);
    setRole(label, role);
    return label;
}

// Cut to about two lines, with the whole text in the tooltip.
void setShortened(QLabel *label, const QString &text)
{
    label->ensurePolished();
    const QFontMetrics metrics = label->fontMetrics();
    const bool breaks = text.contains(u' ') || std::ranges::any_of(text, [](QChar c) {
                            return c.script() == QChar::Script_Han;
                        });
    const QString shown = metrics.elidedText(text.simplified(), Qt::ElideRight,
                                             breaks ? panelWidth * 7 / 4 : panelWidth);
    label->setText(shown);
    label->setToolTip(shown == text ? QString() : asToolTip(text));
}

} // namespace

SidePanel::SidePanel(const Theme &theme, QWidget *parent)
    : QWidget(parent)
    , m_title(newLabel("title", "title"))
    , m_subtitle(newLabel("dim", "subtitle"))
    , m_scoreCaption(newLabel("dim", "scoreCaption"))
    , m_score(new LedDisplay(theme))
    , m_progress(new QProgressBar)
    , m_description(newLabel("dim", "description"))
    , m_keys(newLabel("dim"))
{
    setObjectName("panel");
    setFixedWidth(panelWidth);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(6);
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
    addButtons(layout);
    layout->addSpacing(4);
    // The first to give way on a very low screen.
    m_keys->setMinimumHeight(1);
    layout->addWidget(m_keys);

    m_clock.setSingleShot(true);
    m_clock.setTimerType(Qt::PreciseTimer);
    connect(&m_clock, &QTimer::timeout, this, &SidePanel::showClock);
}

void SidePanel::setSession(const PlaySession &session, const Briefing &briefing)
{
    const GameModel &model = session.model();
    if (m_model != nullptr)
        m_model->disconnect(this);
    m_model = &model;
    m_advisor = &session.advisor();
    m_briefing = &briefing;
    m_hint->setVisible(m_advisor->canAdvise() && briefing.purpose != Briefing::Purpose::Watch);
    m_pause->setVisible(briefing.purpose != Briefing::Purpose::Watch);
    m_restart->setVisible(briefing.purpose != Briefing::Purpose::Watch);
    m_solution->setVisible(m_advisor->canAdvise() && briefing.purpose == Briefing::Purpose::Solo);
    connect(m_advisor, &Advisor::solutionChanged, this, &SidePanel::retranslate);
    connect(&model, &GameModel::stepped, this, &SidePanel::showFigures);
    connect(&model, &GameModel::restored, this, &SidePanel::showFigures);
    connect(&model, &GameModel::speedChanged, this, &SidePanel::showFigures);
    connect(&model, &GameModel::phaseChanged, this, &SidePanel::showPhase);
    retranslate();
}

void SidePanel::setBestScore(int score)
{
    if (std::exchange(m_bestScore, score) != score)
        retranslate();
}

void SidePanel::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange && m_model != nullptr)
        retranslate();
    QWidget::changeEvent(event);
}

SidePanel::Figure SidePanel::addFigure(QVBoxLayout *layout, const char *name)
{
    const Figure figure{newLabel("dim", QByteArray(name) + "Caption"), newLabel("value", name)};
    figure.caption->setWordWrap(false);
    figure.value->setWordWrap(false);
    figure.value->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto *row = new QHBoxLayout;
    row->addWidget(figure.caption);
    row->addWidget(figure.value, 1);
    layout->addLayout(row);
    return figure;
}

void SidePanel::addButtons(QVBoxLayout *layout)
{
    // They never take the focus, so that the next key still steers.
    const auto newButton = [](const char *name) {
        auto *button = named(new QPushButton, name);
        button->setFocusPolicy(Qt::NoFocus);
        return button;
    };
    m_pause = newButton("pause");
    m_restart = newButton("restart");
    m_hint = newButton("hint");
    m_solution = newButton("solution");
    m_choose = newButton("choose");
    setRole(m_pause, "primary");
    connect(m_pause, &QPushButton::clicked, this, [this] {
        emit requested(m_model->phase() == Phase::Paused ? PlayRequest::Resume
                                                         : PlayRequest::Pause);
    });
    connect(m_restart, &QPushButton::clicked, this,
            [this] { emit requested(PlayRequest::Restart); });
    connect(m_hint, &QPushButton::clicked, this, [this] { emit requested(PlayRequest::Hint); });
    connect(m_solution, &QPushButton::clicked, this,
            [this] { emit requested(PlayRequest::ShowSolution); });
    connect(m_choose, &QPushButton::clicked, this, [this] {
        emit requested(m_briefing->purpose == Briefing::Purpose::Solo ? PlayRequest::ChooseLevel
                                                                      : PlayRequest::Leave);
    });

    for (const auto &[left, right] : {std::pair(m_hint, m_solution), {m_pause, m_restart}}) {
        auto *row = new QHBoxLayout;
        row->addWidget(left, 1);
        row->addWidget(right, 1);
        layout->addLayout(row);
    }
    layout->addWidget(m_choose);
}

void SidePanel::retranslate()
{
    const LevelChoice &choice = m_briefing->choice;
    QStringList facts{choice.origin(), RuleText::goal(m_model->game().level().goal)};
    facts.removeAll(QString());
    setShortened(m_title, choice.title());
    setShortened(m_subtitle, facts.join(" · "));
    // A built-in description speaks of the level's own rules.
    const bool isOtherGame =
        m_briefing->changed.contains(Rule::Goal) || m_briefing->changed.contains(Rule::Edges);
    m_description->setText(isOtherGame && choice.pack() ? QString() : choice.description());

    m_scoreCaption->setText(
        m_bestScore > 0 ? tr("Score · best %1").arg(QLocale().toString(m_bestScore)) : tr("Score"));
    m_score->setAccessibleName(tr("Score"));
    m_beans.caption->setText(tr("Beans"));
    m_time.caption->setText(tr("Time"));
    const qsizetype par = m_advisor->solution().size();
    m_moves.caption->setText(par > 0 ? tr("Moves · par %1").arg(QLocale().toString(par))
                                     : tr("Moves"));
    m_length.caption->setText(tr("Length"));
    m_length.value->setToolTip(tr("The snake's length, and the growth still to come"));
    m_speed.caption->setText(tr("Speed"));
    m_restart->setText(tr("Restart"));
    m_hint->setText(tr("Hint (H)"));
    m_solution->setText(tr("Solution"));
    m_choose->setText(m_briefing->purpose == Briefing::Purpose::Solo
                          ? tr("Choose a level")
                          : Cards::leaveText(*m_briefing));
    if (m_briefing->purpose == Briefing::Purpose::Watch)
        m_keys->setText(tr("Space pauses · Left and Right step\n1 faster · 2 slower · 3 resets"));
    else if (m_model->isStepByStep())
        m_keys->setText(tr("Arrows or WASD move one step\nU undoes · R restarts"));
    else
        m_keys->setText(tr("Arrows or WASD steer · P pauses\n1 faster · 2 slower · 3 resets"));
    showPhase();
    showFigures();
}

void SidePanel::showPhase()
{
    const Phase phase = m_model->phase();
    m_pause->setText(phase == Phase::Paused ? tr("Resume") : tr("Pause"));
    m_pause->setEnabled(phase != Phase::Ready && phase != Phase::Finished);
    showClock();
}

void SidePanel::showFigures()
{
    const Game &game = m_model->game();
    const Snake &snake = game.player();
    const QLocale locale;
    const std::optional<int> goal = game.beanGoal();
    m_score->setValue(snake.score());
    m_beans.value->setText(locale.toString(snake.eaten)
                           + (goal ? " / " + locale.toString(*goal) : QString()));
    m_progress->setVisible(goal.has_value());
    m_progress->setMaximum(goal.value_or(1));
    m_progress->setValue(goal ? snake.eaten : 0);
    m_moves.value->setText(locale.toString(game.moves()));
    m_length.value->setText(
        locale.toString(snake.length())
        + (snake.growthOwed > 0 ? " + " + locale.toString(snake.growthOwed) : QString()));
    m_speed.value->setText(RuleText::speed(game.speed()));
}

void SidePanel::showClock()
{
    const qint64 elapsedMs = m_model->playTimeMs();
    m_time.value->setText(clockText(elapsedMs));
    if (m_model->phase() == Phase::Running)
        m_clock.start(static_cast<int>(1000 - elapsedMs % 1000));
    else
        m_clock.stop();
}

} // namespace beansnake

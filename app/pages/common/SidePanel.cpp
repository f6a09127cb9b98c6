#include "app/pages/common/SidePanel.h"

#include "app/pages/common/LedDisplay.h"
#include "app/pages/common/PlayStyle.h"
#include "core/check/RuleText.h"
#include "core/ui/Retranslator.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLocale>
#include <QProgressBar>
#include <QPushButton>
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
    m_keys->setMinimumHeight(1);
    layout->addWidget(m_keys);

    m_clock.setSingleShot(true);
    m_clock.setTimerType(Qt::PreciseTimer);
    connect(&m_clock, &QTimer::timeout, this, &SidePanel::showClock);
    connect(&settings, &Settings::controlsChanged, this, &SidePanel::retranslate);
    (new Retranslator(this))->add([this] { retranslate(); });
}

void SidePanel::setSession(const PlaySession &session, const Briefing &briefing)
{
    const GameModel &model = session.model();
    if (m_model != nullptr)
        m_model->disconnect(this);
    m_model = &model;
    m_session = &session;
    m_advisor = &session.advisor();
    m_briefing = &briefing;
    connect(&session, &PlaySession::pilotChanged, this, &SidePanel::showButtons);
    connect(m_advisor, &Advisor::solutionChanged, this, &SidePanel::retranslate);
    connect(&model, &GameModel::stepped, this, &SidePanel::showFigures);
    connect(&model, &GameModel::restored, this, &SidePanel::showFigures);
    connect(&model, &GameModel::speedChanged, this, &SidePanel::showFigures);
    connect(&model, &GameModel::phaseChanged, this, &SidePanel::showButtons);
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

void SidePanel::addButtons(QVBoxLayout *layout)
{
    const auto newButton = [this](const char *name, PlayRequest request) {
        QPushButton *button = newPageButton(name);
        connect(button, &QPushButton::clicked, this, [this, request] {
            const bool leaves = request == PlayRequest::ChooseLevel
                                && m_briefing->purpose != Briefing::Purpose::Solo;
            emit requested(leaves ? PlayRequest::Leave : request);
        });
        return button;
    };
    m_hint = newButton("hint", PlayRequest::Hint);
    m_solution = newButton("solution", PlayRequest::ShowSolution);
    m_pilot = newButton("pilot", PlayRequest::Autopilot);
    m_fastForward = newButton("fastForward", PlayRequest::FastForward);
    m_pause = newButton("pause", PlayRequest::PauseOrResume);
    m_restart = newButton("restart", PlayRequest::Restart);
    m_choose = newButton("choose", PlayRequest::ChooseLevel);
    setRole(m_pause, "primary");
    addButtonRow(*layout, {m_hint, m_solution, m_fastForward});
    addButtonRow(*layout, {m_pause, m_restart});
    addButtonRow(*layout, {m_pilot, m_choose});
}

void SidePanel::retranslate()
{
    if (m_model == nullptr)
        return;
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
    m_keys->setText(keyReminder());
    // They change all the time, and a fixed size spares laying the whole page out each time.
    for (QLabel *value : {m_time.value, m_moves.value}) {
        value->ensurePolished();
        value->setFixedSize(value->fontMetrics().horizontalAdvance("8,888,888"),
                            value->sizeHint().height());
    }
    showButtons();
    showFigures();
}

QString SidePanel::keyReminder() const
{
    const KeyMap &keys = m_settings.preferences().keys;
    const QString speed = tr("%1 faster · %2 slower · %3 resets")
                              .arg(keys.name(GameKey::Faster), keys.name(GameKey::Slower),
                                   keys.name(GameKey::StartingSpeed));
    const QString left = keys.stroke(KeyMap::slotOf(0, Direction::Left)).name();
    const QString right = keys.stroke(KeyMap::slotOf(0, Direction::Right)).name();
    if (m_briefing->purpose == Briefing::Purpose::Watch)
        return tr("%1 pauses · %2 and %3 step").arg(keys.name(GameKey::PauseOrRetry), left, right)
               + u'\n' + speed;
    const QString steering = m_settings.preferences().steersWithTwoKeys
                                 ? tr("%1 and %2 turn").arg(left, right)
                                 : tr("%1 or %2 steer").arg(keys.setName(0), keys.setName(1));
    if (m_model->game().speed() == stepByStep)
        return steering + u'\n'
               + tr("%1 undoes · %2 restarts")
                     .arg(keys.name(GameKey::Undo), keys.name(GameKey::Restart));
    return steering + " · " + tr("%1 pauses").arg(keys.name(GameKey::Pause)) + u'\n' + speed;
}

void SidePanel::showButtons()
{
    const KeyMap &keys = m_settings.preferences().keys;
    const Phase phase = m_model->phase();
    const bool isPlayed = m_briefing->purpose != Briefing::Purpose::Watch;
    const bool isSolo = m_briefing->purpose == Briefing::Purpose::Solo;
    const bool isPiloted = m_session->isPiloted() && phase != Phase::Finished;
    const auto show = [](QPushButton *button, const QString &text, bool isVisible) {
        button->setText(text);
        button->setVisible(isVisible);
    };
    show(m_hint, tr("Hint (%1)").arg(keys.name(GameKey::Hint)),
         isPlayed && !isPiloted && m_advisor->canAdvise());
    show(m_solution, tr("Solution"), isSolo && !isPiloted && m_advisor->canAdvise());
    show(m_pilot,
         isPiloted ? tr("Take over") : tr("Autopilot (%1)").arg(keys.name(GameKey::Autopilot)),
         isPlayed);
    show(m_fastForward, tr("Fast-forward: %1×").arg(m_session->pilotPace()), isPiloted);
    show(m_pause, phase == Phase::Paused ? tr("Resume") : tr("Pause"), isPlayed);
    show(m_restart, tr("Restart"), isPlayed);
    show(m_choose, isSolo ? tr("Levels") : tr("Back (Esc)"), true);

    m_pilot->setEnabled(phase != Phase::Finished);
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

#include "app/pages/solo/SidePanel.h"

#include "app/pages/kit/ClockText.h"
#include "app/pages/kit/Labels.h"
#include "app/pages/kit/PageLook.h"
#include "app/pages/kit/Paper.h"
#include "app/pages/kit/ShortLabel.h"
#include "app/pages/play/RaceText.h"
#include "app/pages/solo/KeyRing.h"
#include "app/pages/solo/LedDisplay.h"
#include "app/pages/solo/Splits.h"
#include "core/check/RuleText.h"
#include "core/ui/Forms.h"
#include "core/ui/Messages.h"
#include "core/ui/Retranslator.h"

#include <QAccessibleWidget>
#include <QBoxLayout>
#include <QLabel>
#include <QLocale>
#include <QProgressBar>
#include <QScrollArea>
#include <QStyle>

namespace beansnake {

using Phase = GameModel::Phase;

namespace {

/// Orca would call out the bar's percentage before the news of each bean.
QAccessibleInterface *silenceBeanBar(const QString & /*className*/, QObject *object)
{
    auto *bar = qobject_cast<QProgressBar *>(object);
    return bar != nullptr && bar->objectName() == "beanBar" ? new QAccessibleWidget(bar) : nullptr;
}

} // namespace

SidePanel::SidePanel(const Appearance &appearance)
    : m_title(
        new ShortLabel(TextRole::Title, "title", [this] { return units(*this, panelWidth - 1); }))
    , m_subtitle(new ShortLabel(TextRole::Origin, "subtitle",
                                [this] { return units(*this, panelWidth - 1); }))
    , m_scoreCaption(newLineLabel(TextRole::Caption))
    , m_best(newLineLabel(TextRole::Origin, "best"))
    , m_score(new LedDisplay(appearance))
    , m_progress(named(new QProgressBar, "beanBar"))
    , m_description(newPageLabel(TextRole::Note, "description"))
    , m_keyRing(new KeyRing(appearance))
    , m_splits(new Splits)
    , m_buttons(new QHBoxLayout)
{
    QAccessible::installFactory(silenceBeanBar);
    auto *scroller = named(new QScrollArea, "scroller");
    scroller->setWidget(m_description);
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    m_description->setAlignment(Qt::AlignTop);
    m_description->setMargin(6);
    for (QLabel *label : {m_subtitle, m_title}) {
        label->setIndent(6);
        label->setWordWrap(true);
    }

    QVBoxLayout *layout = layOutAsPanel(*this);
    layout->addWidget(m_subtitle);
    layout->addWidget(m_title);
    layout->addSpacing(4);
    layout->addWidget(newSign());
    layout->addWidget(newFigures());
    layout->addWidget(scroller, 1);
    layout->addLayout(m_buttons);

    m_clock.setSingleShot(true);
    m_clock.setTimerType(Qt::PreciseTimer);
    connect(&m_clock, &QTimer::timeout, this, &SidePanel::showClock);
    (new Retranslator(this))->add([this] { retranslate(); });
}

void SidePanel::setGame(std::shared_ptr<const GameModel> shown, const Advisor &advisor,
                        const Briefing &briefing)
{
    m_model = std::move(shown);
    m_advisor = &advisor;
    m_briefing = briefing;
    const GameModel &model = *m_model;
    m_isSprint = isSprint(model.game().level());
    connect(&advisor, &Advisor::solutionChanged, this, &SidePanel::retranslate);
    connect(&model, &GameModel::stepped, this, &SidePanel::showFigures);
    connect(&model, &GameModel::restored, this, &SidePanel::showFigures);
    connect(&model, &GameModel::restored, this, &SidePanel::showKeyRing);
    connect(&model, &GameModel::stepped, this, [this](const Step &step) {
        if (step.has(GameEvent::Kind::TookKey))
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
    // What gives way on a low screen.
    const int padding = std::clamp((height() - units(*this, 35)) / 20, 0, units(*this, 0.45));
    for (const Figure &figure :
         {m_beans, m_keys, m_time, m_moves, m_par, m_rival, m_length, m_growth, m_speed})
        figure.row->setContentsMargins(0, padding, 0, padding);
    m_subtitle->setVisible(height() >= units(*this, 33));
}

QWidget *SidePanel::newSign()
{
    auto *sign = named(new Paper(Paper::Kind::Sign), "sign");
    auto *grid = new QGridLayout(sign);
    grid->setContentsMargins(4, 0, 4, 0);
    grid->setSpacing(3);
    grid->addWidget(m_scoreCaption, 0, 0);
    grid->addWidget(m_best, 0, 1, Qt::AlignRight);
    grid->addWidget(m_score, 1, 0, 1, 2);
    return sign;
}

QWidget *SidePanel::newFigures()
{
    auto *paper = new Paper;
    auto *layout = new QVBoxLayout(paper);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    m_beans = addFigure(layout, "beans", Symbol::Bean);
    m_progress->setFormat({});
    followUnit(*m_progress, [this] { m_progress->setFixedHeight(units(*this, 0.55)); });
    layout->addWidget(m_progress);
    m_keys = addFigure(layout, "keys", Symbol::Key, m_keyRing);
    m_time = addFigure(layout, "time", Symbol::Clock);
    m_moves = addFigure(layout, "moves", Symbol::Steps);
    m_par = addFigure(layout, "par", Symbol::Flag);
    m_rival = addFigure(layout, "rival", Symbol::Flag);
    m_length = addFigure(layout, "length", Symbol::Length);
    m_growth = addFigure(layout, "growth", Symbol::Grow);
    m_speed = addFigure(layout, "speed", Symbol::Speed);
    layout->addWidget(m_splits);
    // They change all the time, and a fixed size spares laying the whole page out each time.
    for (QLabel *value : {m_time.value, m_moves.value})
        followUnit(*value, [value] { value->setFixedSize(units(*value, 7), units(*value, 1.7)); });
    return paper;
}

SidePanel::Figure SidePanel::addFigure(QVBoxLayout *layout, const char *name, Symbol symbol,
                                       QWidget *content)
{
    const Figure figure{new QWidget(this),
                        newLineLabel(TextRole::Caption, QByteArray(name) + "Caption"),
                        content != nullptr ? nullptr : newLineLabel(TextRole::Value, name)};
    auto *row = new QHBoxLayout(figure.row);
    row->setContentsMargins({});
    row->addWidget(new Drawing({1.8, 1.7}, [symbol](QPainter &painter, const Theme &theme) {
        painter.scale(0.72, 0.72);
        paintSymbol(painter, theme, symbol, theme.isPlain() ? theme.text : theme.outline);
    }));
    row->addWidget(figure.caption, 1);
    row->addWidget(content != nullptr ? content : figure.value);

    layout->addWidget(figure.row);
    return figure;
}

void SidePanel::addButtons(std::initializer_list<QWidget *> row)
{
    for (QWidget *button : row)
        m_buttons->addWidget(button, 1);
}

void SidePanel::hideDescription(bool hidden)
{
    m_description->setHidden(hidden);
}

void SidePanel::retranslate()
{
    if (!m_model)
        return;
    // A label would go by the direction of its digits.
    for (const Figure &figure :
         {m_beans, m_time, m_moves, m_par, m_rival, m_length, m_growth, m_speed})
        figure.value->setAlignment(
            QStyle::visualAlignment(QLocale().textDirection(), Qt::AlignRight | Qt::AlignVCenter));
    const LevelChoice &choice = m_briefing.choice;
    m_title->setWhole(choice.title());
    m_subtitle->setWhole(choice.origin());
    // A built-in description speaks of the level's own rules.
    const bool isOtherGame =
        m_briefing.changed.contains(Rule::Goal) || m_briefing.changed.contains(Rule::Edges);
    m_description->setText(isOtherGame && choice.isBuiltin() ? QString() : choice.description());

    const bool isPuzzle = m_model->game().level().isPuzzle();
    m_scoreCaption->setText(isPuzzle ? tr("Moves") : tr("Score"));
    m_best->setText(
        m_bestScore > 0
            ? (isPuzzle ? tr("Fewest %1") : tr("Best %1")).arg(QLocale().toString(m_bestScore))
            : QString());
    if (m_isSprint) {
        m_scoreCaption->setText(m_briefing.attempt > 0 ? tr("Attempt %L1").arg(m_briefing.attempt)
                                                       : tr("Time"));
        const Run *rival = m_briefing.rival();
        m_best->setText(rival == nullptr ? QString()
                                         : (m_briefing.race ? tr("To beat %1") : tr("Best %1"))
                                               .arg(RaceText::mark(rival->end)));
    }
    m_score->setAccessibleName(m_isSprint ? tr("Time") : m_scoreCaption->text());
    m_beans.caption->setText(tr("Beans"));
    m_keys.caption->setText(tr("Keys"));
    m_keyRing->setAccessibleName(tr("Keys held"));
    m_time.caption->setText(tr("Time"));
    const qsizetype par = m_advisor->solution().size();
    m_moves.caption->setText(tr("Moves"));
    m_par.caption->setText(tr("Par"));
    m_par.value->setText(QLocale().toString(par));
    m_par.row->setToolTip(tr("The fewest moves that are known to win"));
    m_length.caption->setText(tr("Length"));
    m_growth.caption->setText(tr("Still to grow"));
    m_speed.caption->setText(tr("Speed"));

    const Game &game = m_model->game();
    const bool isTimed = game.speed() != stepByStep;
    const bool isEatAll = game.level().goal == Goal::EatAll;
    m_beans.row->setVisible(game.beanGoal() != 0);
    m_progress->setVisible(game.beanGoal() > 0);
    m_moves.row->setVisible(!isPuzzle && !m_isSprint && (isEatAll || !isTimed));
    m_par.row->setVisible(par > 0 && !m_briefing.race);
    m_rival.row->setVisible(m_briefing.rival() != nullptr);
    m_rival.row->setToolTip({});
    m_rival.caption->setText(tr("To beat"));
    m_rival.value->clear();
    if (m_briefing.race) {
        m_rival.value->setText(RaceText::mark(m_briefing.race->run.end));
        m_rival.row->setToolTip(asToolTip(RaceText::rival(*m_briefing.race)));
    }

    m_growth.row->setVisible(!isTimed && !m_isSprint);
    m_speed.row->setVisible(isTimed && !m_isSprint);
    m_time.row->setVisible(!m_isSprint);
    m_length.row->setVisible(!m_isSprint);
    m_splits->setVisible(m_isSprint);
    showClock();
    showFigures();
    showKeyRing();
}

void SidePanel::showKeyRing()
{
    m_keyRing->follow(m_model->game());
    m_keys.row->setVisible(!m_keyRing->isEmpty());
}

void SidePanel::showFigures()
{
    const Game &game = m_model->game();
    const Snake &snake = game.player();
    const QLocale locale;
    const std::optional<int> goal = game.beanGoal();
    if (m_isSprint)
        showSprint();
    else
        m_score->setText(QString::number(game.level().isPuzzle() ? game.moves() : snake.score()));
    m_beans.value->setText(locale.toString(snake.eaten)
                           + (goal ? " / " + locale.toString(*goal) : QString()));

    m_progress->setMaximum(std::max(1, goal.value_or(1)));
    m_progress->setValue(goal ? snake.eaten : 0);
    m_moves.value->setText(locale.toString(game.moves()));
    m_length.value->setText(locale.toString(snake.length()));
    m_growth.value->setText(locale.toString(snake.growthOwed));
    m_speed.value->setText(RuleText::speed(game.speed()));
}

void SidePanel::showSprint()
{
    const Game &game = m_model->game();
    const Run *rival = m_briefing.rival();
    const QList<qint64> rivalMs = rival != nullptr ? rival->end.mealTimesMs() : QList<qint64>();
    m_score->setText(sprintClockText(game.timeMs()));
    m_splits->follow(game, rivalMs);
    const std::optional<qint64> lead = Splits::leadMs(game, rivalMs);
    m_rival.caption->setText(lead == 0              ? tr("Even")
                             : lead.value_or(1) > 0 ? tr("Ahead")
                                                    : tr("Behind"));
    m_rival.value->setText(lead.value_or(0) != 0
                               ? RaceText::amount({Margin::Unit::Milliseconds, std::abs(*lead)})
                               : QString());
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

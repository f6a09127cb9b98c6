#include "editor/panels/SolverPanel.h"

#include "core/check/LevelCheck.h"
#include "core/level/Twist.h"
#include "core/ui/Forms.h"
#include "core/ui/Icons.h"
#include "core/ui/Retranslator.h"
#include "editor/document/LevelDocument.h"
#include "editor/panels/QuestionPage.h"
#include "editor/panels/ReplyPanel.h"
#include "editor/panels/TrickReplies.h"

#include <QCheckBox>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QSlider>

namespace beansnake {

namespace {

// Translucent, so that the desktop's own text colour reads on it in a light or a dark theme.
const char *tintOf(const LevelAnswer &known)
{
    const std::optional<Solution> &answer = known.solution();
    const std::optional<RoundAnswer> &round = known.round();
    if (!round && (!answer || known.lacksBeans()))
        return "128, 128, 128";
    if (round ? round->hasRound() || round->isOddRectangle : answer->isWin())
        return "46, 170, 70";
    const bool isNo = round ? round->code == RoundAnswer::Code::LevelError
                            : answer->verdict == Verdict::Unwinnable;
    return isNo ? "225, 60, 45" : "235, 165, 0";
}

} // namespace

SolverPanel::SolverPanel(LevelDocument &document, SettingsFile &settings, QuestionPage &questions)
    : m_document(document)
    , m_known(document)
    , m_watched(document, m_known, settings)
    , m_questions(questions)
    , m_reply(questions.reply())
    , m_headline(newPlainLabel("verdict"))
    , m_details(newPlainLabel("reason"))
    , m_progress(new QProgressBar)
    , m_showsRoute(named(new QCheckBox, "route"))
    , m_move(named(new QSlider(Qt::Horizontal), "move"))
    , m_watch(named(new QPushButton, "watch"))
    , m_play(named(new QPushButton, "playFromHere"))
    , m_longer(named(new QPushButton, "longer"))
    , m_trick(named(new QPushButton, "trick"))
{
    setObjectName("solver");
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(6);
    m_showsRoute->setChecked(true);
    m_move->setPageStep(5);
    embolden(*m_headline);
    auto *buttons = new QHBoxLayout;
    for (QPushButton *button : {m_watch, m_play, m_longer})
        buttons->addWidget(button);
    auto *route = new QHBoxLayout;
    route->addWidget(m_showsRoute);
    route->addWidget(m_move, 1);
    auto *layout = new QVBoxLayout(this);
    layout->setSpacing(4);
    layout->addWidget(m_headline);
    layout->addWidget(m_details);
    layout->addStretch();
    layout->addWidget(m_progress);
    layout->addLayout(route);
    layout->addLayout(buttons);
    layout->addWidget(m_trick);
    // So that the questions below do not jump with each answer.
    setMinimumHeight(fontMetrics().lineSpacing() * 2 + m_watch->sizeHint().height() * 2 + 30);

    connect(&document, &LevelDocument::replaced, this, [this] {
        const Origin &origin = m_document.origin();
        m_showsRoute->setChecked(!origin.isSomeoneElses && origin.run.isEmpty());
        m_reply.dismiss();
        if (!origin.run.isEmpty())
            m_reply.present([] { return tr("The replay"); },
                            Questions::run(m_document.level(), origin.run, origin.player));
    });
    connect(&m_known, &LevelAnswer::outdated, this, [this] {
        m_reply.dismiss();
        m_move->setValue(0);
    });
    connect(&m_known, &LevelAnswer::changed, this, &SolverPanel::showAnswer);
    connect(&m_known, &LevelAnswer::changed, this, &SolverPanel::showFinding);
    connect(&m_known, &LevelAnswer::progressed, m_progress, &QProgressBar::setValue);
    connect(m_showsRoute, &QCheckBox::toggled, this, &SolverPanel::showFinding);
    connect(m_move, &QSlider::valueChanged, this, &SolverPanel::showFinding);
    connect(m_move, &QSlider::valueChanged, this, &SolverPanel::showAnswer);
    connect(m_watch, &QPushButton::clicked, this, [this] { emit watchWanted(shownWay()); });
    connect(m_play, &QPushButton::clicked, this, &SolverPanel::playWanted);
    connect(m_longer, &QPushButton::clicked, &m_known, &LevelAnswer::searchLongerOrStop);
    connect(&m_watched, &TrickWatch::changed, this, &SolverPanel::showTrick);
    connect(&m_watched, &TrickWatch::bypassed, this, &SolverPanel::trickBypassed);
    followQuestions();
    (new Retranslator(this))->add([this] {
        showAnswer();
        showTrick();
    });
}

Moves SolverPanel::opening() const
{
    // A game that is over could not go on.
    const Moves way = shownWay();
    return way.first(std::min<qsizetype>(
        m_move->value(), way.size() - (isSolution(m_document.level(), way) ? 1 : 0)));
}

void SolverPanel::judge(const Moves &own)
{
    const Level level = m_document.level();
    const Words title = [] { return tr("Your play-test"); };
    if (level.goal != Goal::EatAll || own.isEmpty() || !m_known.solution()
        || !m_known.solution()->isWin())
        return;
    if (isSolution(level, own))
        m_reply.present(title, TrickReplies::ownWin(level, own, m_known.solution()->moves,
                                                    m_watched.trick().cells));
    else
        m_reply.ask(title, defaultBudget, [level, own](Budget &budget, const auto &) {
            return TrickReplies::ownLoss(level, own, budget);
        });
}

void SolverPanel::followQuestions()
{
    connect(&m_questions, &QuestionPage::asked, this, [this](Questions::Question question) {
        m_reply.ask(std::bind_front(Questions::text, question), Questions::budgetFor(question),
                    std::bind_front(Questions::answer, question, m_document.level(),
                                    m_known.solution().value_or(Solution())));
    });
    connect(m_trick, &QPushButton::clicked, this, [this] {
        const Need &trick = m_watched.trick();
        Reply reply = TrickReplies::needs(m_document.level(), {trick}, true);
        if (!trick.bypass.isEmpty())
            reply.ways = {trick.bypass};
        m_reply.present(std::bind_front(Questions::text, Questions::Question::Needed), reply);
    });
    connect(&m_reply, &ReplyPanel::pinWanted, &m_watched, &TrickWatch::pin);
    connect(&m_reply, &ReplyPanel::changed, this, [this] {
        const QSignalBlocker quiet(m_move);
        m_move->setMaximum(static_cast<int>(shownWay().size()));
        m_move->setValue(m_reply.row() != nullptr ? m_reply.row()->move : 0);
        showFinding();
        showAnswer();
    });
    connect(&m_reply, &ReplyPanel::accepted, this, &SolverPanel::done);
    connect(&m_reply, &ReplyPanel::accepted, this, [this](const Level &proposed) {
        // Names may have been typed since it was worked out.
        Level level = m_document.level();
        level.map = proposed.map;
        level.growth = proposed.growth;
        level.length = proposed.length;
        m_document.apply(level, Edit::Suggestion);
        if (!proposed.solution.isEmpty())
            m_document.noteWin(proposed.solution);
    });
}

Moves SolverPanel::shownWay() const
{
    if (const Moves way = m_reply.way(); !way.isEmpty())
        return way;
    const Solution solution = m_known.solution().value_or(Solution());
    return solution.isWin() ? solution.moves : solution.attempt;
}

void SolverPanel::showAnswer()
{
    const bool isSearching = m_known.isSearching();
    const bool isWin = m_known.solution() && m_known.solution()->isWin();
    const bool isOpen = m_known.round()
                            ? m_known.round()->code == RoundAnswer::Code::BudgetSpent
                            : m_known.solution()
                                  && (m_known.solution()->verdict == Verdict::Winnable
                                      || m_known.solution()->verdict == Verdict::Unknown);
    if (m_known.round() && !isSearching) {
        m_headline->setText(headline(*m_known.round()));
        const bool roundsHold = holdWith(m_document.level().twists, ~Assumptions());
        m_details->setText(
            details(*m_known.round())
            + (roundsHold
                   ? QString()
                   : u'\n' + tr("That is without its twists, which can make it impossible.")));
    } else if (m_known.lacksBeans()) {
        m_headline->setText(tr("Not yet"));
        m_details->setText(tr("Choose Bean on the left, and click a few cells."));
    } else if (m_known.solution() && (isWin || !isSearching)) {
        m_headline->setText(headline(*m_known.solution()));
        m_details->setText(isSearching && isOpen ? tr("Looking for a shorter way…")
                                                 : details(*m_known.solution()));
    } else {
        m_headline->setText(tr("Thinking…"));
        m_details->clear();
    }
    const QString sheet =
        QString("#solver { background: rgba(%1, 45); border-radius: 8px; } ").arg(tintOf(m_known));
    if (sheet != styleSheet())
        setStyleSheet(sheet);

    m_progress->setVisible(isSearching);
    m_showsRoute->setText(tr("Route"));
    const Moves way = shownWay();
    m_showsRoute->setVisible(!way.isEmpty() || (m_known.round() && m_known.round()->hasRound()));
    m_move->setAccessibleName(tr("Move"));
    m_move->setVisible(!way.isEmpty());
    m_questions.offer(m_known.questions());
    emit hopelessChanged(m_known.solution() && m_known.solution()->verdict == Verdict::Unwinnable);
    m_watch->setText(tr("Watch"));
    m_watch->setVisible(isWin);
    m_watch->setEnabled(m_reply.row() == nullptr || m_reply.row()->marks.crossed.isEmpty());
    m_play->setText(tr("Play from here"));
    m_play->setVisible(!way.isEmpty() && (m_move->value() > 0 || !(isOpen || isSearching)));
    m_longer->setText(isSearching ? tr("Cancel") : tr("Search longer"));
    m_longer->setVisible((isOpen || isSearching) && m_play->isHidden());
}

void SolverPanel::showTrick()
{
    const Need &trick = m_watched.trick();
    m_trick->setVisible(!trick.cells.isEmpty());
    m_trick->setIcon(icon(trick.isProved   ? Symbol::Fine
                          : trick.isOpen() ? Symbol::Flag
                                           : Symbol::Error));
    m_trick->setText(trick.isProved           ? tr("The trick is needed")
                     : !trick.isOpen()        ? tr("There is a way round the trick")
                     : m_watched.isChecking() ? tr("Checking the trick…")
                                              : tr("The trick: not sure"));
    m_reply.showTrick(trick.cells);
    showFinding();
}

void SolverPanel::showFinding()
{
    const Row *row = m_reply.row();
    const Moves way = shownWay();
    const std::optional<RoundAnswer> &round = m_known.round();
    const QSignalBlocker quiet(m_move);
    m_move->setMaximum(static_cast<int>(way.size()));
    m_move->setToolTip(tr("The snake after %Ln move(s)", nullptr, m_move->value()));

    Finding finding = row != nullptr ? row->marks : m_reply.reply().marks;
    const bool showsRoute = m_showsRoute->isChecked() && !m_reply.reply().hidesRoute;
    if (row != nullptr && row->change) {
        finding.proposal = row->change->map;
        finding.route = Route::of(gameAfter(*row->change, {}), row->change->solution);
    } else if (round && round->hasRound()) {
        finding.route = showsRoute ? Route::round(round->cells, round->moves) : Route();
    } else if (!way.isEmpty()) {
        const auto game =
            std::make_shared<Game>(gameAfter(m_document.level(), way.first(m_move->value())));
        if (showsRoute || (finding.crossed.isEmpty() && !m_reply.way().isEmpty()))
            finding.route = Route::of(*game, way.mid(m_move->value()));
        finding.route.beansBefore = game->player().eaten;
        if (m_move->value() > 0)
            finding.position = game;
    }
    // A chessboard would cover the map, so that is shown only when asked for.
    if (!m_reply.isOpen() && round && !round->hasRound()
        && round->code != RoundAnswer::Code::Colours)
        finding.blamed = round->isOddRectangle ? QList<Cell>() : round->cells;
    else if (!m_reply.isOpen() && m_known.solution())
        finding.blamed = m_known.solution()->reason.cells;
    if (!m_watched.trick().cells.isEmpty() && !finding.position)
        finding.pinned = m_watched.trick().cells.first();
    emit findingChanged(finding);
}

} // namespace beansnake

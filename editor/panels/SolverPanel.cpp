#include "editor/panels/SolverPanel.h"

#include "core/ui/Forms.h"
#include "core/ui/Retranslator.h"
#include "core/ui/UnseenInput.h"
#include "editor/document/LevelDocument.h"
#include "editor/panels/ReplyPanel.h"

#include <QCheckBox>
#include <QLabel>
#include <QMenu>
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

SolverPanel::SolverPanel(LevelDocument &document, QWidget *parent)
    : QFrame(parent)
    , m_document(document)
    , m_known(document)
    , m_headline(newPlainLabel("verdict"))
    , m_details(newPlainLabel("reason"))
    , m_progress(new QProgressBar)
    , m_showsRoute(named(new QCheckBox, "route"))
    , m_move(named(new QSlider(Qt::Horizontal), "move"))
    , m_ask(named(new QPushButton, "ask"))
    , m_reply(new ReplyPanel)
    , m_watch(named(new QPushButton, "watch"))
    , m_longer(named(new QPushButton, "longer"))
{
    setObjectName("solver");
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(6);
    m_showsRoute->setChecked(true);
    m_move->setPageStep(5);
    embolden(*m_headline);
    auto *buttons = new QHBoxLayout;
    for (QPushButton *button : {m_watch, m_longer, m_ask})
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
    layout->addWidget(m_reply);
    // So that the column does not jump with each answer.
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Minimum);
    m_details->setMinimumHeight(fontMetrics().lineSpacing());

    connect(&document, &LevelDocument::replaced, this, [this] {
        const Origin &origin = m_document.origin();
        m_showsRoute->setChecked(!origin.isSomeoneElses && origin.run.isEmpty());
        m_reply->dismiss();
        if (!origin.run.isEmpty())
            m_reply->present(Questions::run(origin.run, origin.player));
    });
    connect(&m_known, &LevelAnswer::outdated, this, [this] {
        m_reply->dismiss();
        m_move->setValue(0);
    });
    connect(&m_known, &LevelAnswer::changed, this, &SolverPanel::showAnswer);
    connect(&m_known, &LevelAnswer::changed, this, &SolverPanel::showFinding);
    connect(&m_known, &LevelAnswer::progressed, m_progress, &QProgressBar::setValue);
    connect(m_showsRoute, &QCheckBox::toggled, this, &SolverPanel::showFinding);
    connect(m_move, &QSlider::valueChanged, this, &SolverPanel::showFinding);
    connect(m_ask, &QPushButton::clicked, this, &SolverPanel::showQuestions);
    connect(m_reply, &ReplyPanel::changed, this, &SolverPanel::showFinding);
    connect(m_reply, &ReplyPanel::changed, this, &SolverPanel::showAnswer);
    connect(m_reply, &ReplyPanel::accepted, this, &SolverPanel::done);
    connect(m_reply, &ReplyPanel::accepted, this, [this](const Level &proposed) {
        // Names may have been typed since it was worked out.
        Level level = m_document.level();
        level.map = proposed.map;
        level.growth = proposed.growth;
        level.length = proposed.length;
        m_document.apply(level, Edit::Suggestion);
        if (!proposed.solution.isEmpty())
            m_document.noteWin(proposed.solution);
    });
    connect(m_watch, &QPushButton::clicked, this, &SolverPanel::watchWanted);
    connect(m_longer, &QPushButton::clicked, &m_known, &LevelAnswer::searchLongerOrStop);
    (new Retranslator(this))->add([this] {
        showAnswer();
        showFinding();
    });
}

void SolverPanel::compare(const Moves &own)
{
    if (const Moves shortest =
            m_known.solution() && m_known.solution()->isWin() ? m_known.solution()->moves : Moves();
        !shortest.isEmpty())
        m_reply->present(Questions::comparison(m_document.level(), own, shortest));
}

void SolverPanel::showQuestions()
{
    const auto ask = [this](Questions::Question question) {
        if (m_known.questions().contains(question))
            m_reply->ask(question, m_document.level(), m_known.solution().value_or(Solution()));
    };
    if (m_known.questions().size() == 1) {
        ask(m_known.questions().first());
        return;
    }
    auto *menu = new QMenu(this);
    for (const Questions::Question question : m_known.questions())
        named(menu->addAction(Questions::text(question), this, std::bind_front(ask, question)),
              Questions::keyword(question));
    showMenu(menu, m_ask->mapToGlobal(m_ask->rect().bottomLeft()));
}

Moves SolverPanel::shownWin() const
{
    if (const Moves way = m_reply->chosenWay(); !way.isEmpty())
        return way;
    return m_known.solution() ? m_known.solution()->moves : Moves();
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
        m_details->setText(details(*m_known.round()));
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
    m_showsRoute->setVisible(isWin || (m_known.round() && m_known.round()->hasRound()));
    m_move->setAccessibleName(tr("Move"));
    m_move->setVisible(isWin);
    const QList<Questions::Question> questions = m_known.questions();
    m_ask->setText(questions.size() == 1 ? Questions::text(questions.first()) : tr("Ask more…"));
    m_ask->setVisible(questions.size() > (m_reply->isHidden() ? 0 : 1));
    emit hopelessChanged(m_known.solution() && m_known.solution()->verdict == Verdict::Unwinnable);
    m_watch->setText(tr("Watch"));
    m_watch->setVisible(isWin);
    m_longer->setText(isSearching ? tr("Cancel") : tr("Search longer"));
    m_longer->setVisible(isOpen || isSearching);
}

void SolverPanel::showFinding()
{
    NoBeans none;
    const Reply &reply = m_reply->reply();
    const Moves win = shownWin();
    const QSignalBlocker quiet(m_move);
    m_move->setMaximum(static_cast<int>(win.size()));
    m_move->setToolTip(tr("The snake after %Ln move(s)", nullptr, m_move->value()));

    Finding finding{.noted = reply.cells};
    if (!reply.otherWay.isEmpty())
        finding.otherRoute = Route::of(Game(m_document.level(), none), reply.otherWay);
    if (const Proposal *proposal = m_reply->pointedProposal()) {
        finding.proposal = proposal->level.map;
        finding.noted = proposal->cells;
        finding.route = Route::of(Game(proposal->level, none), proposal->level.solution);
    } else if (m_known.round() && m_known.round()->hasRound()) {
        finding.route = m_showsRoute->isChecked()
                            ? Route::round(m_known.round()->cells, m_known.round()->moves)
                            : Route();
    } else if (!win.isEmpty()) {
        auto game = std::make_shared<Game>(m_document.level(), none);

        for (const Direction move : win.first(m_move->value()))
            game->step(move, none);
        if (m_showsRoute->isChecked())
            finding.route = Route::of(*game, win.mid(m_move->value()));
        finding.route.beansBefore = game->player().eaten;
        if (m_move->value() > 0)
            finding.position = game;
    } else if (reply.cells.isEmpty() && !(m_known.round() && m_known.round()->isOddRectangle)) {
        finding.blamed = m_known.round()      ? m_known.round()->cells
                         : m_known.solution() ? m_known.solution()->reason.cells
                                              : QList<Cell>();
    }
    emit findingChanged(finding);
}

} // namespace beansnake

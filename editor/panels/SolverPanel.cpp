#include "editor/panels/SolverPanel.h"

#include "core/ui/Forms.h"
#include "core/ui/Retranslator.h"
#include "editor/document/LevelDocument.h"

#include <QCheckBox>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace beansnake {

namespace {

constexpr int delayMs = 200;

/// How every new level begins, so it is no cause for alarm.
bool lacksBeans(const Solution &answer)
{
    return answer.reason.code == Reason::Code::LevelError
           && answer.reason.error.code == Problem::Code::NoBeans;
}

// Translucent, so that the desktop's own text colour reads on it in a light or a dark theme.
const char *tintOf(const std::optional<Solution> &answer)
{
    if (!answer || lacksBeans(*answer))
        return "128, 128, 128";
    if (answer->isWin())
        return "46, 170, 70";
    return answer->verdict == Verdict::Unwinnable ? "225, 60, 45" : "235, 165, 0";
}

} // namespace

SolverPanel::SolverPanel(LevelDocument &document, QWidget *parent)
    : QFrame(parent)
    , m_document(document)
    , m_headline(newPlainLabel("verdict"))
    , m_details(newPlainLabel("reason"))
    , m_progress(new QProgressBar)
    , m_showsRoute(named(new QCheckBox, "route"))
    , m_watch(named(new QPushButton, "watch"))
    , m_longer(named(new QPushButton, "longer"))
{
    setObjectName("solver");
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(6);
    m_showsRoute->setChecked(true);
    auto *buttons = new QHBoxLayout;
    buttons->addWidget(m_showsRoute, 1);
    buttons->addWidget(m_watch);
    buttons->addWidget(m_longer);
    auto *layout = new QVBoxLayout(this);
    layout->setSpacing(4);
    layout->addWidget(m_headline);
    layout->addWidget(m_details);
    layout->addStretch();
    layout->addWidget(m_progress);
    layout->addLayout(buttons);
    // So that the column does not jump with each answer.
    setMinimumHeight(fontMetrics().lineSpacing() * 3 + 58);

    m_delay.setSingleShot(true);
    m_delay.setInterval(delayMs);
    connect(&m_delay, &QTimer::timeout, this, &SolverPanel::search);
    connect(&document, &LevelDocument::changed, this, &SolverPanel::noticeEdit);
    connect(&m_solver, &BackgroundSolver::improved, this, &SolverPanel::take);
    connect(&m_solver, &BackgroundSolver::finished, this, &SolverPanel::take);
    connect(&m_solver, &BackgroundSolver::progressed, m_progress, &QProgressBar::setValue);
    connect(m_showsRoute, &QCheckBox::toggled, this, &SolverPanel::showFinding);
    connect(m_watch, &QPushButton::clicked, this, &SolverPanel::watchWanted);
    connect(m_longer, &QPushButton::clicked, this, &SolverPanel::searchLongerOrStop);
    noticeEdit();
    (new Retranslator(this))->add([this] { showAnswer(); });
}

void SolverPanel::noticeEdit()
{
    const QByteArray question = m_document.level().signature();
    if (std::exchange(m_question, question) == question)
        return;
    m_solver.cancel();
    m_answer.reset();
    m_budget = defaultBudget;
    if (m_document.level().goal == Goal::EatAll)
        m_delay.start();
    else
        m_delay.stop();
    showAnswer();
    showFinding();
}

void SolverPanel::search()
{
    m_progress->setValue(0);
    m_solver.search(m_document.level(), {.budget = m_budget, .knownWin = m_document.shortestWin()});
    showAnswer();
}

void SolverPanel::searchLongerOrStop()
{
    constexpr int longerFactor = 8;
    if (m_solver.isBusy()) {
        m_solver.stop();
        return;
    }
    if (m_answer->states >= m_budget)
        m_budget *= longerFactor;
    search();
}

void SolverPanel::take(const Solution &solution)
{
    // A longer search begins again from nothing, but what was proved before still holds.
    const int provedBefore = m_answer ? m_answer->lowerBound : 0;
    m_answer = solution;
    m_answer->lowerBound = std::max(solution.lowerBound, provedBefore);
    if (solution.isWin())
        m_document.noteWin(solution.moves);
    showAnswer();
    showFinding();
}

void SolverPanel::showAnswer()
{
    const bool isSearching = m_solver.isBusy();
    const bool isWin = m_answer && m_answer->isWin();
    const bool isOpen =
        m_answer
        && (m_answer->verdict == Verdict::Winnable || m_answer->verdict == Verdict::Unknown);
    if (m_document.level().goal == Goal::Classic) {
        m_headline->setText(tr("A classic game"));
        m_details->setText(tr("Its beans appear by chance, so there is nothing to work out."));
    } else if (m_answer && lacksBeans(*m_answer)) {
        m_headline->setText(tr("Not yet"));
        m_details->setText(tr("Choose Bean on the left, and click a few cells."));
    } else if (m_answer && (isWin || !isSearching)) {
        m_headline->setText(headline(*m_answer));
        m_details->setText(isSearching && isOpen ? tr("Looking for a shorter way…")
                                                 : details(*m_answer));
    } else {
        m_headline->setText(tr("Thinking…"));
        m_details->clear();
    }
    const QString sheet =
        QString(
            "#solver { background: rgba(%1, 45); border-radius: 8px; } #verdict { font-weight: bold; }")
            .arg(tintOf(m_answer));
    if (sheet != styleSheet())
        setStyleSheet(sheet);

    m_progress->setVisible(isSearching);
    m_showsRoute->setText(tr("Route"));
    m_showsRoute->setVisible(isWin);
    m_watch->setText(tr("Watch"));
    m_watch->setVisible(isWin);
    m_longer->setText(isSearching ? tr("Cancel") : tr("Search longer"));
    m_longer->setVisible(isOpen || isSearching);
}

void SolverPanel::showFinding()
{
    Route route;
    if (m_answer && m_answer->isWin() && m_showsRoute->isChecked()) {
        NoBeans noBeans;
        route = Route::of(Game(m_document.level(), noBeans), m_answer->moves);
    }
    emit findingChanged(route, m_answer ? m_answer->reason.cells : QList<Cell>());
}

} // namespace beansnake

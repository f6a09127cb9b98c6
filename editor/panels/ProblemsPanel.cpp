#include "editor/panels/ProblemsPanel.h"

#include "core/check/LevelCheck.h"
#include "core/ui/Icons.h"
#include "core/ui/Retranslator.h"
#include "editor/document/LevelDocument.h"

namespace beansnake {

namespace {

/// A file can hold any number of unknown keys.
constexpr int mostRows = 100;

} // namespace

ProblemsPanel::ProblemsPanel(const LevelDocument &document, QWidget *parent)
    : QListWidget(parent)
    , m_document(document)
{
    setWordWrap(true);
    setTextElideMode(Qt::ElideNone);
    setResizeMode(QListView::Adjust);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setSpacing(2);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setIconSize({16, 16});
    connect(&document, &LevelDocument::changed, this, &ProblemsPanel::check);
    connect(&document, &LevelDocument::statusChanged, this, &ProblemsPanel::check);
    connect(this, &QListWidget::currentRowChanged, this, &ProblemsPanel::choose);
    connect(this, &QListWidget::itemClicked, this, [this] { choose(currentRow()); });
    (new Retranslator(this))->add([this] { showProblems(); });
    clear();
    check();
}

void ProblemsPanel::check()
{
    m_checking.start([level = m_document.level()](
                         const auto &) { return findProblems(level) + findFacingStarts(level); },
                     [this](const QList<Problem> &problems) {
                         m_problems = problems.mid(0, mostRows);
                         showProblems();
                     });
}

QList<Problem> ProblemsPanel::rows() const
{
    QList<Problem> all = m_problems;
    for (const ImportNote &note : m_document.origin().notes) {
        Problem problem{Problem::Code::ImportNote, note.cells, describe(note)};
        problem.cells.removeIf([this](Cell cell) { return !m_document.map().contains(cell); });
        all.append(problem);
    }
    return all;
}

void ProblemsPanel::showProblems()
{
    const QSignalBlocker quiet(this);
    clear();
    for (const Problem &problem : rows())
        addItem(new QListWidgetItem(icon(problem.isError() ? Symbol::Error : Symbol::Warning),
                                    describe(problem)));
    if (count() == 0)
        addItem(m_isHopeless ? new QListWidgetItem(icon(Symbol::Warning),
                                                   tr("It can be played, but not won."))
                             : new QListWidgetItem(icon(Symbol::Fine), tr("No problems")));
    updateGeometry();
}

QSize ProblemsPanel::sizeHint() const
{
    const int lines = m_problems.isEmpty() && count() < 2 ? 1 : std::min(2 * count(), 4);
    return {0, lines * (fontMetrics().lineSpacing() + 3) + 10};
}

void ProblemsPanel::setHopeless(bool isHopeless)
{
    if (std::exchange(m_isHopeless, isHopeless) != isHopeless)
        showProblems();
}

void ProblemsPanel::choose(int row)
{
    if (!m_checking.isBusy())
        emit cellsChosen(rows().value(row).cells);
}

} // namespace beansnake

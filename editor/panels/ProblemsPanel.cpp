#include "editor/panels/ProblemsPanel.h"

#include "core/check/LevelCheck.h"
#include "editor/document/LevelDocument.h"
#include "editor/widgets/Background.h"
#include "editor/widgets/Icons.h"
#include "editor/widgets/Retranslator.h"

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
    setIconSize({16, 16});
    connect(&document, &LevelDocument::changed, this, &ProblemsPanel::check);
    connect(this, &QListWidget::currentRowChanged, this, &ProblemsPanel::choose);
    connect(this, &QListWidget::itemClicked, this, [this] { choose(currentRow()); });
    (new Retranslator(this))->add([this] { showProblems(); });
    clear();
    check();
}

void ProblemsPanel::check()
{
    m_isOutOfDate = std::exchange(m_isChecking, true);
    if (m_isOutOfDate)
        return;
    inBackground(
        this, [level = m_document.level()] { return findProblems(level); },
        [this](const QList<Problem> &problems) {
            m_isChecking = false;
            if (m_isOutOfDate) {
                check();
            } else {
                m_problems = problems.mid(0, mostRows);
                showProblems();
            }
        });
}

void ProblemsPanel::showProblems()
{
    const QSignalBlocker quiet(this);
    clear();
    for (const Problem &problem : std::as_const(m_problems))
        addItem(new QListWidgetItem(icon(problem.isError() ? Glyph::Error : Glyph::Warning),
                                    describe(problem)));
    if (m_problems.isEmpty())
        addItem(new QListWidgetItem(icon(Glyph::Fine), tr("No problems")));
}

void ProblemsPanel::choose(int row)
{
    if (!m_isChecking)
        emit cellsChosen(m_problems.value(row).cells);
}

} // namespace beansnake

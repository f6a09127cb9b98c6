#include "editor/dialogs/PackOverview.h"

#include "core/check/LevelCheck.h"
#include "core/formats/LevelFile.h"
#include "core/solver/analysis/Difficulty.h"
#include "core/solver/analysis/Variants.h"
#include "core/solver/round/Round.h"
#include "core/ui/Forms.h"
#include "core/ui/Messages.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>

namespace beansnake {

PackOverview::PackOverview(const LevelPack &pack, const LevelSource &current, QWidget *parent)
    : QDialog(parent)
    , m_table(named(new QTreeWidget, "overview"))
{
    setWindowTitle(asWindowTitle(pack.title()));
    m_table->setAccessibleName(pack.title());
    m_table->setHeaderLabels({"#", tr("Level"), tr("Par"), tr("Difficulty"), tr("Verdict")});
    m_table->setStyleSheet("QTreeView::item, QHeaderView::section { padding: 4px 10px; }");
    m_table->setRootIsDecorated(false);
    m_table->setAlternatingRowColors(true);
    m_table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    for (const LevelSource &source : pack.levels) {
        auto *item =
            new QTreeWidgetItem(m_table, {QLocale().toString(m_table->topLevelItemCount() + 1),
                                          displayName({}, source),
                                          {},
                                          {},
                                          "…"});
        if (source == current)
            m_table->setCurrentItem(item);
    }
    QDialogButtonBox *buttons = newDialogButtons(this);
    buttons->setStandardButtons(QDialogButtonBox::Open | QDialogButtonBox::Close);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_table);
    layout->addWidget(buttons);
    resize(700, 420);

    connect(m_table, &QTreeWidget::itemDoubleClicked, this, &QDialog::accept);
    connect(this, &QDialog::accepted, this, [this, pack] {
        if (m_table->currentItem() != nullptr)
            emit chosen(pack.levels[m_table->currentIndex().row()]);
    });
    const auto judgeAll = [pack, table = m_table](const Background::Job &job) {
        for (int row = 0; row < pack.levels.size() && !job.isStopped(); ++row) {
            job.report([table, row, cells = judge(pack.levels[row], job)] {
                for (int column = 0; column < cells.size(); ++column)
                    table->topLevelItem(row)->setText(column + 1, cells[column]);
            });
        }
        return true;
    };
    m_judging.start(judgeAll, [](bool) {});
}

QStringList PackOverview::judge(const LevelSource &source, const Background::Job &job)
{
    const Read<LevelFile> file = loadLevel(source);
    if (!file)
        return {displayName({}, source), {}, {}, describe(file.error())};
    const Level &level = file->level;
    const QString name = displayName(level, source);
    if (const QList<Problem> errors = findErrors(level); !errors.isEmpty())
        return {name, {}, {}, describe(errors.first())};
    Budget budget(defaultBudget, [&job] { return job.isStopped(); });
    if (level.goal == Goal::Classic)
        return {name, {}, {}, tr("Can it be filled? %1").arg(headline(findRound(level, budget)))};
    const Solution solution =
        solveWithin(level, {.budget = defaultBudget / 4, .knownWin = level.solution}, budget);
    if (!solution.isWin())
        return {name, {}, {}, headline(solution)};
    const int grade = estimateDifficulty(level, solution, budget).grade;
    return {name, QLocale().toString(solution.moves.size()),
            QString(grade, u'●').leftJustified(difficultyRange.max, u'○'), headline(solution)};
}

} // namespace beansnake

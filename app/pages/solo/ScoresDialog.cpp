#include "app/pages/solo/ScoresDialog.h"

#include "app/pages/kit/ClockText.h"
#include "app/pages/kit/Labels.h"
#include "app/pages/kit/PageButton.h"
#include "app/pages/kit/PageLook.h"
#include "app/pages/play/Card.h"
#include "core/check/RuleText.h"
#include "core/ui/Forms.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScreen>
#include <QTreeWidget>

namespace beansnake {

ScoresDialog::ScoresDialog(const Appearance &appearance, Scores &scores, QString key,
                           Ranking ranking, const QString &levelTitle, QWidget *parent)
    : PageDialog(appearance, tr("High Scores"), parent)
    , m_scores(scores)
    , m_key(std::move(key))
    , m_ranking(ranking)
    , m_speed(named(new QComboBox, "speed"))
    , m_table(new QTreeWidget)
{

    QLabel *title = newPageLabel(TextRole::Headline);
    title->setText(levelTitle);

    m_speed->addItem(tr("All"));
    for (int speed = speedRange.min; speed <= speedRange.max; ++speed) {
        if (!scores.table(m_key, speed).isEmpty())
            m_speed->addItem(RuleText::speed(speed), speed);
    }
    m_table->setRootIsDecorated(false);
    m_table->setFrameShape(QFrame::NoFrame);
    m_table->setAlternatingRowColors(true);
    m_table->setHeaderLabels({"#", tr("Name"), tr("Moves"), tr("Score"), tr("Beans"),
                              tr("Game time"), tr("Speed"), tr("Date")});
    for (const int column : ranking == Ranking::FewestMoves ? QList{4, 5, 6} : QList{2})
        m_table->hideColumn(column);
    m_table->setAccessibleName(windowTitle());
    m_table->setStyleSheet(
        "QTreeView::item { padding: 3px 8px; }"
        "QHeaderView::section { padding: 3px 8px; border: none; background: palette(button); }");
    m_table->header()->setStretchLastSection(false);
    m_table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->header()->setSectionResizeMode(1, QHeaderView::Stretch);

    auto *name = named(new QLineEdit(scores.playerName()), "playerName");
    name->setMaxLength(longestPlayerName);
    addButton(tr("Close"), QDialogButtonBox::RejectRole);
    m_watch = addButton(tr("&Watch Replay"), QDialogButtonBox::ActionRole);
    m_watch->setAutoDefault(false);

    auto *form = new QFormLayout(&card());
    form->addRow(title);
    form->addRow(tr("Starting &speed:"), m_speed);
    form->setRowVisible(m_speed, ranking == Ranking::Points);
    form->addRow(m_table);
    form->addRow(tr("Your &name:"), name);

    resize(QSize(units(*this, 52), units(*this, 40)).boundedTo(screen()->availableSize() * 0.9));

    connect(m_speed, &QComboBox::currentIndexChanged, this, &ScoresDialog::fill);
    connect(m_watch, &QPushButton::clicked, this, &ScoresDialog::watch);
    connect(m_table, &QTreeWidget::itemActivated, this, &ScoresDialog::watch);
    connect(this, &QDialog::finished, this, [this, name] {
        if (const QString text = name->text().trimmed();
            !text.isEmpty() && text != m_scores.playerName())
            m_scores.setPlayerName(text);
    });
    fill();
    m_table->setFocus();
}

void ScoresDialog::fill()
{
    const QLocale locale;
    m_shown = m_scores.table(
        m_key,
        m_speed->currentIndex() > 0 ? std::optional(m_speed->currentData().toInt()) : std::nullopt,
        m_ranking);
    m_table->clear();
    for (const Score &score : std::as_const(m_shown)) {
        new QTreeWidgetItem(
            m_table,
            {locale.toString(m_table->topLevelItemCount() + 1),
             score.name.isEmpty() ? tr("Player") : score.name, locale.toString(score.moves()),
             locale.toString(score.score), locale.toString(score.beans), clockText(score.timeMs),
             RuleText::speed(score.startingSpeed),
             locale.toString(score.date.toLocalTime().date(), QLocale::ShortFormat)});
    }
    if (m_shown.isEmpty())
        new QTreeWidgetItem(m_table, {QString(), tr("No scores yet")});
    m_table->setCurrentItem(m_table->topLevelItem(0));
    m_watch->setEnabled(!m_shown.isEmpty());
}

void ScoresDialog::watch()
{
    const QString replay = m_shown.value(m_table->currentIndex().row()).replay;
    if (replay.isEmpty())
        return;
    accept();
    emit watchWanted(LevelSource::file(m_scores.replayFolder() + u'/' + replay));
}

} // namespace beansnake

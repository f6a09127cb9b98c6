#include "app/pages/versus/MatchPanel.h"

#include "app/pages/kit/Labels.h"
#include "app/pages/kit/PageLook.h"
#include "app/pages/kit/Paper.h"
#include "app/pages/versus/MatchText.h"
#include "app/pages/versus/SnakeSample.h"
#include "core/formats/BuiltinLevels.h"
#include "core/ui/Forms.h"

#include <QGridLayout>
#include <QLabel>

namespace beansnake {

MatchPanel::MatchPanel(const Appearance &appearance, qsizetype snakes)
    : m_layout(layOutAsPanel(*this))
    , m_title(newPageLabel(TextRole::Title, "title"))
    , m_subtitle(newPageLabel(TextRole::Origin, "subtitle"))
    , m_note(newPageLabel(TextRole::Note, "note"))
{
    for (QLabel *label : {m_subtitle, m_title, m_note})
        label->setIndent(6);
    m_layout->addWidget(m_subtitle);
    m_layout->addWidget(m_title);
    m_layout->addSpacing(6);
    while (m_rows.size() < snakes)
        addRow(appearance);
    m_note->setAlignment(Qt::AlignTop);
    m_note->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    m_layout->addSpacing(4);
    m_layout->addWidget(m_note, 100);
    m_layout->addStretch(1);
}

void MatchPanel::addButtons(std::initializer_list<QWidget *> row)
{
    auto *buttons = new QHBoxLayout;
    for (QWidget *button : row)
        buttons->addWidget(button, 1);
    m_layout->addLayout(buttons);
}

void MatchPanel::resizeEvent(QResizeEvent * /*event*/)
{
    constexpr qreal heightOfARow = 6.3;
    m_note->setVisible(height()
                       > units(*this, 14 + heightOfARow * static_cast<int>(m_rows.size())));
}

void MatchPanel::addRow(const Appearance &appearance)
{
    const Row row{new SnakeSample(appearance, static_cast<int>(m_rows.size())),
                  newPageLabel(TextRole::Headline, "name"), newPageLabel(TextRole::Note),
                  newPageLabel(TextRole::Pips, "rounds"), newPageLabel(TextRole::Note, "beans")};
    auto *frame = named(new Paper, "tally");
    auto *grid = new QGridLayout(frame);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(0);

    auto *top = new QHBoxLayout;
    top->setSpacing(10);
    top->addWidget(row.sample);
    top->addWidget(row.name, 1);
    grid->addLayout(top, 0, 0, 1, 2);
    grid->addWidget(row.player, 1, 0, 1, 2);
    grid->addWidget(row.beans, 2, 0);
    grid->addWidget(row.rounds, 1, 1, 2, 1, Qt::AlignRight | Qt::AlignBottom);
    grid->setColumnStretch(0, 1);
    for (QLabel *label : {row.name, row.player, row.rounds, row.beans})
        label->setWordWrap(false);
    m_layout->addWidget(frame);
    m_rows.append(row);
}

void MatchPanel::showMatch(const Match &match, int round, const MatchText &text,
                           const QString &note)
{
    setShortened(m_title,
                 match.level.name.isEmpty() ? tr("Versus") : translatedLevelText(match.level.name));
    m_subtitle->setText(tr("Round %1 · first to %2 wins").arg(round + 1).arg(roundsToWin));
    for (int snake = 0; snake < m_rows.size(); ++snake) {
        const Row &row = m_rows[snake];
        row.name->ensurePolished();
        row.name->setText(row.name->fontMetrics().elidedText(
            text.nameOf(match, snake), Qt::ElideRight,
            units(*this, panelWidth - 2.5) - row.sample->width() - 10));
        row.player->setText(text.seat(match.players, snake));
        row.rounds->setText(QString(match.roundsWon(snake), u'●').leftJustified(roundsToWin, u'○'));
        row.rounds->setAccessibleName(tr("Rounds won: %1").arg(match.roundsWon(snake)));
    }
    m_note->setText(note);
}

void MatchPanel::showBeans(const Game &game)
{
    for (const Snake &snake : game.snakes()) {
        const QString beans = tr("%Ln bean(s)", nullptr, snake.eaten);
        m_rows[snake.index].beans->setText(snake.isAlive() ? beans : tr("%1 · out").arg(beans));
        m_rows[snake.index].sample->setEnabled(snake.isAlive());
    }
}

} // namespace beansnake

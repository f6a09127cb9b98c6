#include "app/pages/common/MatchPanel.h"

#include "app/pages/common/MatchText.h"
#include "app/pages/common/PlayStyle.h"
#include "app/pages/common/SnakeSample.h"
#include "core/formats/BuiltinLevels.h"

#include <QGridLayout>
#include <QLabel>

namespace beansnake {

MatchPanel::MatchPanel(const Appearance &appearance, qsizetype snakes)
    : m_layout(layOutAsPanel(*this))
    , m_title(newPageLabel("title", "title"))
    , m_subtitle(newPageLabel("dim", "subtitle"))
    , m_note(newPageLabel("dim", "note"))
{
    m_layout->addWidget(m_title);
    m_layout->addWidget(m_subtitle);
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
    addButtonRow(*m_layout, row);
}

void MatchPanel::resizeEvent(QResizeEvent * /*event*/)
{
    constexpr int heightOfARow = 90;
    m_note->setVisible(height() > 210 + heightOfARow * m_rows.size());
}

void MatchPanel::addRow(const Appearance &appearance)
{
    const Row row{new SnakeSample(appearance, static_cast<int>(m_rows.size())),
                  newPageLabel("headline"), newPageLabel("plain"), newPageLabel("pips", "rounds"),
                  newPageLabel("plain", "beans")};
    auto *frame = new QFrame;
    frame->setObjectName("tally");
    auto *grid = new QGridLayout(frame);
    grid->setContentsMargins(8, 6, 10, 6);
    grid->setVerticalSpacing(2);
    grid->setSizeConstraint(QLayout::SetMinimumSize);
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

void MatchPanel::showMatch(const Match &match, int round, const KeyMap &keys, const QString &note)
{
    setShortened(m_title,
                 match.level.name.isEmpty() ? tr("Versus") : translatedLevelText(match.level.name));
    m_subtitle->setText(tr("Round %1 · first to %2 wins").arg(round + 1).arg(roundsToWin));
    for (int snake = 0; snake < m_rows.size(); ++snake) {
        const Row &row = m_rows[snake];
        row.name->setText(MatchText::snakeName(snake));
        row.player->setText(MatchText::player(match.players[snake], keys));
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

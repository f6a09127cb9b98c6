#include "app/pages/common/MatchPanel.h"

#include "app/pages/common/MatchText.h"
#include "app/pages/common/PlayStyle.h"
#include "app/pages/common/SnakeSample.h"
#include "core/formats/BuiltinLevels.h"
#include "core/ui/Retranslator.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace beansnake {

using Phase = GameModel::Phase;

MatchPanel::MatchPanel(const Settings &settings, const Match &match, bool isReplay)
    : m_settings(settings)
    , m_match(match)
    , m_isReplay(isReplay)
    , m_title(newPageLabel("title", "title"))
    , m_subtitle(newPageLabel("dim", "subtitle"))
    , m_note(newPageLabel("dim", "note"))
    , m_first(newButton(isReplay ? "previousRound" : "pause",
                        isReplay ? PlayRequest::PreviousRound : PlayRequest::PauseOrResume))
    , m_second(newButton("nextRound", PlayRequest::NextRound))
    , m_leave(newButton("leave", PlayRequest::Leave))
{
    QVBoxLayout *layout = layOutAsPanel(*this);
    layout->addWidget(m_title);
    layout->addWidget(m_subtitle);
    layout->addSpacing(6);
    while (m_rows.size() < match.players.size())
        addRow(*layout);
    m_note->setAlignment(Qt::AlignTop);
    m_note->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    layout->addSpacing(4);
    layout->addWidget(m_note, 100);
    layout->addStretch(1);
    addButtonRow(*layout, {m_first, m_second});
    layout->addWidget(m_leave);
    (new Retranslator(this))->add([this] { showTexts(); });
    connect(&settings, &Settings::controlsChanged, this, &MatchPanel::showTexts);
}

void MatchPanel::showRound(int round, const GameModel &model)
{
    m_round = round;
    m_model = &model;
    connect(&model, &GameModel::stepped, this, &MatchPanel::showBeans);
    connect(&model, &GameModel::phaseChanged, this, &MatchPanel::showTexts);
    showTexts();
}

void MatchPanel::resizeEvent(QResizeEvent * /*event*/)
{
    constexpr int heightOfARow = 90;
    m_note->setVisible(height() > 210 + heightOfARow * m_rows.size());
}

void MatchPanel::addRow(QVBoxLayout &layout)
{
    const Row row{new SnakeSample(m_settings.appearance(), static_cast<int>(m_rows.size())),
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
    layout.addWidget(frame);
    m_rows.append(row);
}

QPushButton *MatchPanel::newButton(const char *name, PlayRequest request)
{
    QPushButton *button = newPageButton(name);
    connect(button, &QPushButton::clicked, this, [this, request] { emit requested(request); });
    return button;
}

void MatchPanel::showTexts()
{
    if (m_model == nullptr)
        return;
    const Phase phase = m_model->phase();
    // A replay gives no result away before it is reached.
    Match soFar = m_match;
    soFar.rounds = m_match.rounds.mid(0, m_round + (phase == Phase::Finished ? 1 : 0));

    setShortened(m_title, m_match.level.name.isEmpty() ? tr("Versus")
                                                       : translatedLevelText(m_match.level.name));
    m_subtitle->setText(tr("Round %1 · first to %2 wins").arg(m_round + 1).arg(roundsToWin));
    for (int snake = 0; snake < m_rows.size(); ++snake) {
        const Row &row = m_rows[snake];
        row.name->setText(MatchText::snakeName(snake));
        row.player->setText(
            MatchText::player(m_match.players[snake], m_settings.preferences().keys));
        row.rounds->setText(QString(soFar.roundsWon(snake), u'●').leftJustified(roundsToWin, u'○'));
        row.rounds->setAccessibleName(tr("Rounds won: %1").arg(soFar.roundsWon(snake)));
    }
    if (m_isReplay) {
        m_note->setText(phase == Phase::Finished ? MatchText::roundOutcome(m_model->game())
                                                 : QString());
        m_first->setText(tr("Previous"));
        m_first->setEnabled(m_round > 0);
        m_second->setText(tr("Next"));
        m_second->setEnabled(m_round + 1 < m_match.rounds.size());
    } else {
        m_note->setText(tr("Heads that meet both crash, and a crashed snake leaves the board."));
        m_first->setText(phase == Phase::Paused ? tr("Resume") : tr("Pause"));
        m_first->setEnabled(phase != Phase::Ready && phase != Phase::Finished);
        m_second->hide();
    }
    m_leave->setText(m_isReplay ? tr("Back (Esc)") : tr("Leave the match"));
    showBeans();
}

void MatchPanel::showBeans()
{
    for (const Snake &snake : m_model->game().snakes()) {
        const QString beans = tr("%Ln bean(s)", nullptr, snake.eaten);
        m_rows[snake.index].beans->setText(snake.isAlive() ? beans : tr("%1 · out").arg(beans));
        m_rows[snake.index].sample->setEnabled(snake.isAlive());
    }
}

} // namespace beansnake

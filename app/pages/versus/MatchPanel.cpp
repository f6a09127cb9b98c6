#include "app/pages/versus/MatchPanel.h"

#include "app/pages/kit/ClockText.h"
#include "app/pages/kit/Labels.h"
#include "app/pages/kit/Paper.h"
#include "app/pages/kit/ShortLabel.h"
#include "app/pages/versus/SnakeSample.h"
#include "core/art/VersusFigures.h"
#include "core/formats/BuiltinLevels.h"
#include "core/ui/Forms.h"
#include "core/ui/Retranslator.h"

#include <QBoxLayout>
#include <QLabel>

namespace beansnake {

namespace {

/// Until the time is up or the last walls close, rounded up to a second.
qint64 timeLeftMs(const Game &game)
{
    qint64 leftMs = 0;
    while (game.timeMs() + leftMs < game.mode().limitMs && !game.openArea(leftMs).isEmpty())
        leftMs += 1'000;
    return leftMs;
}

} // namespace

MatchPanel::MatchPanel(const Appearance &appearance, const Match &match)
    : m_layout(layOutAsPanel(*this))
    , m_title(new ShortLabel(TextRole::Title, "title",
                             [this] { return units(*this, panelWidth - (m_hasClock ? 5.5 : 1)); }))
    , m_subtitle(newPageLabel(TextRole::Origin, "subtitle"))
    , m_clock(newLineLabel(TextRole::Title, "clock"))
    , m_hasClock(rowOf(match.rules.mode).isParty)
{
    m_subtitle->setIndent(6);
    m_title->setIndent(6);
    auto *heading = new QHBoxLayout;
    heading->addWidget(m_title, 1);
    heading->addWidget(m_clock);
    heading->addSpacing(6);
    m_layout->addWidget(m_subtitle);
    m_layout->addLayout(heading);
    m_layout->addSpacing(4);
    while (m_rows.size() < match.players.size())
        addRow(appearance, match);
    if (match.rules.hasPickups) {
        m_legend = newLegend();
        m_layout->addWidget(m_legend);
    }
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
    constexpr qreal heightOfARow = 5.4;
    if (m_legend != nullptr)
        m_legend->setVisible(height()
                             > units(*this, 17.5 + heightOfARow * static_cast<int>(m_rows.size())));
}

void MatchPanel::addRow(const Appearance &appearance, const Match &match)
{
    auto *sample = new SnakeSample(appearance, match.players, static_cast<int>(m_rows.size()));
    const auto room = [this, sample] {
        return units(*this, panelWidth - 7.3) - sample->width() - 12;
    };
    const Row row{sample, new ShortLabel(TextRole::Headline, "name", room),
                  newLineLabel(TextRole::Note), newLineLabel(TextRole::Value, "figure"),
                  newLineLabel(TextRole::Origin, "points")};
    const Symbol symbol = rowOf(match.rules.mode).isLengthLife ? Symbol::Length : Symbol::Bean;
    auto *top = new QHBoxLayout;
    top->setSpacing(6);
    top->addWidget(row.sample);
    top->addWidget(row.name, 1);
    top->addWidget(new Drawing({1.2, 1.2}, [symbol](QPainter &painter, const Theme &theme) {
        painter.scale(0.9, 0.9);
        paintSymbol(painter, theme, symbol, theme.dimText);
    }));
    top->addWidget(row.figure);
    auto *bottom = new QHBoxLayout;
    bottom->addWidget(row.control, 1);
    bottom->addWidget(row.points);
    auto *frame = named(new Paper, "tally");
    auto *column = new QVBoxLayout(frame);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(top);
    column->addLayout(bottom);
    for (QLabel *label : std::array<QLabel *, 2>{row.name, row.control})
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_layout->addWidget(frame);
    m_rows.append(row);
}

QWidget *MatchPanel::newLegend()
{
    auto *legend = new QWidget;
    auto *grid = new QGridLayout(legend);
    grid->setContentsMargins(8, 8, 0, 0);
    grid->setVerticalSpacing(3);
    for (int row = 0; row < std::ssize(pickupKeywords); ++row) {
        const auto pickup = static_cast<Pickup>(row);
        QLabel *effect = newPageLabel(TextRole::Note);
        (new Retranslator(effect))->add([=] { effect->setText(MatchText::effectOf(pickup)); });
        grid->addWidget(new Drawing({1.7, 1.7},
                                    [pickup](QPainter &painter, const Theme &theme) {
                                        paintPickup(painter, theme, pickup);
                                    }),
                        row, 0);
        grid->addWidget(effect, row, 1);
    }
    return legend;
}

void MatchPanel::showMatch(const Match &match, int round, const MatchText &text)
{
    const QString &name = match.arenaOf(round).name;
    m_title->setWhole(name.isEmpty() ? tr("Versus") : translatedLevelText(name));
    m_subtitle->setText(MatchText::round(match, round));
    const QList<Tally> totals = match.totals();
    for (int snake = 0; snake < m_rows.size(); ++snake) {
        const Row &row = m_rows[snake];
        row.name->setWhole(MatchText::nameOf(match, snake));
        row.control->setText(text.control(match.players[snake]));
        QString points = tr("%Ln point(s)", nullptr, totals[snake].points);
        if (!match.length)
            points = QString(match.roundsWon(snake), u'●').leftJustified(roundsToWin, u'○');
        else if (round < match.rounds.size())
            points += QString(" (+%L1)").arg(match.rounds[round].tallies[snake].points);
        row.points->setText(points);
        row.points->setAccessibleDescription(tr("Rounds won: %1").arg(match.roundsWon(snake)));
    }
}

void MatchPanel::showGame(const Game &game)
{
    m_clock->setText(game.mode().isParty ? clockText(timeLeftMs(game)) : QString());
    for (const Snake &snake : game.snakes()) {
        const Row &row = m_rows[snake.index];
        const int length = snake.isAlive() ? snake.length() : 0;
        row.figure->setText(QLocale().toString(game.mode().isLengthLife ? length : snake.eaten));
        row.figure->setAccessibleName(
            game.mode().isLengthLife ? QString() : tr("%Ln bean(s)", nullptr, snake.eaten));
        row.sample->setEnabled(snake.isAlive());
    }
}

} // namespace beansnake

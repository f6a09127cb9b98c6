#include "app/pages/versus/PodiumPage.h"

#include "app/audio/SoundPlayer.h"
#include "app/board/BoardView.h"
#include "app/pages/kit/Labels.h"
#include "app/pages/kit/PageButton.h"
#include "app/pages/kit/Paper.h"
#include "app/pages/kit/ShortLabel.h"
#include "app/pages/versus/MatchReplayPage.h"
#include "app/pages/versus/MatchText.h"
#include "app/pages/versus/Podium.h"
#include "core/ui/Forms.h"
#include "core/ui/Retranslator.h"

#include <QKeyEvent>
#include <QLabel>

namespace beansnake {

namespace {

// In steps.
constexpr int clipBefore = 18;
constexpr int clipAfter = 5;

QGridLayout *layOutAsTable(QWidget &paper)
{
    auto *grid = new QGridLayout(&paper);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(12);
    grid->setVerticalSpacing(0);
    return grid;
}

} // namespace

PodiumPage::PodiumPage(const Settings &settings, SoundPlayer &sounds, Match match,
                       const Evening &evening)
    : Page(settings.appearance())
    , m_match(std::move(match))
    , m_moment(m_match.decidingMoment())
    , m_clip(std::make_shared<ReplaySession>(Playback(m_match.rounds[m_moment.round].replay)))
    , m_board(new BoardView(settings.appearance()))
    , m_texts(new Retranslator(this))
{
    constexpr int timeToLookMs = 1'400;
    offer(PageAction::NewMatch, [this] { emit rematchWanted(); });
    offer(PageAction::Leave, [this] { emit setupWanted(); });
    offer(PageAction::Home, [this] { emit homeWanted(); });
    offer(PageAction::WatchReplay, [this, &settings, &sounds] {
        emit opened(new MatchReplayPage(settings, sounds, m_match));
    });

    auto *headline = new ShortLabel(TextRole::Title, "headline");
    auto *caption = new ShortLabel(TextRole::Origin, "moment");
    for (QLabel *label : {headline, caption})
        label->setAlignment(Qt::AlignCenter);
    m_texts->add([this, headline, caption] {
        headline->setWhole(MatchText::matchOutcome(m_match));
        caption->setWhole(tr("The deciding moment, in round %L1").arg(m_moment.round + 1));
        m_board->setPlayers(MatchText::namedPlayers(m_match));
    });
    auto *clip = new QVBoxLayout;
    clip->setSpacing(0);
    clip->addStretch();
    clip->addWidget(caption);
    clip->addWidget(m_board, 100);
    clip->addStretch();
    auto *grid = new QGridLayout(this);
    grid->addWidget(headline, 0, 0, 1, 2);
    grid->addWidget(new Podium(m_match), 1, 0);
    grid->addLayout(clip, 1, 1);
    grid->addWidget(newFigures(), 2, 0);
    grid->addWidget(newTally(evening), 2, 1);
    grid->addLayout(newFooter(), 3, 0, 1, 2);
    grid->setRowStretch(1, 1);
    grid->setColumnStretch(0, 6);
    grid->setColumnStretch(1, 5);
    m_board->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    followUnit(*headline, [this, grid] {
        grid->setContentsMargins(units(*this, 1.5), units(*this, 0.6), units(*this, 1.5),
                                 units(*this, 0.7));
        m_board->setMaximumHeight(units(*this, 24));
        grid->setHorizontalSpacing(units(*this));
        grid->setVerticalSpacing(units(*this, 0.3));
    });

    GameModel &model = m_clip->model();
    m_board->setModel({m_clip, &model});
    connect(&look(), &PageLook::backdropChanged, m_board, &BoardView::setBackdrop);
    m_untilClip.setSingleShot(true);
    m_untilClip.setInterval(timeToLookMs);
    connect(&m_untilClip, &QTimer::timeout, this, &PodiumPage::playClip);
    connect(&model, &GameModel::stepped, this, [this, &model] {
        if (model.game().steps() < std::min(m_moment.step + clipAfter, m_clip->replay().steps()))
            return;
        model.pause();
        m_untilClip.start();
    });
    sounds.play(Sound::Fanfare);
}

void PodiumPage::showEvent(QShowEvent * /*event*/)
{
    playClip();
}

void PodiumPage::hideEvent(QHideEvent * /*event*/)
{
    m_untilClip.stop();
    m_clip->model().pause();
}

void PodiumPage::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape)
        perform(PageAction::Leave);
    else
        Page::keyPressEvent(event);
}

void PodiumPage::playClip()
{
    m_clip->seek(std::max(0, m_moment.step - clipBefore));
    m_clip->model().resume();
}

QWidget *PodiumPage::newFigures()
{
    constexpr std::array figures{std::pair(&Tally::roundsWon, QT_TR_NOOP("Most rounds won")),
                                 std::pair(&Tally::eaten, QT_TR_NOOP("Most beans")),
                                 std::pair(&Tally::takedowns, QT_TR_NOOP("Most rivals cut off")),
                                 std::pair(&Tally::crashes, QT_TR_NOOP("Most crashes"))};
    auto *paper = named(new Paper, "figures");
    QGridLayout *grid = layOutAsTable(*paper);
    grid->setColumnStretch(1, 1);
    const QList<Tally> totals = m_match.totals();
    for (const auto &entry : figures) {
        const int most = std::ranges::max(totals, {}, entry.first).*entry.first;
        if (most == 0)
            continue;
        auto *who = new ShortLabel(TextRole::Caption);
        const std::array<QLabel *, 3> labels{newLineLabel(TextRole::Note), who,
                                             newLineLabel(TextRole::Caption)};
        m_texts->add([this, labels, who, entry, totals, most] {
            QStringList names;
            for (int snake = 0; snake < totals.size(); ++snake) {
                if (totals[snake].*entry.first == most)
                    names.append(MatchText::nameOf(m_match, snake));
            }
            labels[0]->setText(tr(entry.second));
            who->setWhole(names.join(" · "));
            labels[2]->setText(QLocale().toString(most));
        });
        for (int row = grid->rowCount(), column = 0; QLabel * label : labels)
            grid->addWidget(label, row, column++);
        labels[2]->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    }
    return paper;
}

QWidget *PodiumPage::newTally(const Evening &evening)
{
    constexpr int mostNames = 6;
    auto *paper = named(new Paper, "evening");
    QGridLayout *grid = layOutAsTable(*paper);
    auto *heading = new ShortLabel(TextRole::Note);
    m_texts->add([heading] { heading->setWhole(tr("Matches won this evening")); });
    grid->addWidget(heading, 0, 0, 1, 4);
    for (int place = 0; const auto &[name, wins] : evening.tally().mid(0, mostNames)) {
        QLabel *count = newLineLabel(TextRole::Value, "wins");
        auto *who = new ShortLabel(TextRole::Caption, "winner");
        count->setText(QLocale().toString(wins));
        who->setWhole(name);
        grid->addWidget(count, 1 + place / 2, place % 2 * 2);
        grid->addWidget(who, 1 + place / 2, place % 2 * 2 + 1);
        grid->setColumnStretch(place++ % 2 * 2 + 1, 1);
    }
    return paper;
}

QLayout *PodiumPage::newFooter()
{
    auto *row = new QHBoxLayout;
    const auto add = [&](PageButton *button, PageAction action, const char *text) {
        button->setFocusPolicy(Qt::StrongFocus);
        m_texts->add([button, text] { button->setText(tr(text)); });
        connect(button, &QPushButton::clicked, this, [this, action] { perform(action); });
        row->addWidget(button);
        return button;
    };
    add(new PageButton("home"), PageAction::Home, QT_TR_NOOP("Home"));
    add(new PageButton("setUp"), PageAction::Leave, QT_TR_NOOP("Back"));
    add(new PageButton("replay"), PageAction::WatchReplay, QT_TR_NOOP("Replay"));
    row->addStretch();
    setFocusProxy(add(new PageButton("rematch", PageButton::Kind::Primary, Symbol::Play),
                      PageAction::NewMatch, QT_TR_NOOP("Rematch")));
    return row;
}

} // namespace beansnake

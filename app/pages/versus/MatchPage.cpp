#include "app/pages/versus/MatchPage.h"

#include "app/pages/common/Cards.h"
#include "app/pages/common/MatchPanel.h"
#include "app/pages/common/MatchText.h"
#include "app/pages/replay/MatchReplayPage.h"
#include "core/ui/Messages.h"

#include <QLayout>
#include <QPushButton>
#include <QRandomGenerator>

namespace beansnake {

using Phase = GameModel::Phase;

MatchPage::MatchPage(const Settings &settings, SoundPlayer &sounds, LevelChoice arena, Match match,
                     const QString &playerName, std::uint64_t seed)
    : BoardPage(settings, sounds, maxSnakes)
    , m_arena(std::move(arena))
    , m_match(std::move(match))
    , m_text(keys(), playerName)
    , m_seeds(seed)
    , m_panel(new MatchPanel(settings.appearance(), m_match.players.size()))
{
    layout()->addWidget(m_panel);
    offer(PageAction::Leave, [this] { emit left(); });
    offer(PageAction::Home, [this] { emit homeWanted(); });
    offer(PageAction::NewMatch, [this] {
        m_match.rounds.clear();
        setUpRound();
    });
    offer(PageAction::NextRound, [this] {
        setUpRound();
        model().startAfterCountdown();
    });
    offer(
        PageAction::WatchReplay,
        [this, &settings, &sounds] { emit opened(new MatchReplayPage(settings, sounds, m_match)); },
        [this] { return m_match.isOver(); });
    m_panel->addButtons(
        {newPauseButton(),
         newButton("leave", PageAction::Leave, Symbol::Leave, [] { return tr("Leave"); }),
         newMenuButton()});
    connect(this, &Page::changed, m_panel, [this] {
        m_panel->showMatch(m_match, m_round, m_text,
                           tr("Heads that meet both crash, and a crashed snake leaves the board."));
        m_panel->showBeans(model().game());
    });
    setUpRound();
}

MatchPage *MatchPage::newPlayTest(const Settings &settings, SoundPlayer &sounds,
                                  const LevelChoice &arena)
{
    QList<Player> players(
        std::min<qsizetype>(maxSnakes, arena.level.map.cellsWhere(isStart).size()), Player::Normal);
    players.first() = Player::Arrows;
    auto *page = new MatchPage(settings, sounds, arena, arena.match(players, {}), {},
                               QRandomGenerator::global()->generate64());
    page->m_isPlayTest = true;
    for (const PageAction action : {PageAction::Home, PageAction::WatchReplay})
        page->offer(action, {});
    page->offer(PageAction::Restart, [page] { page->perform(PageAction::NewMatch); });
    return page;
}

bool MatchPage::mayLeave()
{
    return m_match.isOver()
           || confirm(window(), tr("Leave the match?"),
                      tr("It is not over, and cannot be taken up again."), tr("&Leave"));
}

std::optional<Card> MatchPage::currentCard() const
{
    if (isMenuOpen())
        return MatchText::menu();
    switch (model().phase()) {
    case Phase::Ready:
        return m_text.ready(m_match);
    case Phase::Countdown:
        return MatchText::countdown(m_match, model().countdown());
    case Phase::Paused:
        return Cards(keys()).paused();
    case Phase::Finished:
        return m_text.result(m_match, model().game());
    case Phase::Running:
        break;
    }
    return session().isLeftToComputers() ? std::optional(MatchText::hurried()) : std::nullopt;
}

void MatchPage::press(KeyAction action)
{
    const Phase phase = model().phase();
    const bool goesOn = action.key == GameKey::Enter || action.key == GameKey::PauseOrRetry;
    if (action.key == GameKey::Escape && m_isPlayTest)
        perform(PageAction::Leave);
    else if (goesOn && phase == Phase::Ready && !isMenuOpen())
        model().startAfterCountdown();
    else
        BoardPage::press(goesOn && phase == Phase::Finished ? KeyAction{GameKey::Enter} : action);
}

std::optional<int> MatchPage::seatOf(int keySet) const
{
    const qsizetype index = m_match.players.indexOf(static_cast<Player>(keySet));
    return index < 0 ? std::nullopt : std::optional(static_cast<int>(index));
}

std::optional<int> MatchPage::keySetOf(int pad) const
{
    QList<Player> people = m_match.players;
    people.removeIf(std::not_fn(isPerson));
    // Someone must be able to start a match of computers, and to leave it.
    if (people.isEmpty())
        return 0;
    return pad < people.size() ? std::optional(static_cast<int>(people[pad])) : std::nullopt;
}

void MatchPage::setUpRound()
{
    m_round = static_cast<int>(m_match.rounds.size());
    const auto round = std::make_shared<Session>(m_match.level, m_seeds.next(), m_match.players,
                                                 m_match.nextLineup());
    // Before the panel and the card hear of it.
    connect(&round->model(), &GameModel::phaseChanged, this, [this](Phase phase) {
        if (phase != Phase::Finished)
            return;
        m_match.rounds.append({session().replay(), model().game().winner()});
        if (m_match.isOver())
            emit matchEnded(m_match);
    });
    connect(&round->model(), &GameModel::stepped, this, [this](const Step &step) {
        m_panel->showBeans(model().game());
        if (std::ranges::any_of(step.snakes, &SnakeStep::crashed))
            showCard();
    });
    showSession(round);
}

} // namespace beansnake

#include "app/pages/versus/MatchPage.h"

#include "app/board/BoardView.h"
#include "app/pages/play/Cards.h"
#include "app/pages/play/PanelButtons.h"
#include "app/pages/versus/MatchPanel.h"
#include "app/pages/versus/MatchText.h"
#include "app/pages/versus/PodiumPage.h"
#include "core/ui/Messages.h"

#include <QLayout>
#include <QPushButton>
#include <QRandomGenerator>

namespace beansnake {

using Phase = GameModel::Phase;

MatchPage::MatchPage(const Settings &settings, SoundPlayer &sounds,
                     std::optional<LevelChoice> arena, std::shared_ptr<MatchPlay> play,
                     std::shared_ptr<Evening> evening)
    : BoardPage(settings, sounds, maxSnakes)
    , m_arena(std::move(arena))
    , m_play(std::move(play))
    , m_evening(std::move(evening))
    , m_text(keys())
    , m_panel(new MatchPanel(settings.appearance(), match()))
{
    layout()->addWidget(m_panel);
    offer(PageAction::Leave, [this] { emit left(); });
    offer(PageAction::Share, [this] { emit shareWanted(); });
    offer(PageAction::Home, [this] { emit homeWanted(); });
    offer(PageAction::NewMatch, [this] { m_play->beginAgain(); });
    offer(PageAction::NextRound, [this] { m_play->playNextRound(); });
    offer(
        PageAction::ShowPodium, [this] { showPodium(); }, [this] { return match().isOver(); });
    m_panel->addButtons({newPauseButton(*this),
                         newActionButton(*this, "leave", PageAction::Leave, Symbol::Leave,
                                         [] { return tr("Leave"); }),
                         newActionButton(*this, "menu", PageAction::Menu, Symbol::Menu,
                                         [] { return tr("Menu"); })});
    connect(this, &Page::changed, m_panel, [this] {
        m_panel->showMatch(match(), m_play->round(), m_text);
        m_panel->showGame(model().game());
        board().setPlayers(MatchText::namedPlayers(match()));
    });
    connect(m_play.get(), &MatchPlay::ended, this, [this] { m_evening->add(match()); });
    connect(m_play.get(), &MatchPlay::sessionChanged, this, &MatchPage::showRound);
    showRound();
}

MatchPage *MatchPage::newPlayTest(const Settings &settings, SoundPlayer &sounds,
                                  const LevelChoice &arena)
{
    QList<Player> players(
        std::min<qsizetype>(maxSnakes, arena.level.map.cellsWhere(isStart).size()), Skill::Normal);
    players.first() = KeySet::Arrows;
    VersusSetup setup = settings.versusSetup();
    setup.rules.hasPickups = setup.rules.hasPickups && rowOf(setup.rules.mode).isParty;
    const Match match{{arena.arena()}, players, setup.rules, mostRounds};
    auto *page =
        new MatchPage(settings, sounds, arena,
                      std::make_shared<MatchPlay>(match, QRandomGenerator::global()->generate64()),
                      std::make_shared<Evening>());
    page->m_isPlayTest = true;
    for (const PageAction action : {PageAction::Home, PageAction::ShowPodium, PageAction::Share})
        page->offer(action, {});
    page->offer(PageAction::Restart, [page] { page->perform(PageAction::NewMatch); });
    return page;
}

std::optional<LevelChoice> MatchPage::level() const
{
    return m_arena ? m_arena : LevelChoice{match().arenaOf(m_play->round())};
}

std::optional<Playback> MatchPage::run() const
{
    return match().rounds.isEmpty() ? std::optional<Playback>()
                                    : Playback(match().rounds.last().replay);
}

bool MatchPage::mayLeave()
{
    return match().isOver()
           || confirm(window(), tr("Leave the match?"),
                      tr("It is not over, and cannot be taken up again."), tr("&Leave"));
}

std::optional<Card> MatchPage::currentCard() const
{
    if (isMenuOpen())
        return MatchText::menu();
    switch (model().phase()) {
    case Phase::Ready:
        return m_text.ready(match());
    case Phase::Countdown:
        return MatchText::countdown(match(), model().countdown());
    case Phase::Paused:
        return Cards(keys()).paused();
    case Phase::Finished:
        return MatchText::result(match(), model().game(), m_news.value(0));
    case Phase::Running:
        break;
    }
    if (m_play->isLeftToComputers()) {
        Card card = MatchText::hurried();
        card.title = m_news.value(0, card.title);
        return card;
    }
    return m_news.isEmpty() ? std::nullopt : std::optional(Card{m_news.first(), m_news.value(1)});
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
    const QList<Player> &players = match().players;
    const auto seat =
        std::ranges::find(players, Control(static_cast<KeySet>(keySet)), &Player::control);
    return seat == players.end() ? std::nullopt
                                 : std::optional(static_cast<int>(seat - players.begin()));
}

// A pad that has not joined steers for someone who has none. Failing that it can still pause, so it
// gets keys that are nobody's.
std::optional<int> MatchPage::keySetOf(int pad) const
{
    QList<Player> people = match().players;
    people.removeIf(std::not_fn(&Player::isPerson));
    auto person = std::ranges::find(people, pad, &Player::pad);
    if (person == people.end() && pad < people.size() && !people[pad].pad)
        person = people.begin() + pad;
    return person == people.end() ? maxSnakes : static_cast<int>(std::get<KeySet>(person->control));
}

void MatchPage::showRound()
{
    m_news.clear();
    connect(&m_play->session()->model(), &GameModel::stepped, this, [this](const Step &step) {
        m_panel->showGame(model().game());
        showNews(step);
    });
    showSession(m_play->session());
}

void MatchPage::showNews(const Step &step)
{
    constexpr int newsMs = 3'000;
    const Game &game = model().game();
    const QStringList news = MatchText::news(match(), game, step);
    if (news.isEmpty()
        && (m_news.isEmpty() || game.timeMs() < m_newsUntilMs || model().isHurried()))
        return;
    m_news = news.isEmpty() ? news : (news + m_news).mid(0, 2);
    m_newsUntilMs = game.timeMs() + newsMs;
    showCard();
}

void MatchPage::showPodium()
{
    auto *podium = new PodiumPage(settings(), sounds(), match(), *m_evening);
    connect(podium, &PodiumPage::setupWanted, this, &Page::left);
    connect(podium, &PodiumPage::rematchWanted, this, [this, podium] {
        emit podium->left();
        m_play->beginAgain();
    });
    emit opened(podium);
}

} // namespace beansnake

#include "app/pages/versus/MatchPage.h"

#include "app/pages/play/Cards.h"
#include "app/pages/play/PanelButtons.h"
#include "app/pages/versus/MatchPanel.h"
#include "app/pages/versus/MatchReplayPage.h"
#include "app/pages/versus/MatchText.h"
#include "core/ui/Messages.h"

#include <QLayout>
#include <QPushButton>
#include <QRandomGenerator>

namespace beansnake {

using Phase = GameModel::Phase;

MatchPage::MatchPage(const Settings &settings, SoundPlayer &sounds, LevelChoice arena,
                     std::shared_ptr<MatchPlay> play, const QString &playerName)
    : BoardPage(settings, sounds, maxSnakes)
    , m_arena(std::move(arena))
    , m_play(std::move(play))
    , m_text(keys(), playerName)
    , m_panel(new MatchPanel(settings.appearance(), match().players.size()))
{
    layout()->addWidget(m_panel);
    offer(PageAction::Leave, [this] { emit left(); });
    offer(PageAction::Share, [this] { emit shareWanted(); });
    offer(PageAction::Home, [this] { emit homeWanted(); });
    offer(PageAction::NewMatch, [this] { m_play->beginAgain(); });
    offer(PageAction::NextRound, [this] { m_play->playNextRound(); });
    offer(
        PageAction::WatchReplay,
        [this, &settings, &sounds] { emit opened(new MatchReplayPage(settings, sounds, match())); },
        [this] { return match().isOver(); });
    m_panel->addButtons({newPauseButton(*this),
                         newActionButton(*this, "leave", PageAction::Leave, Symbol::Leave,
                                         [] { return tr("Leave"); }),
                         newActionButton(*this, "menu", PageAction::Menu, Symbol::Menu,
                                         [] { return tr("Menu"); })});
    connect(this, &Page::changed, m_panel, [this] {
        m_panel->showMatch(match(), m_play->round(), m_text,
                           tr("Heads that meet both crash, and a crashed snake leaves the board."));
        m_panel->showBeans(model().game());
    });
    connect(m_play.get(), &MatchPlay::sessionChanged, this, &MatchPage::showRound);
    showRound();
}

MatchPage *MatchPage::newPlayTest(const Settings &settings, SoundPlayer &sounds,
                                  const LevelChoice &arena)
{
    QList<Player> players(
        std::min<qsizetype>(maxSnakes, arena.level.map.cellsWhere(isStart).size()), Skill::Normal);
    players.first() = KeySet::Arrows;
    auto *page =
        new MatchPage(settings, sounds, arena,
                      std::make_shared<MatchPlay>(arena.match(players, {}),
                                                  QRandomGenerator::global()->generate64()),
                      {});
    page->m_isPlayTest = true;
    for (const PageAction action : {PageAction::Home, PageAction::WatchReplay, PageAction::Share})
        page->offer(action, {});
    page->offer(PageAction::Restart, [page] { page->perform(PageAction::NewMatch); });
    return page;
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
        return m_text.result(match(), model().game());
    case Phase::Running:
        break;
    }
    return m_play->isLeftToComputers() ? std::optional(MatchText::hurried()) : std::nullopt;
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
    const qsizetype index = match().players.indexOf(Player(static_cast<KeySet>(keySet)));
    return index < 0 ? std::nullopt : std::optional(static_cast<int>(index));
}

std::optional<int> MatchPage::keySetOf(int pad) const
{
    QList<Player> people = match().players;
    people.removeIf(std::not_fn(isPerson));
    // Someone must be able to start a match of computers, and to leave it.
    if (people.isEmpty())
        return 0;
    return pad < people.size() ? std::optional(static_cast<int>(std::get<KeySet>(people[pad])))
                               : std::nullopt;
}

void MatchPage::showRound()
{
    connect(&m_play->session()->model(), &GameModel::stepped, this, [this](const Step &step) {
        m_panel->showBeans(model().game());
        if (step.has(GameEvent::Kind::Crashed))
            showCard();
    });
    showSession(m_play->session());
}

} // namespace beansnake

#include "app/pages/solo/PlayPage.h"

#include "app/board/BoardView.h"
#include "app/pages/common/Cards.h"
#include "app/pages/common/PlayStyle.h"
#include "app/pages/common/SidePanel.h"

#include <QLayout>
#include <QPushButton>

namespace beansnake {

using Phase = GameModel::Phase;

PlayPage::PlayPage(const Settings &settings, SoundPlayer &sounds)
    : BoardPage(settings, sounds, KeyMap::soloKeySets)
    , m_panel(new SidePanel(settings))
{
    layout()->addWidget(m_panel);
    offer(
        PageAction::Hint, [this] { session().askForHint(); },
        [this] { return session().advisor().canAdvise(); });
    offer(
        PageAction::Undo, [this] { session().undo(); }, [this] { return session().canUndo(); });
    offer(
        PageAction::Autopilot, [this] { session().setPiloted(!session().isPiloted()); },
        [this] { return model().phase() != Phase::Finished; },
        [this] { return session().isPiloted(); });
    offer(PageAction::FastForward, [this] { session().fastForward(); });
    addButtons();
    connect(this, &Page::changed, m_panel, [this] {
        m_panel->setBestScore(standing().bestScore);
        showKeyReminder();
    });
}

std::optional<LevelChoice> PlayPage::level() const
{
    // A quick game's beans are only in the level as played.
    return m_briefing.choice.quickGame ? LevelChoice{session().game().level()} : m_briefing.choice;
}

void PlayPage::setSession(const std::shared_ptr<Session> &session, const Briefing &briefing)
{
    m_briefing = briefing;
    m_isKept = session->model().phase() == Phase::Paused;
    m_panel->setSession(session, briefing);
    connect(&session->model(), &GameModel::phaseChanged, this, [this] { m_isKept = false; });
    showSession(session);

    // From the first move on there is something to undo.
    connect(&model(), &GameModel::stepped, this, [this] {
        if (model().game().moves() == 1) {
            emit changed();
        }
    });
    const auto showAdvice = [this] {
        showRoute();
        setMenuOpen(false);
    };
    connect(&session->advisor(), &Advisor::solutionChanged, this, &PlayPage::showCard);
    connect(&session->advisor(), &Advisor::hintChanged, this, showAdvice);
    connect(session.get(), &Session::pilotChanged, this, showAdvice);
    connect(session.get(), &Session::planChanged, this, &PlayPage::showRoute);
}

void PlayPage::press(KeyAction action)
{
    const GameKey key = action.key;
    if ((key == GameKey::PauseOrRetry && model().phase() == Phase::Finished)
        || (key == GameKey::Restart && !model().isTicking()))
        perform(PageAction::Restart);
    else if (key == GameKey::Faster || key == GameKey::Slower)
        model().setSpeed(model().game().speed() + (key == GameKey::Faster ? 1 : -1));
    else if (key == GameKey::StartingSpeed)
        model().setSpeed(model().game().level().speed);
    else
        BoardPage::press(action);
}

std::optional<Card> PlayPage::currentCard() const
{
    const Cards cards(keys());
    if (isMenuOpen())
        return Cards::menu(model().phase());
    if (auto card = cards.advice(session()))
        return card;

    switch (model().phase()) {
    case Phase::Ready:
        return cards.ready(model(), m_briefing);
    case Phase::Paused:
        return m_isKept ? cards.kept() : cards.paused();
    case Phase::Countdown:
        return Cards::countdown(model().countdown());
    case Phase::Finished:
        return cards.result(session(), m_briefing, standing());
    case Phase::Running:
        break;
    }
    return std::nullopt;
}

void PlayPage::addButtons()
{
    const auto isPiloted = [this] {
        return session().isPiloted() && model().phase() != Phase::Finished;
    };
    const auto advice = [this, isPiloted](const QString &text) {
        return !isPiloted() && can(PageAction::Hint) ? text : QString();
    };
    m_panel->addButtons({
        newButton(
            "hint", PageAction::Hint,
            [this, advice] { return advice(tr("Hint (%1)").arg(keys().name(GameKey::Hint))); }),
        newButton("solution", PageAction::ShowSolution,
                  [advice] { return advice(tr("Solution")); }),
        newButton("fastForward", PageAction::FastForward,
                  [this, isPiloted] {
                      return isPiloted() ? tr("Fast-forward: %1×").arg(session().pilotPace())
                                         : QString();
                  }),
    });
    QPushButton *pause = newPauseButton();
    setRole(pause, "primary");
    m_panel->addButtons(
        {pause, newButton("restart", PageAction::Restart, [] { return tr("Restart"); })});
    m_panel->addButtons({
        newButton("pilot", PageAction::Autopilot,
                  [this, isPiloted] {
                      return isPiloted()
                                 ? tr("Take over")
                                 : tr("Autopilot (%1)").arg(keys().name(GameKey::Autopilot));
                  }),
        newButton("choose", PageAction::ChooseLevel, [] { return tr("Levels"); }),
        newButton("leave", PageAction::Leave, [] { return tr("Back (Esc)"); }),
    });
}

void PlayPage::showKeyReminder()
{
    const QString steering =
        settings().preferences().steersWithTwoKeys
            ? tr("%1 and %2 turn").arg(keys().name(Direction::Left), keys().name(Direction::Right))
            : tr("%1 or %2 steer").arg(keys().setName(0), keys().setName(1));
    if (model().game().speed() == stepByStep)
        m_panel->setKeyReminder(
            steering + u'\n'
                + tr("%1 undoes · %2 restarts")
                      .arg(keys().name(GameKey::Undo), keys().name(GameKey::Restart)),
            false);
    else
        m_panel->setKeyReminder(steering + " · " + tr("%1 pauses").arg(keys().name(GameKey::Pause)),
                                true);
}

void PlayPage::showRoute()
{
    const Game &game = model().game();
    const bool isPiloted = session().isPiloted();
    const Moves moves = isPiloted ? session().plannedMoves() : session().advisor().hintedMoves();
    if (moves.isEmpty())
        board().showRoute({});
    else
        board().showRoute(isPiloted ? Route::toNextBean(game, moves) : Route::of(game, moves));
}

} // namespace beansnake

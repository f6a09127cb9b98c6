#include "app/pages/solo/PlayPage.h"

#include "app/audio/SoundPlayer.h"
#include "app/board/BoardView.h"
#include "app/pages/play/Cards.h"
#include "app/pages/play/PanelButtons.h"
#include "app/pages/solo/Explorer.h"
#include "app/pages/solo/Narrator.h"
#include "app/pages/solo/ResultCard.h"
#include "app/pages/solo/SidePanel.h"

#include <QLayout>
#include <QPushButton>

namespace beansnake {

using Phase = GameModel::Phase;

PlayPage::PlayPage(const Settings &settings, SoundPlayer &sounds)
    : BoardPage(settings, sounds, KeyMap::soloKeySets)
    , m_panel(new SidePanel(settings.appearance()))
    , m_narrator(new Narrator(*this, board(), keys()))
    , m_explorer(new Explorer(board(), *m_narrator, keys(), this))
{
    layout()->addWidget(m_panel);
    offer(
        PageAction::Hint, [this] { session().askForHint(); },
        [this] { return session().canAskForHint(); });
    offer(
        PageAction::Redo,
        [this] {
            m_narrator->addNews({tr("Redone.")});
            session().redo();
        },
        [this] { return session().canRedo(); });
    offer(
        PageAction::Undo, [this] { undo(); },
        [this] { return session().canUndo() || canUndoRestart(); });
    offer(
        PageAction::Autopilot, [this] { session().setPiloted(!session().isPiloted()); },
        [this] { return model().phase() != Phase::Finished; },
        [this] { return session().isPiloted(); });
    offer(PageAction::FastForward, [this] { session().fastForward(); });
    addButtons();
    connect(m_explorer, &Explorer::exploringChanged, this, &PlayPage::showCard);
    connect(this, &Page::changed, m_panel, [this] {
        m_panel->setBestScore(standing().bestScore);
        m_panel->hideDescription(model().phase() == Phase::Ready && Cards::teaches(m_briefing));
        showKeyReminder();
    });
}

std::optional<LevelChoice> PlayPage::level() const
{
    // A quick game's beans are only in the level as played.
    return m_briefing.choice.quickGame || m_briefing.choice.isClassic()
               ? LevelChoice{session().game().level()}
               : m_briefing.choice;
}

void PlayPage::setSession(const std::shared_ptr<SoloSession> &session, const Briefing &briefing)
{
    if (briefing.choice.source != m_briefing.choice.source)
        m_named.clear();
    m_briefing = briefing;
    m_isKept = session->model().phase() == Phase::Paused;
    m_bump.reset();
    m_panel->setGame({session, &session->model()}, session->advisor(), briefing);
    connect(&session->model(), &GameModel::phaseChanged, this, [this] { m_isKept = false; });
    showSession(session, session->ghost() ? &*session->ghost() : nullptr);
    m_explorer->follow(*session);
    m_narrator->follow(*session);

    // From the first move on there is something to undo.
    connect(&model(), &GameModel::stepped, this, [this] {
        const bool isNews = std::exchange(m_bump, {}) || model().game().moves() == 1;
        if (isNews)
            showCard();
        if (isNews || model().isStepByStep())
            emit changed();
    });
    connect(&model(), &GameModel::restored, this, [this] { m_bump.reset(); });
    connect(&model(), &GameModel::bumped, this, &PlayPage::showBump);
    connect(session.get(), &Session::refused, this, [this] {
        if (model().isStepByStep() && model().phase() == Phase::Running)
            showBump(opposite(model().game().player().heading()));
    });
    connect(&model(), &GameModel::phaseChanged, this, [this](Phase phase) {
        const Standing result = phase == Phase::Finished ? standing() : Standing();
        if (result.finishesPack || (result.isRecord && m_briefing.course))
            board().celebrate();
        if (result.finishesPack)
            sounds().play(Sound::Fanfare);
    });
    const auto showAdvice = [this] {
        m_bump.reset();
        showRoute();
        setMenuOpen(false);
    };
    connect(&session->advisor(), &Advisor::solutionChanged, this, &PlayPage::showCard);
    connect(&session->advisor(), &Advisor::hintChanged, this, showAdvice);
    connect(session.get(), &SoloSession::pilotChanged, this, showAdvice);
    connect(session.get(), &SoloSession::planChanged, this, &PlayPage::showRoute);
}

void PlayPage::press(KeyAction action)
{
    const GameKey key = action.key;
    const bool isInSprint = isSprint(model().game().level());
    if (!isMenuOpen() && m_explorer->press(action))
        return;
    if (key == GameKey::Steer && m_isKept && model().isStepByStep() && !isMenuOpen())
        model().resume();
    // A key that does nothing must not be met with silence.
    if (key == GameKey::Hint
        || (key == GameKey::Steer
            && (model().phase() == Phase::Paused || model().phase() == Phase::Finished)))
        m_narrator->repeatCard();
    else if (key == GameKey::Undo && !can(PageAction::Undo) && model().isStepByStep())
        m_narrator->addNews({tr("There is nothing to undo.")});
    else if (key == GameKey::Redo && !can(PageAction::Redo) && model().isStepByStep())
        m_narrator->addNews({tr("There is nothing to redo.")});
    if ((key == GameKey::PauseOrRetry && model().phase() == Phase::Finished)
        || (key == GameKey::Restart && (!model().isTicking() || isInSprint)))
        perform(PageAction::Restart);
    else if (key == GameKey::Faster && keys().padInUse() && session().isPiloted())
        perform(PageAction::FastForward);
    else if (key == GameKey::Faster && keys().padInUse() && session().isPuzzle())
        perform(PageAction::Redo);
    else if ((key == GameKey::Faster || key == GameKey::Slower) && !isInSprint)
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
        return Cards::menu(session());
    if (m_explorer->isExploring())
        return m_explorer->card();
    if (m_bump && model().phase() == Phase::Running)
        return Cards::bumped(Cards::obstacle(model().game(), *m_bump), model().isStepByStep());
    if (auto card = cards.advice(session()))
        return card;

    switch (model().phase()) {
    case Phase::Ready:
        return cards.ready(session(), m_briefing, canUndoRestart());
    case Phase::Paused:
        return m_isKept ? cards.kept(session()) : cards.paused();
    case Phase::Countdown:
        return Cards::countdown(model().countdown());
    case Phase::Finished:
        return ResultCard::of(session(), m_briefing, standing(), keys());
    case Phase::Running:
        break;
    }
    return std::nullopt;
}

std::optional<int> PlayPage::seatOf(int /*keySet*/) const
{
    return m_explorer->isExploring() ? std::nullopt : std::optional(0);
}

void PlayPage::undo()
{
    if (session().canUndo()) {
        session().undo();
        return;
    }
    undoRestart();
    if (model().isStepByStep())
        model().resume();
}

// A held key stops at the start, short of taking a restart back.
bool PlayPage::takesRepeats(KeyAction action) const
{
    return action.key == GameKey::Redo
           || (action.key == GameKey::Steer && m_explorer->isExploring())
           || (action.key == GameKey::Undo && model().isStepByStep() && session().canUndo());
}

void PlayPage::showBump(Direction direction)
{
    const QString obstacle = Cards::obstacle(model().game(), direction);
    m_bump = model().isStepByStep() && m_named.contains(obstacle) ? std::nullopt
                                                                  : std::optional(direction);
    m_named.insert(obstacle);
    setMenuOpen(false);
}

// Four at a time: those that suit the pace, and whoever is steering.
void PlayPage::addButtons()
{
    const auto isPiloted = [this] {
        return session().isPiloted() && model().phase() != Phase::Finished;
    };
    const auto undoes = [this, isPiloted] {
        return (model().game().speed() == stepByStep || canUndoRestart()) && !isPiloted();
    };
    const auto hints = [this, isPiloted] {
        return session().advisor().canAdvise() && !isPiloted();
    };
    const auto only = [](bool isShown, const QString &text) { return isShown ? text : QString(); };

    PageButton *undo = newActionButton(*this, "undo", PageAction::Undo, Symbol::Undo,
                                       [=] { return only(undoes(), tr("Undo")); });
    undo->setAutoRepeat(true);
    undo->setAutoRepeatInterval(undoRepeatMs);
    connect(
        undo, &QPushButton::clicked, this,
        [this, undo] {
            if (!takesRepeats({GameKey::Undo}))
                undo->setDown(false);
        },
        Qt::QueuedConnection);

    m_panel->addButtons({
        undo,
        newPauseButton(*this, std::not_fn(undoes)),
        newActionButton(*this, "restart", PageAction::Restart, Symbol::Restart,
                        [=] { return only(!isPiloted(), tr("Restart")); }),
        newActionButton(
            *this, "fastForward", PageAction::FastForward, Symbol::Forward,
            [=, this] { return only(isPiloted(), tr("Speed %1×").arg(session().pilotPace())); }),
        newActionButton(*this, "hint", PageAction::Hint, Symbol::Hint,
                        [=] { return only(hints(), tr("Hint")); }),
        newActionButton(
            *this, "pilot", PageAction::Autopilot, Symbol::Pilot,
            [=] { return only(!hints(), isPiloted() ? tr("Take over") : tr("Autopilot")); }),
        newActionButton(*this, "menu", PageAction::Menu, Symbol::Menu,
                        [=, this] { return only(!offers(PageAction::Leave), tr("Menu")); }),
        newActionButton(*this, "leave", PageAction::Leave, Symbol::Leave,
                        [] { return tr("Back"); }),
    });
}

void PlayPage::showKeyReminder()
{
    const QString steering =
        keys().padInUse() ? tr("D-pad or stick steers")
        : settings().preferences().steersWithTwoKeys
            ? tr("%1 and %2 turn").arg(keys().name(Direction::Left), keys().name(Direction::Right))
            : tr("%1 or %2 steer").arg(keys().setName(0), keys().setName(1));
    if (session().canRedo())
        setKeyReminder(steering + " · "
                           + tr("%1 undoes · %2 redoes")
                                 .arg(keys().name(GameKey::Undo), keys().name(GameKey::Redo)),
                       false);
    else if (isSprint(model().game().level()))
        setKeyReminder(steering + " · " + tr("%1 pauses").arg(keys().name(GameKey::Pause)) + " · "
                           + tr("%1 starts again").arg(keys().name(GameKey::Restart)),
                       false);
    else if (model().game().speed() == stepByStep)
        setKeyReminder(steering + " · "
                           + tr("%1 undoes · %2 restarts")
                                 .arg(keys().name(GameKey::Undo), keys().name(GameKey::Restart)),
                       false);
    else
        setKeyReminder(steering + " · " + tr("%1 pauses").arg(keys().name(GameKey::Pause)), true);
}

void PlayPage::showRoute()
{
    const Game &game = model().game();
    const bool isPiloted = session().isPiloted();
    const Moves moves = isPiloted ? session().plannedMoves() : session().advisor().hintedMoves();
    board().showHint(session().advisor().hintedCells(), !isPiloted && !moves.isEmpty());
    if (moves.isEmpty())
        board().showRoute({});
    else
        board().showRoute(isPiloted ? Route::toNextBean(game, moves) : Route::of(game, moves));
}

} // namespace beansnake

#include "app/pages/play/Cards.h"

#include "app/pages/play/RaceText.h"
#include "core/check/PieceText.h"
#include "core/check/RuleText.h"
#include "core/level/Twist.h"

#include <QLocale>

namespace beansnake {

bool Cards::teaches(const Briefing &briefing)
{
    return briefing.choice.pack == builtinPacks().first() && briefing.earnsStars()
           && !briefing.race;
}

Card Cards::ready(const SoloSession &session, const Briefing &briefing, bool canUndoRestart) const
{
    const GameModel &model = session.model();
    Card card{.title = m_keys.padInUse() ? tr("Steer to start")
                       : m_keys.setName(0) == KeyMap().setName(0)
                           ? tr("Press an arrow key to start")
                           : tr("Press a steering key to start")};
    QStringList lines{teaches(briefing) ? briefing.choice.description() : aim(model.game())};
    // The plain rule of Gold or Walls shows by itself as the game goes on.
    QStringList rules;
    for (const TwistRow &row : twistTable) {
        if (row.key == nullptr && model.game().plays(row.twist))
            rules.append(twistText(row.explanation));
    }
    if (!rules.isEmpty() && briefing.attempt <= 1)
        lines.first() += u' ' + rules.join(u' ');
    if (canUndoRestart)
        lines.append(tr("Press %1 to take the restart back.").arg(m_keys.name(GameKey::Undo)));
    if (briefing.race)
        lines.append(RaceText::challenge(*briefing.race));
    else if (briefing.best && session.ghost() && !canUndoRestart)
        lines.append(RaceText::challenge({*briefing.best, true}));
    if (session.isGentle())
        lines.append(tr("Gentle: the snake waits at obstacles, and sets no high score."));
    if (!briefing.changed.isEmpty()) {
        QStringList changes;
        for (const Rule rule : briefing.changed)
            changes.append(setting(rule, model.game().level()));
        lines.append(tr("Your settings change this level. %1").arg(changes.join(" · ")));
        if (!briefing.earnsStars() && !briefing.choice.quickGame)
            lines.append(tr("With another goal or other edges, a win earns no stars."));
        card.buttons.append({tr("Play as designed"), PageAction::PlayAsDesigned});
    }
    for (const SkippedRule &skipped : briefing.skipped) {
        const QString pattern =
            skipped.rule == Rule::Goal
                ? tr("Your goal setting is skipped here, as it would cause this: %1")
                : tr("Your edges setting is skipped here, as it would cause this: %1");
        lines.append(pattern.arg(describe(skipped.reason)));
    }
    card.text = lines.join(u'\n');
    if (model.game().level().goal == Goal::EatAll)
        card.tag = session.isPuzzle() ? Card::Tag{Symbol::Puzzle, tr("Puzzle")}
                                      : Card::Tag{Symbol::Clock, tr("Timed")};
    return card;
}

std::optional<Card> Cards::withoutSolution(const Advisor &advisor)
{
    if (!advisor.solution().isEmpty())
        return std::nullopt;
    return Card{.title =
                    advisor.isSeekingSolution() ? tr("Thinking…") : tr("No solution was found")};
}

std::optional<Card> Cards::advice(const SoloSession &session) const
{
    if (session.isPiloted() && session.model().phase() == GameModel::Phase::Running)
        return Card{tr("The autopilot is playing"),
                    tr("Press %1 or steer to take over, or %2 to fast-forward.")
                        .arg(m_keys.name(GameKey::Autopilot), m_keys.name(GameKey::FastForward))};
    if (session.hasPilotGivenUp())
        return Card{tr("The autopilot sees no way to win from here"), howToGoOn()};
    return session.model().isTicking() ? std::nullopt : hint(session);
}

std::optional<Card> Cards::hint(const SoloSession &session) const
{
    const Advisor &advisor = session.advisor();
    const QString again = m_keys.name(GameKey::Hint);
    const QString goOn =
        session.model().phase() == GameModel::Phase::Paused ? u' ' + howToGoOn() : QString();
    constexpr std::array ways{QT_TR_NOOP("Go up next"), QT_TR_NOOP("Go right next"),
                              QT_TR_NOOP("Go down next"), QT_TR_NOOP("Go left next")};
    switch (advisor.hint()) {
    case Advisor::Hint::Thinking:
        return Card{tr("Thinking…"), tr("Looking for a way to win from here.")};
    case Advisor::Hint::Lost:
        return Card{tr("It was lost %Ln move(s) ago", nullptr,
                       session.game().moves() - advisor.lostAt() + 1),
                    tr("Press %1 to go back to there. That is free.").arg(again),
                    {{tr("Go back"), PageAction::Hint}}};
    case Advisor::Hint::NoWin:
        return Card{tr("This level cannot be won")};
    case Advisor::Hint::NotSure:
        return Card{tr("No way to win was found"), tr("There may still be one.")};
    case Advisor::Hint::Nudge:
        return Card{
            advisor.nudge(),
            (session.wouldHintCost() ? tr(
                 "That was free. %1 again shows what to do next, but then a win earns one star.")
                                     : tr("%1 again shows what to do next."))
                    .arg(again)
                + goOn};
    case Advisor::Hint::Deed:
        return Card{advisor.deed().kind == Beat::Kind::Eat ? tr("Eat this bean next")
                                                           : describe(advisor.deed()),
                    tr("It is marked on the board. %1 again shows the moves.").arg(again) + goOn};
    case Advisor::Hint::Way:
        return Card{tr(ways[static_cast<int>(advisor.hintedMoves().first())]),
                    tr("You can win in %Ln more move(s).", nullptr, advisor.movesToWin()) + goOn};
    case Advisor::Hint::None:
        break;
    }
    return std::nullopt;
}

QString Cards::obstacle(const Game &game, Direction direction)
{
    const Snake &snake = game.player();
    const Passage way = game.preview(direction).passage;
    if (direction == opposite(snake.heading()))
        return tr("A snake cannot turn back.");
    if (way.obstacle == Obstacle::Piece)
        return PieceText::crash(game.pieceAt(way.to));
    if (way.obstacle == Obstacle::Self)
        return way.to == snake.tail() ? tr("The tail stays put while you grow.")
                                      : tr("Your own body is in the way.");
    return way.portal                       ? tr("The way out of the portal is blocked.")
           : way.obstacle == Obstacle::Edge ? tr("The board ends there.")
                                            : tr("A wall is in the way.");
}

Card Cards::bumped(const QString &obstacle, bool isStepByStep)
{
    return isStepByStep ? Card{obstacle} : Card{tr("Bump! Steer to go on."), obstacle};
}

Card Cards::paused() const
{
    return {.title = tr("Paused"), .text = howToGoOn()};
}

Card Cards::kept(const SoloSession &session) const
{
    const QString restart = m_keys.name(GameKey::Restart);
    return {.title = tr("Your game is as you left it"),
            .text = session.model().isStepByStep()
                        ? tr("Steer to go on, or press %1 to restart.").arg(restart)
                        : tr("Press %1 to go on, or %2 to restart.")
                              .arg(m_keys.name(GameKey::Pause), restart)};
}

Card Cards::menu(const SoloSession &session)
{
    const bool isPaused = session.model().phase() == GameModel::Phase::Paused;
    return {.title = isPaused ? tr("Paused") : tr("Menu"),
            .buttons = {
                {isPaused ? tr("Resume") : tr("Back"), PageAction::Resume},

                {tr("Restart"), PageAction::Restart},
                {tr("Levels"), PageAction::ChooseLevel},
                {tr("Options"), PageAction::ChooseClassic},
                {tr("Keep"), PageAction::Keep},
                {tr("Race your best"), PageAction::Race},
                {tr("Share"), PageAction::Share},
                {tr("Solution"), PageAction::ShowSolution},
                {session.isPiloted() ? tr("Take over") : tr("Autopilot"), PageAction::Autopilot},
                {tr("Quit"), PageAction::Quit},
                {tr("Home"), PageAction::Home}}};
}

Card Cards::countdown(int ticksLeft)
{
    return {.title = tr("Get ready"), .lead = {QString::number(ticksLeft)}};
}

QString Cards::aim(const Game &game)
{
    const std::optional<int> beans = game.beanGoal();
    if (hasAny(game.level().map, TileKind::Burrow))
        return beans == 0 ? tr("Get to the burrow to win.")
                          : tr("Eat every bean, then get to the burrow.");
    if (!beans)
        return tr("Eat and grow for as long as you can.");
    if (*beans == 1)
        return tr("Eat one bean to win.");
    return game.level().goal == Goal::EatAll ? tr("Eat all %Ln bean(s) to win.", nullptr, *beans)
                                             : tr("Eat %Ln bean(s) to win.", nullptr, *beans);
}

QString Cards::setting(Rule rule, const Level &level)
{
    switch (rule) {
    case Rule::Goal:
        return tr("Goal: %1").arg(RuleText::goal(level.goal));
    case Rule::Edges:
        return tr("Edges: %1").arg(RuleText::edges(level.edges));
    case Rule::Speed:
        return tr("Speed: %1").arg(RuleText::speed(level.speed));
    case Rule::SpeedUp:
        return tr("Speed-up: %1").arg(RuleText::speedUp(level.speedUp));
    }
    return {};
}

QString Cards::howToGoOn() const
{
    return tr("Press %1 or %2 to go on.")
        .arg(m_keys.name(GameKey::Pause), m_keys.name(GameKey::PauseOrRetry));
}

} // namespace beansnake

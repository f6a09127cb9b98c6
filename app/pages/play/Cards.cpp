#include "app/pages/play/Cards.h"

#include "app/pages/play/RaceText.h"
#include "core/check/RuleText.h"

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
    if (canUndoRestart)
        lines.append(tr("Press %1 to take the restart back.").arg(m_keys.name(GameKey::Undo)));
    if (briefing.race)
        lines.append(RaceText::challenge(*briefing.race));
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
    return card;
}

Card Cards::priceOfHint(const QString &ownHint) const
{
    return {
        .title = ownHint.trimmed().isEmpty() ? tr("A hint has its price") : ownHint.simplified(),
        .text =
            tr("This game will earn one star at most, and no high score. Press %1 again for the hint, or play on without it.")
                .arg(m_keys.name(GameKey::Hint)),
        .buttons = {{tr("Show hint"), PageAction::Hint}}};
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
    const Advisor &advisor = session.advisor();
    const GameModel::Phase phase = session.model().phase();
    const QString undo = m_keys.name(GameKey::Undo);
    const QString restart = m_keys.name(GameKey::Restart);
    if (session.isPiloted() && phase == GameModel::Phase::Running)
        return Card{tr("The autopilot is playing"),
                    tr("Press %1 or steer to take over, or %2 to fast-forward.")
                        .arg(m_keys.name(GameKey::Autopilot), m_keys.name(GameKey::FastForward))};
    if (session.hasPilotGivenUp())
        return Card{tr("The autopilot sees no way to win from here"), howToGoOn()};
    if (session.model().isTicking() || phase == GameModel::Phase::Finished)
        return std::nullopt;
    const QString goOn = phase == GameModel::Phase::Paused ? howToGoOn() : tr("Follow the arrows.");
    switch (advisor.hint()) {
    case Advisor::Hint::Thinking:
        return Card{tr("Thinking…"), tr("Looking for a way to win from here.")};
    case Advisor::Hint::Found:
        return Card{tr("You can win in %Ln more move(s)", nullptr, advisor.movesToWin()), goOn};
    case Advisor::Hint::NoWin:
        return Card{tr("This game can no longer be won"),
                    session.canUndo() ? tr("Press %1 to undo, or %2 to restart.").arg(undo, restart)
                                      : tr("Press %1 to restart.").arg(restart)};
    case Advisor::Hint::NotSure:
        return Card{tr("No way to win was found"), tr("There may still be one.")};
    case Advisor::Hint::None:
        break;
    }
    return std::nullopt;
}

Card Cards::bumped()
{
    return {.title = tr("Bump! Steer to go on.")};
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

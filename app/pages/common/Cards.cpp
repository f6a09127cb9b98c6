#include "app/pages/common/Cards.h"

#include "app/library/Library.h"
#include "app/pages/common/PlayStyle.h"
#include "app/store/Progress.h"
#include "core/check/PieceText.h"
#include "core/check/RuleText.h"

#include <QLocale>

namespace beansnake {

Card Cards::ready(const GameModel &model, const Briefing &briefing) const
{
    Card card{.isBanner = true,
              .title = m_keys.setName(0) == KeyMap().setName(0)
                           ? tr("Press an arrow key to start")
                           : tr("Press a steering key to start"),
              .keepsItsRoom = true};
    // The first pack's descriptions are its lessons, and a low window has no room for them
    // elsewhere.
    const bool teaches = briefing.choice.pack() == &builtinPacks().first() && briefing.earnsStars();
    QStringList lines{teaches ? briefing.choice.description() : aim(model.game())};
    if (!briefing.changed.isEmpty()) {
        QStringList changes;
        for (const Rule rule : briefing.changed)
            changes.append(setting(rule, model.game().level()));
        lines.append(tr("Your settings change this level. %1").arg(changes.join(" · ")));
        if (!briefing.earnsStars() && !briefing.choice.quickGame)
            lines.append(tr("With another goal or other edges, a win earns no stars."));
        card.buttons.append({tr("Play it as designed (Enter)"), PageAction::PlayAsDesigned});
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

std::optional<Card> Cards::withoutSolution(const Advisor &advisor)
{
    if (!advisor.solution().isEmpty())
        return std::nullopt;
    return Card{.title =
                    advisor.isSeekingSolution() ? tr("Thinking…") : tr("No solution was found")};
}

std::optional<Card> Cards::advice(const Session &session) const
{
    const Advisor &advisor = session.advisor();
    const GameModel::Phase phase = session.model().phase();
    const QString undo = m_keys.name(GameKey::Undo);
    const QString restart = m_keys.name(GameKey::Restart);
    if (session.isPiloted() && phase == GameModel::Phase::Running)
        return Card{true, tr("The autopilot is playing"),
                    tr("Press %1 or steer to take over, or %2 to fast-forward.")
                        .arg(m_keys.name(GameKey::Autopilot), m_keys.name(GameKey::FastForward))};
    if (session.hasPilotGivenUp())
        return Card{true, tr("The autopilot sees no way to win from here"), howToGoOn()};
    if (session.model().isTicking() || phase == GameModel::Phase::Finished)
        return std::nullopt;
    const QString goOn = phase == GameModel::Phase::Paused ? howToGoOn() : tr("Follow the arrows.");
    switch (advisor.hint()) {
    case Advisor::Hint::Thinking:
        return Card{true, tr("Thinking…"), tr("Looking for a way to win from here.")};
    case Advisor::Hint::Found:
        return Card{true, tr("You can win in %Ln more move(s)", nullptr, advisor.movesToWin()),
                    goOn};
    case Advisor::Hint::NoWin:
        return Card{true, tr("This game can no longer be won"),
                    session.canUndo() ? tr("Press %1 to undo, or %2 to restart.").arg(undo, restart)
                                      : tr("Press %1 to restart.").arg(restart)};
    case Advisor::Hint::NotSure:
        return Card{true, tr("No way to win was found"), tr("There may still be one.")};
    case Advisor::Hint::None:
        break;
    }
    return std::nullopt;
}

Card Cards::paused() const
{
    return {.isBanner = true, .title = tr("Paused"), .text = howToGoOn()};
}

Card Cards::kept() const
{
    return {.isBanner = true,
            .title = tr("Your game is as you left it"),
            .text = tr("Press %1 to go on, or %2 to restart.")
                        .arg(m_keys.name(GameKey::Pause), m_keys.name(GameKey::Restart)),
            .keepsItsRoom = true};
}

Card Cards::menu(GameModel::Phase phase)
{
    const bool isPaused = phase == GameModel::Phase::Paused;
    return {.title = isPaused ? tr("Paused") : tr("Menu"),
            .buttons = {{isPaused ? tr("Resume") : tr("Back"), PageAction::Resume},
                        {tr("Restart"), PageAction::Restart},
                        {tr("Quit"), PageAction::Quit}}};
}

Card Cards::countdown(int ticksLeft)
{
    return {.isBanner = true, .title = QString::number(ticksLeft), .text = tr("Get ready")};
}

Card Cards::result(const Session &session, const Briefing &briefing, const Standing &standing) const
{
    const Game &game = session.game();
    const bool won = game.state() == GameState::Won;
    const QLocale locale;
    Card card{
        .title = won && session.isPiloted() ? tr("The autopilot wins")
                 : won                      ? tr("You win!")
                                            : tr("Crashed!"),
        .text = remarks(session, briefing, standing).join(u'\n'),
        .figures = {{tr("Score"), locale.toString(game.player().score())},
                    {tr("Time"), clockText(session.model().playTimeMs())},
                    {tr("Moves"), locale.toString(game.moves())}},
        .largeText = standing.stars > 0 ? starsText(standing.stars) : QString(),
        .takeName = standing.takeName,
    };
    if (won && Library::after(briefing.choice.source))
        card.buttons.append({tr("Next level (Enter)"), PageAction::NextLevel});
    else if (won && briefing.choice.pack() != nullptr)
        card.buttons.append({tr("Choose a level (Enter)"), PageAction::ChooseLevel});
    card.buttons.append(
        {tr("Play again (%1)").arg(m_keys.name(GameKey::PauseOrRetry)), PageAction::Restart});
    if (session.canUndo())
        card.buttons.append({(session.model().isStepByStep() ? tr("Undo (%1)") : tr("Rewind (%1)"))
                                 .arg(m_keys.name(GameKey::Undo)),
                             PageAction::Undo});

    card.minorButtons = {
        {tr("Back to the editor (Esc)"), PageAction::Leave},
        {tr("Watch the replay (%1)").arg(m_keys.name(GameKey::Watch)), PageAction::WatchReplay},
        {tr("High scores"), PageAction::ShowScores}};
    return card;
}

QStringList Cards::remarks(const Session &session, const Briefing &briefing,
                           const Standing &standing)
{
    QStringList lines{outcome(session.game())};
    const int par = static_cast<int>(session.advisor().solution().size());
    if (session.isAssisted())
        lines.append(tr("With hints, undo or the autopilot: no high score, and one star at most."));
    else if (standing.stars > 0 && standing.stars < mostStars && par > 0)
        lines.append(tr("Win in %Ln move(s) for another star.", nullptr,
                        movesForStars(standing.stars + 1, par)));
    if (standing.place > 0)
        lines.append(standing.place == 1
                         ? tr("Your best score at this speed!")
                         : tr("Number %1 in the high scores at this speed.").arg(standing.place));

    const LevelPack *pack = briefing.choice.pack();
    if (session.game().state() == GameState::Won && pack != nullptr
        && pack->levels.last() == briefing.choice.source)
        lines.append(tr("That was the last level of “%1”. Well played!")
                         .arg(translatedLevelText(pack->name)));
    return lines;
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

QString Cards::outcome(const Game &game)
{
    switch (game.player().crashCause) {
    case Obstacle::Edge:
        return tr("You ran into the edge of the board.");
    case Obstacle::Wall:
        return tr("You ran into a wall.");
    case Obstacle::Self:
        return tr("You ran into yourself.");
    case Obstacle::Piece:
        return PieceText::crash(game.pieceAt(game.player().crashCell));
    case Obstacle::Rival:
    case Obstacle::None:
        break;
    }
    if (hasAny(game.level().map, TileKind::Burrow))
        return tr("Safe in the burrow.");
    if (game.level().goal == Goal::EatAll)
        return tr("Every bean is eaten.");
    return game.player().eaten == game.beanGoal() ? tr("You reached the target.")
                                                  : tr("You filled the whole board.");
}

QString Cards::howToGoOn() const
{
    return tr("Press %1 or %2 to go on.")
        .arg(m_keys.name(GameKey::Pause), m_keys.name(GameKey::PauseOrRetry));
}

} // namespace beansnake

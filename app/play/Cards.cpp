#include "app/play/Cards.h"

#include "app/play/PlayStyle.h"
#include "core/check/RuleText.h"

#include <QLocale>

namespace beansnake {

Card Cards::ready(const GameModel &model, const Briefing &briefing)
{
    Card card{.isBanner = true, .title = tr("Press an arrow key to start")};
    QStringList lines{aim(model.game())};
    if (!briefing.changed.isEmpty()) {
        QStringList changes;
        for (const Rule rule : briefing.changed)
            changes.append(setting(rule, model.game().level()));
        lines.append(tr("Your settings change this level. %1").arg(changes.join(" · ")));
        card.buttons.append({tr("Play it as designed (Enter)"), PlayRequest::PlayAsDesigned});
    }
    for (const SkippedRule &skipped : briefing.skipped) {
        const QString pattern = skipped.rule == Rule::Goal
                                    ? tr("Your goal setting is skipped here. With it: %1")
                                    : tr("Your edges setting is skipped here. With it: %1");
        lines.append(pattern.arg(describe(skipped.reason)));
    }
    card.text = lines.join(u'\n');
    return card;
}

Card Cards::beforeSolution(const Advisor &advisor)
{
    Card card{.isBanner = true,
              .title = tr("Watch the solution"),
              .text = tr("1 is faster, 2 is slower, and Esc goes back.")};
    if (advisor.solution().isEmpty())
        card.title = advisor.isSeekingSolution() ? tr("Thinking…") : tr("No solution was found");
    return card;
}

std::optional<Card> Cards::hint(const PlaySession &session)
{
    const Advisor &advisor = session.advisor();
    const GameModel::Phase phase = session.model().phase();
    if (session.model().isTicking() || phase == GameModel::Phase::Finished)
        return std::nullopt;
    const QString goOn = phase == GameModel::Phase::Paused ? tr("Press P or Space to go on.")
                                                           : tr("Follow the arrows.");
    switch (advisor.hint()) {
    case Advisor::Hint::Thinking:
        return Card{true, tr("Thinking…"), tr("Looking for a way to win from here.")};
    case Advisor::Hint::Found:
        return Card{true, tr("You can win in %n more move(s)", nullptr, advisor.movesToWin()),
                    goOn};
    case Advisor::Hint::NoWin:
        return Card{true, tr("This game can no longer be won"), tr("Press R to restart.")};
    case Advisor::Hint::NotSure:
        return Card{true, tr("No way to win was found"), tr("There may still be one.")};
    case Advisor::Hint::None:
        break;
    }
    return std::nullopt;
}

Card Cards::paused()
{
    return {.isBanner = true, .title = tr("Paused"), .text = tr("Press P or Space to go on.")};
}

Card Cards::menu(GameModel::Phase phase)
{
    const bool isPaused = phase == GameModel::Phase::Paused;
    return {.title = isPaused ? tr("Paused") : tr("Menu"),
            .buttons = {{isPaused ? tr("Resume") : tr("Back"), PlayRequest::Resume},
                        {tr("Restart"), PlayRequest::Restart},
                        {tr("Quit"), PlayRequest::Quit}}};
}

Card Cards::countdown(int ticksLeft)
{
    return {.isBanner = true, .title = QString::number(ticksLeft), .text = tr("Get ready")};
}

Card Cards::result(const PlaySession &session, const Briefing &briefing)
{
    const GameModel &model = session.model();
    const Game &game = model.game();
    if (briefing.purpose == Briefing::Purpose::Watch) {
        return {.title = tr("Solved in %n move(s)", nullptr, game.moves()),
                .buttons = {{leaveText(briefing), PlayRequest::Leave},
                            {tr("Watch again (Space)"), PlayRequest::Restart}}};
    }
    const bool won = game.state() == GameState::Won;
    const QLocale locale;
    Card card{
        .title = won ? tr("You win!") : tr("Crashed!"),
        .text = outcome(game),
        .figures = {{tr("Score"), locale.toString(game.player().score())},
                    {tr("Time"), clockText(model.playTimeMs())},
                    {tr("Moves"), locale.toString(game.moves())}},
    };
    if (session.advisor().wasUsed())
        card.text += u'\n' + tr("This game was assisted.");
    const LevelPack *pack = briefing.choice.pack();
    if (won && briefing.choice.nextSource()) {
        card.buttons.append({tr("Next level (Enter)"), PlayRequest::NextLevel});
    } else if (won && pack != nullptr) {
        card.text += u'\n'
                     + tr("That was the last level of “%1”. Well played!")
                           .arg(translatedLevelText(pack->name));
        card.buttons.append({tr("Choose a level (Enter)"), PlayRequest::ChooseLevel});
    }
    card.buttons.append({tr("Play again (Space)"), PlayRequest::Restart});
    if (briefing.purpose == Briefing::Purpose::PlayTest)
        card.buttons.append({leaveText(briefing), PlayRequest::Leave});
    return card;
}

QString Cards::leaveText(const Briefing &briefing)
{
    return briefing.purpose == Briefing::Purpose::PlayTest ? tr("Back to the editor (Esc)")
                                                           : tr("Back (Esc)");
}

QString Cards::aim(const Game &game)
{
    const std::optional<int> beans = game.beanGoal();
    if (!beans)
        return tr("Eat and grow for as long as you can.");
    if (*beans == 1)
        return tr("Eat one bean to win.");
    return game.level().goal == Goal::EatAll ? tr("Eat all %n bean(s) to win.", nullptr, *beans)
                                             : tr("Eat %n bean(s) to win.", nullptr, *beans);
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
    case Obstacle::None:
        break;
    }
    if (game.level().goal == Goal::EatAll)
        return tr("Every bean is eaten.");
    return game.player().eaten == game.beanGoal() ? tr("You reached the target.")
                                                  : tr("You filled the whole board.");
}

} // namespace beansnake

#include "app/pages/versus/MatchText.h"

namespace beansnake {

QString MatchText::nameOf(const Match &match, int snake)
{
    const QString &name = match.players[snake].name;
    return name.isEmpty() ? tr("Snake %1").arg(snake + 1) : name;
}

QList<Player> MatchText::namedPlayers(const Match &match)
{
    QList<Player> players = match.players;
    for (int snake = 0; snake < players.size(); ++snake)
        players[snake].name = nameOf(match, snake);
    return players;
}

QString MatchText::control(const Player &player) const
{
    constexpr std::array computers{QT_TR_NOOP("Computer, easy"), QT_TR_NOOP("Computer, normal"),
                                   QT_TR_NOOP("Computer, hard"), QT_TR_NOOP("Computer, master")};
    if (player.pad)
        return tr("Gamepad %L1").arg(*player.pad + 1);
    if (const auto *keys = std::get_if<KeySet>(&player.control))
        return m_keys.withPads(0, {}).setName(static_cast<int>(*keys));
    const auto *skill = std::get_if<Skill>(&player.control);
    return skill != nullptr ? tr(computers[static_cast<int>(*skill)]) : tr("Program");
}

QString MatchText::round(const Match &match, int round)
{
    if (!match.length)
        return tr("Round %1 · first to %2 wins").arg(round + 1).arg(roundsToWin);
    return modeText(rowOf(match.rules.mode).title) + " · "
           + tr("Round %L1 of %L2").arg(round + 1).arg(*match.length);
}

QString MatchText::effectOf(Pickup pickup)
{
    constexpr std::array effects{QT_TR_NOOP("Magnet: draws beans in"),
                                 QT_TR_NOOP("Shield: no crash can hurt"),
                                 QT_TR_NOOP("Fangs: bite through a rival")};
    return tr(effects[static_cast<int>(pickup)]);
}

Card MatchText::ready(const Match &match) const
{
    const ModeRow &mode = rowOf(match.rules.mode);
    return {.title = tr("Find your snake, then press %1").arg(m_keys.name(GameKey::Enter)),
            .text = !mode.isParty && match.arenas.first().goal == Goal::EatAll
                        ? tr("Eat the most beans, or be the last one alive.")
                        : modeText(mode.briefing)};
}

Card MatchText::countdown(const Match &match, int ticksLeft)
{
    return {.title = tr("Round %1").arg(match.rounds.size() + 1),
            .lead = {QString::number(ticksLeft)}};
}

Card MatchText::hurried()
{
    return {.title = tr("You are out"),
            .text = tr("The computers finish the round in fast-forward.")};
}

Card MatchText::menu()
{
    return {.title = tr("Versus"),
            .buttons = {{tr("Go on"), PageAction::Resume},
                        {tr("New match"), PageAction::NewMatch},
                        {tr("Leave the match"), PageAction::Leave},
                        {tr("Home"), PageAction::Home}}};
}

Card MatchText::result(const Match &match, const Game &game, const QString &lastNews)
{
    return {.title = roundOutcome(match, game),
            .text = lastNews.isEmpty() || game.snakesAlive() > 1 || game.rules().mode == Mode::Feast
                        ? reason(game)
                        : lastNews,
            .buttons = {match.isOver() ? CardButton{tr("To the podium"), PageAction::ShowPodium}
                                       : CardButton{tr("Next round"), PageAction::NextRound},
                        {tr("Share"), PageAction::Share},
                        {tr("Leave the match"), PageAction::Leave}}};
}

QString MatchText::roundOutcome(const Match &match, const Game &game)
{
    return game.winner() ? tr("%1 wins the round").arg(nameOf(match, *game.winner()))
                         : tr("The round is a draw");
}

QString MatchText::matchOutcome(const Match &match)
{
    return match.winner() ? tr("%1 wins the match!").arg(nameOf(match, *match.winner()))
                          : tr("The match is a draw");
}

QString MatchText::reason(const Game &game)
{
    if (game.rules().mode != Mode::Feast && game.snakesAlive() < 2)
        return game.snakesAlive() == 0 ? tr("The last snakes crashed at the same moment.")
                                       : tr("It was the last one alive.");
    if (game.mode().isLengthLife)
        return tr("Time is up, so length decides.");
    const int most = std::ranges::max_element(game.snakes(), {}, &Snake::eaten)->eaten;
    if (game.winner() && std::ranges::count(game.snakes(), most, &Snake::eaten) > 1)
        return tr("It got to that many beans first.");
    return game.mode().isParty || game.moves() == longestRound
               ? tr("Time is up, so the beans eaten decide.")
               : tr("The beans are gone, so the beans eaten decide.");
}

QString MatchText::crash(const Match &match, const Step &step, const GameEvent &event)
{
    const QString name = nameOf(match, event.snake);
    if (!event.other && rowOf(match.rules.mode).isLengthLife)
        return tr("%1 was squeezed out").arg(name);
    if (!event.other)
        return step.snakes[event.snake].passage.obstacle == Obstacle::Self
                   ? tr("%1 got in a knot").arg(name)
                   : tr("%1 hit the wall").arg(name);
    const bool isMutual = std::ranges::any_of(step.events, [&](const GameEvent &other) {
        return other.kind == event.kind && other.snake == event.other && other.other == event.snake;
    });
    if (!isMutual)
        return tr("%1 got %2!").arg(nameOf(match, *event.other), name);
    return event.snake < event.other
               ? tr("%1 and %2 got each other!").arg(name, nameOf(match, *event.other))
               : QString();
}

QStringList MatchText::news(const Match &match, const Game &game, const Step &step)
{
    using enum GameEvent::Kind;
    QStringList lines;
    for (const GameEvent &event : step.events) {
        if (event.kind == Crashed)
            lines.append(crash(match, step, event));
        else if (event.kind == Bit)
            lines.append(
                tr("%1 bit %2!").arg(nameOf(match, event.snake), nameOf(match, *event.other)));
        else if (event.kind == Warned)
            lines.append(game.openArea(closingWarningMs).isEmpty()
                             ? tr("Everything closes: the longest holds out!")
                             : tr("The walls are closing in!"));
    }
    lines.removeAll(QString());
    return lines;
}

} // namespace beansnake

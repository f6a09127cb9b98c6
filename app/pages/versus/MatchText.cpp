#include "app/pages/versus/MatchText.h"

#include <QLocale>

namespace beansnake {

QString MatchText::snakeName(int snake)
{
    return tr("Snake %1").arg(snake + 1);
}

QString MatchText::nameOf(const Match &match, int snake) const
{
    const bool isFirstPerson =
        std::ranges::find_if(match.players, isPerson) - match.players.begin() == snake;
    return isFirstPerson && !m_playerName.isEmpty() ? m_playerName : snakeName(snake);
}

QString MatchText::player(Player player) const
{
    constexpr std::array computers{QT_TR_NOOP("Computer, easy"), QT_TR_NOOP("Computer, normal"),
                                   QT_TR_NOOP("Computer, hard")};
    return isPerson(player) ? m_keys.setName(static_cast<int>(std::get<KeySet>(player)))
                            : tr(computers[static_cast<int>(std::get<Skill>(player))]);
}

QString MatchText::seat(const QList<Player> &players, int snake) const
{
    const auto pad = std::ranges::count_if(players.first(snake), isPerson);
    return isPerson(players[snake]) && pad < m_keys.padCount()
               ? tr("Gamepad %L1 or %2").arg(pad + 1).arg(player(players[snake]))
               : player(players[snake]);
}

Card MatchText::ready(const Match &match) const
{
    return {.title = tr("Find your snake, then press %1").arg(m_keys.name(GameKey::Enter)),
            .text = match.level.goal == Goal::EatAll
                        ? tr("Eat the most beans, or be the last one alive.")
                        : tr("Be the last one alive.")};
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

Card MatchText::result(const Match &match, const Game &game) const
{
    QStringList rounds;
    for (int snake = 0; snake < match.players.size(); ++snake)
        rounds.append(QLocale().toString(match.roundsWon(snake)));
    Card card{
        .title = roundOutcome(match, game), .text = reason(game), .lead = {rounds.join(u':')}};
    if (match.isOver()) {
        card.title = match.winner() ? tr("%1 wins the match!").arg(nameOf(match, *match.winner()))
                                    : tr("The match is a draw");
        card.hasTrophy = match.winner() && isPerson(match.players[*match.winner()]);
        card.buttons = {{tr("Rematch"), PageAction::NewMatch},
                        {tr("Replay"), PageAction::WatchReplay, m_keys.name(GameKey::Watch)},
                        {tr("Share"), PageAction::Share},
                        {tr("Leave the match"), PageAction::Leave}};
    } else {
        card.buttons = {{tr("Next round"), PageAction::NextRound}};
    }
    card.buttons.append({tr("Home"), PageAction::Home});
    return card;
}

QString MatchText::roundOutcome(const Match &match, const Game &game) const
{
    return game.winner() ? tr("%1 wins the round").arg(nameOf(match, *game.winner()))
                         : tr("The round is a draw");
}

QString MatchText::reason(const Game &game)
{
    const auto alive = std::ranges::count_if(game.snakes(), &Snake::isAlive);
    if (alive < 2)
        return alive == 0 ? tr("The last snakes crashed at the same moment.")
                          : tr("It was the last one alive.");
    return game.moves() == longestRound ? tr("Time is up, so the beans eaten decide.")
                                        : tr("The beans are gone, so the beans eaten decide.");
}

} // namespace beansnake

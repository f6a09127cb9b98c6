#include "app/pages/common/MatchText.h"

#include <QLocale>

namespace beansnake {

QString MatchText::snakeName(int snake)
{
    return tr("Snake %1").arg(snake + 1);
}

QString MatchText::player(Player player, const KeyMap &keys)
{
    constexpr std::array computers{QT_TR_NOOP("Computer, easy"), QT_TR_NOOP("Computer, normal"),
                                   QT_TR_NOOP("Computer, hard")};
    const int index = static_cast<int>(player);
    return isPerson(player) ? keys.setName(index)
                            : tr(computers[index - static_cast<int>(Player::Easy)]);
}

Card MatchText::ready(const Match &match)
{
    return {.isBanner = true,
            .title = tr("Find your snake, then press Enter"),
            .text = match.level.goal == Goal::EatAll
                        ? tr("Eat the most beans, or be the last one alive.")
                        : tr("Be the last one alive."),
            .keepsItsRoom = true};
}

Card MatchText::countdown(const Match &match, int ticksLeft)
{
    return {.title = tr("Round %1").arg(match.rounds.size() + 1),
            .largeText = QString::number(ticksLeft)};
}

Card MatchText::hurried()
{
    return {.isBanner = true,
            .title = tr("You are out"),
            .text = tr("The computers finish the round in fast-forward.")};
}

Card MatchText::menu()
{
    return {.title = tr("Versus"),
            .buttons = {{tr("Go on"), PageAction::Resume},
                        {tr("New match"), PageAction::NewMatch},
                        {tr("Leave the match"), PageAction::Leave}}};
}

Card MatchText::result(const Match &match, const Game &game, const KeyMap &keys)
{
    Card card{.title = roundOutcome(game), .text = reason(game)};
    for (int snake = 0; snake < match.players.size(); ++snake)
        card.figures.append({snakeName(snake), QLocale().toString(match.roundsWon(snake))});
    if (!match.isOver()) {
        card.buttons = {{tr("Next round (Enter)"), PageAction::NextRound}};
        return card;
    }
    card.title = match.winner() ? tr("%1 wins the match!").arg(snakeName(*match.winner()))
                                : tr("The match is a draw");
    card.buttons = {{tr("Rematch (Enter)"), PageAction::NewMatch},
                    {tr("Leave the match"), PageAction::Leave}};
    card.minorButtons = {
        {tr("Watch the replay (%1)").arg(keys.name(GameKey::Watch)), PageAction::WatchReplay}};
    return card;
}

QString MatchText::roundOutcome(const Game &game)
{
    return game.winner() ? tr("%1 wins the round").arg(snakeName(*game.winner()))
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

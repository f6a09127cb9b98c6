#include "app/cli/MatchCommand.h"

#include "app/cli/ProgramSeat.h"
#include "app/cli/Report.h"
#include "core/formats/json/ContentCauses.h"
#include "core/game/Recorder.h"
#include "core/pilot/Rival.h"

#include <map>

namespace beansnake {

/// The seats of a match. Programs stay for all of it, and rivals are new in each round.
class MatchCommand::Table
{
public:
    explicit Table(const Invocation &invocation)
        : m_seats(invocation.seats)
        , m_seeds(invocation.seed.value_or(0))
    {
        for (int seat = 0; seat < m_seats.size(); ++seat) {
            if (!m_seats[seat].skill)
                m_programs.try_emplace(seat, m_seats[seat].command);
        }
    }

    /// Adds a round to the match. Nothing, with the reason printed, if a program fails.
    std::optional<Game> playRound(Match &match, bool isRecorded)
    {
        const int round = static_cast<int>(match.rounds.size());
        RandomBeans beans(m_seeds.next());
        Game game(match.arenaOf(round), beans, match.lineupOf(round), match.rules);
        Recorder recorder(game);
        m_rivals.clear();
        for (const Invocation::Seat &seat : std::as_const(m_seats))
            m_rivals.emplace_back(seat.skill.value_or(Skill::Easy), m_seeds.next());
        while (game.state() == GameState::Playing) {
            Moves moves;
            for (const Snake &snake : game.snakes()) {
                const Expected<Direction, QString> move = ask(round, game, snake);
                if (!move) {
                    console::printError(tr("Seat %1 (%2), round %3, step %4: %5")
                                            .arg(QString::number(snake.index),
                                                 m_seats[snake.index].command,
                                                 QString::number(round),
                                                 QString::number(game.steps()), move.error()));
                    return std::nullopt;
                }
                moves.append(*move);
            }
            recorder.record(game, game.step(std::span(moves.data(), moves.size()), beans));
        }
        match.rounds.append(Match::Round::of(isRecorded ? recorder.replay() : Replay(), game));
        return game;
    }

private:
    Expected<Direction, QString> ask(int round, const Game &game, const Snake &snake)
    {
        if (snake.isAlive() && m_programs.contains(snake.index))
            return m_programs.at(snake.index).ask(round, game, snake);
        return m_rivals[snake.index].nextMove(game, snake);
    }

    QList<Invocation::Seat> m_seats;
    Random m_seeds;
    std::map<int, ProgramSeat> m_programs;
    std::vector<Rival> m_rivals;
};

ExitStatus MatchCommand::execute(const Invocation &invocation)
{
    const QString &file = invocation.files.first();
    const std::optional<Level> level = levelOf(invocation);
    if (!level)
        return ExitStatus::BadCall;
    if (reportLevelErrors(file, *level))
        return ExitStatus::LevelError;
    if (hasPieces(level->map))
        return reportFileError(file, {cause::piecesInVersus});
    if (level->map.cellsWhere(isStart).size() < invocation.seats.size())
        return reportFileError(file, {cause::tooFewStarts});

    Match match{{asArena(*level)}, {}, invocation.matchRules, invocation.rounds};
    for (const Invocation::Seat &seat : invocation.seats)
        match.players.append(seat.skill ? Control(*seat.skill) : Program());
    Table table(invocation);
    // Flushing shows each round as it ends, and stops when nobody reads any more.
    for (int round = 0; !match.isOver() && console::flush(); ++round) {
        const std::optional<Game> game = table.playRound(match, invocation.output.has_value());
        if (!game)
            return ExitStatus::BadCall;
        printRound(round, *game, invocation.json);
    }
    if (!invocation.json)
        printTotals(match);
    if (const auto error = invocation.output && match.isOver()
                               ? saveMatch(*invocation.output, match)
                               : std::nullopt)
        return reportFileError(*invocation.output, *error);
    return ExitStatus::Fine;
}

void MatchCommand::printRound(int round, const Game &game, bool json)
{
    const Json places = Json::list(game.places());
    const Json eaten = Json::list(game.snakes(), &Snake::eaten);
    if (json)
        console::printJson({{"steps", game.steps()},
                            {"timeMs", game.timeMs()},
                            {"winner", game.winner() ? Json(*game.winner()) : Json()},
                            {"places", places},
                            {"eaten", eaten},
                            {"outSteps", Json::list(game.snakes(), &Snake::outSteps)}});
    else
        console::printLine(tr("Round %1: %2 s, places %3, beans %4")
                               .arg(round + 1)
                               .arg(game.timeMs() / 1000)
                               .arg(places.text(), eaten.text()));
}

void MatchCommand::printTotals(const Match &match)
{
    for (int snake = 0; snake < match.players.size(); ++snake)
        console::printLine(tr("Snake %1 (%2) won %3 of %Ln round(s).", nullptr,
                              static_cast<int>(match.rounds.size()))
                               .arg(snake + 1)
                               .arg(keyword(match.players[snake].control))
                               .arg(match.roundsWon(snake)));
}

} // namespace beansnake

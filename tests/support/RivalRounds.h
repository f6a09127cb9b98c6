#pragma once

#include "core/formats/BuiltinLevels.h"
#include "core/formats/LevelFile.h"
#include "core/pilot/Rival.h"

#include <vector>

namespace beansnake {

inline QList<Level> versusArenas()
{
    const auto pack = std::ranges::find(builtinPacks(), QString("versus"), &LevelPack::id);
    QList<Level> arenas;
    for (const LevelSource &source : pack->levels)
        arenas.append(loadLevel(source)->level);
    return arenas;
}

inline QList<Level> classicArenas()
{
    QList<Level> arenas = versusArenas();
    arenas.removeIf([](const Level &arena) { return arena.goal != Goal::Classic; });
    return arenas;
}

/// As in Tron: no tail ever moves, and the beans do nothing.
inline Level withStillTails(Level level)
{
    level.length = lengthRange.max;
    level.growth = 0;
    return level;
}

/// A game among computer rivals. A single one plays solo.
class RivalRound
{
public:
    RivalRound(const Level &level, const QList<Skill> &skills, std::uint64_t seed, int round = 0,
               MatchRules rules = {})
        : m_seeds(seed)
        , m_beans(m_seeds.next())
        , m_game(level, m_beans, lineup(level, static_cast<int>(skills.size()), round), rules)
    {
        for (const Skill skill : skills)
            m_rivals.emplace_back(skill, m_seeds.next());
    }

    const Game &game() const { return m_game; }
    bool isOver() const { return m_game.state() != GameState::Playing; }

    Direction ask(const Snake &snake) { return m_rivals[snake.index].nextMove(m_game, snake); }
    void step(const Moves &moves) { m_game.step(std::span(moves.data(), moves.size()), m_beans); }

    /// Plays to the end, or until the game is that many moves old.
    Game play(int moveLimit = longestRound)
    {
        while (!isOver() && m_game.moves() < moveLimit) {
            Moves moves;
            for (const Snake &snake : m_game.snakes())
                moves.append(ask(snake));
            step(moves);
        }
        return m_game;
    }

private:
    static Lineup lineup(const Level &level, int snakeCount, int round)
    {
        const int startCount = static_cast<int>(level.map.cellsWhere(isStart).size());
        return snakeCount == 1 ? Lineup() : lineupFor(startCount, snakeCount, round);
    }

    Random m_seeds;
    RandomBeans m_beans;
    Game m_game;
    std::vector<Rival> m_rivals;
};

} // namespace beansnake

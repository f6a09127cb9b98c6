#pragma once

#include "app/store/DataFolder.h"
#include "core/formats/LevelFile.h"
#include "core/game/Pace.h"

#include <QDateTime>

namespace beansnake {

inline constexpr int longestPlayerName = 24;

struct Score
{
    QString name;
    int score = 0;
    int beans = 0;
    qint64 timeMs = 0;
    int startingSpeed = 0;
    QDateTime date;
    /// The name of its file in the replay folder.
    QString replay;

    /// Of a game in step-by-step pace, where each takes the same time.
    int moves() const { return static_cast<int>(timeMs / moveIntervalMs(stepByStep)); }
};

/// A puzzle's table goes by the fewest moves, and holds only games in step-by-step pace.
enum class Ranking : std::uint8_t { Points, FewestMoves };

inline Ranking rankingOf(const Level &level)
{
    return level.isPuzzle() ? Ranking::FewestMoves : Ranking::Points;
}

/// The best scores for each map and rules, ten for each starting speed, and the games' replays.
class Scores
{
public:
    static constexpr int tableSize = 10;
    static constexpr int recentReplays = 50;

    explicit Scores(DataFolder &folder)
        : m_folder(folder)
        , m_file(folder, "scores.json", "beansnake-scores")
    {
    }

    QStringList keys() const { return m_file.data()["tables"].toObject().keys(); }
    /// Best first; the earlier of two equal ones is the better.
    QList<Score> table(const QString &key, std::optional<int> startingSpeed = {},
                       Ranking ranking = Ranking::Points) const;
    /// Points or moves, and 0 if there is none.
    int best(const QString &key, Ranking ranking = Ranking::Points) const;
    QString replayFolder() const { return m_folder.pathOf("replays"); }

    struct Filed
    {
        /// For its starting speed, from 1, or 0 if it has none.
        int place = 0;
        QString replay;
    };

    /// Writes the replay and, if there is a key, enters the game's score under it. A game that was
    /// given up and taken up again names its earlier replay, whose score this one replaces.
    Filed addGame(const Game &game, const Replay &replay, const std::optional<QString> &key,
                  const QString &filedAs = {});

    /// Saves the match's replay. A match enters no score.
    void addMatch(const Match &match);

    /// Empty until the player has given one.
    QString playerName() const { return m_file.data()["playerName"].toString(); }
    /// The name is also given to the scores that have none yet.
    void setPlayerName(const QString &name);

    SharedJson &file() { return m_file; }

private:
    /// Returns the file's name.
    QString keepReplay(const ReplaySaver &save);

    DataFolder &m_folder;
    SharedJson m_file;
};

} // namespace beansnake

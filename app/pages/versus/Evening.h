#pragma once

#include "core/game/Match.h"

#include <QMap>

namespace beansnake {

/// The matches that each name has won since the window opened.
class Evening
{
public:
    void add(const Match &match)
    {
        for (int player = 0; player < match.players.size(); ++player)
            m_wins[match.players[player].name] += match.winner() == player ? 1 : 0;
    }

    /// The most wins first.
    QList<std::pair<QString, int>> tally() const
    {
        QList<std::pair<QString, int>> tally(m_wins.keyValueBegin(), m_wins.keyValueEnd());
        std::ranges::stable_sort(tally, std::greater(), &std::pair<QString, int>::second);
        return tally;
    }

private:
    QMap<QString, int> m_wins;
};

} // namespace beansnake

#include "core/game/Checkpoints.h"

namespace beansnake {

void Checkpoints::note(const Game &game, int spawnsUsed)
{
    // A copy of the largest board takes 2 MiB, so past a million steps they are thinned out.
    constexpr int mostPoints = 64;
    if (game.moves() != (m_points.size() + 1) * m_spacing || game.state() != GameState::Playing)
        return;
    m_points.append({std::make_shared<const Game>(game), spawnsUsed});
    if (m_points.size() == mostPoints) {
        m_spacing *= 2;
        m_points.removeIf(
            [this](const Point &point) { return point.game->moves() % m_spacing != 0; });
    }
}

} // namespace beansnake

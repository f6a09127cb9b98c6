#include "app/pages/solo/Scorekeeper.h"

#include "app/pages/solo/PlayWidget.h"
#include "app/store/LevelKeys.h"
#include "app/store/PlayerData.h"

namespace beansnake {

Scorekeeper::Scorekeeper(PlayWidget &page, PlayerData &data, QObject *parent)
    : QObject(parent)
    , m_page(page)
    , m_data(data)
{
    connect(&page, &PlayWidget::sessionChanged, this, &Scorekeeper::watchSession);
    connect(&page, &PlayWidget::nameGiven, this,
            [this](const QString &name) { m_data.scores.setPlayerName(name); });
    watchSession();
}

QString Scorekeeper::tableKey() const
{
    return scoreKey(m_page.session().game().level(), m_page.briefing().choice.level);
}

void Scorekeeper::watchSession()
{
    m_page.setStanding({.bestScore = m_data.scores.best(tableKey())});
    connect(&m_page.session().model(), &GameModel::phaseChanged, this,
            [this](GameModel::Phase phase) {
                if (phase == GameModel::Phase::Finished)
                    fileResult();
            });
}

void Scorekeeper::fileResult()
{
    const PlaySession &session = m_page.session();
    const Game &game = session.game();
    const QString key = tableKey();
    Standing standing;
    standing.place = m_data.scores.addGame(
        game, session.replay(), session.isAssisted() ? std::nullopt : std::optional(key));
    standing.bestScore = m_data.scores.best(key);
    standing.wantsName = standing.place > 0 && m_data.scores.playerName().isEmpty();

    if (game.state() == GameState::Won && m_page.briefing().earnsStars()) {
        const int moves = session.isAssisted() ? 0 : game.moves();
        const int par = static_cast<int>(session.advisor().solution().size());
        m_data.progress.addWin(progressKey(m_page.briefing().choice.level), moves, par);
        standing.stars = starsFor(moves, par);
    }
    m_page.setStanding(standing);
}

} // namespace beansnake

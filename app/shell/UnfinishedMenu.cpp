#include "app/shell/UnfinishedMenu.h"

#include "app/session/Resuming.h"
#include "core/ui/Messages.h"
#include "core/ui/Retranslator.h"

namespace beansnake {

UnfinishedMenu::UnfinishedMenu(KeptGames &games, QWidget *parent)
    : QMenu(parent)
{
    setObjectName("unfinished");
    (new Retranslator(this))->add([this] { setTitle(tr("Unfi&nished Games")); });
    connect(this, &QMenu::aboutToShow, this, [this, &games] {
        constexpr int mostGames = 20;
        clear();
        addAction(tr("No other unfinished game"))->setEnabled(false);
        m_reading.start([found = games.findLatest(mostGames)](const auto &) { return found.get(); },
                        std::bind_front(&UnfinishedMenu::fill, this));
    });
}

void UnfinishedMenu::fill(const QList<KeptGames::Found> &games)
{
    constexpr int longestTitle = 40;
    if (!games.isEmpty())
        clear();
    for (const KeptGames::Found &found : games) {
        const LevelChoice choice = choiceOf(found.game);
        QStringList parts{limited(choice.title(), longestTitle).simplified(),
                          limited(choice.origin(), longestTitle).simplified(),
                          found.game.race ? tr("Race") : QString()};
        parts.removeAll(QString());
        addAction(asMenuText(parts.join(" · ")) + u'\t'
                      + tr("%Ln move(s)", nullptr, found.game.playback.replay().steps()),
                  this, [this, found] { emit chosen(found); });
    }
}

} // namespace beansnake

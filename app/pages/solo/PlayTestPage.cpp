#include "app/pages/solo/PlayTestPage.h"

#include <QRandomGenerator>

namespace beansnake {

PlayTestPage::PlayTestPage(const Settings &settings, SoundPlayer &sounds, const LevelChoice &choice)
    : PlayPage(settings, sounds)
{
    const auto restart = [this, choice] {
        setSession(
            std::make_shared<Session>(choice.level, QRandomGenerator::global()->generate64()),
            {choice});
        session().makeHintsFree();
        connect(&model(), &GameModel::phaseChanged, this, [this] {
            if (model().game().state() == GameState::Won) {
                emit won(session().replay().moves);
            }
        });
    };
    offer(PageAction::Restart, restart);
    offer(PageAction::Leave, [this] { emit left(); });
    restart();
}

void PlayTestPage::press(KeyAction action)
{
    if (action.key == GameKey::Escape)
        perform(PageAction::Leave);
    else
        PlayPage::press(action);
}

} // namespace beansnake

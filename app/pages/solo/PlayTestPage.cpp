#include "app/pages/solo/PlayTestPage.h"

#include "app/session/Resuming.h"

#include <QRandomGenerator>

namespace beansnake {

PlayTestPage::PlayTestPage(const Settings &settings, SoundPlayer &sounds, const LevelChoice &choice)
    : PlayPage(settings, sounds)
    , m_choice(choice)
{
    const auto begin = [this] {
        test(std::make_shared<SoloSession>(m_choice.level,
                                           QRandomGenerator::global()->generate64()));
    };
    offer(PageAction::Restart, [this, begin] {
        if (session().isUnfinished())
            m_earlier.append(savedGameOf(session(), briefing()));
        else if (model().phase() == GameModel::Phase::Finished)
            m_earlier.clear();
        begin();
    });
    offer(PageAction::Leave, [this] { emit left(); });
    begin();
}

void PlayTestPage::test(const std::shared_ptr<SoloSession> &session)
{
    session->makeHintsFree();
    setSession(session, {m_choice});
    connect(&model(), &GameModel::phaseChanged, this, [this, &tested = *session] {
        if (tested.game().state() == GameState::Won)
            emit won(tested.replay().moves);
    });
}

bool PlayTestPage::canUndoRestart() const
{
    return !m_earlier.isEmpty() && session().game().steps() == 0;
}

void PlayTestPage::undoRestart()
{
    test(sessionOf(m_earlier.takeLast(), QRandomGenerator::global()->generate64()));
}

void PlayTestPage::press(KeyAction action)
{
    if (action.key == GameKey::Escape)
        perform(PageAction::Leave);
    else
        PlayPage::press(action);
}

} // namespace beansnake

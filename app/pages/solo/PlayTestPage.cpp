#include "app/pages/solo/PlayTestPage.h"

#include "app/session/Courses.h"
#include "app/session/Resuming.h"
#include "core/solver/analysis/Losses.h"

namespace beansnake {

PlayTestPage::PlayTestPage(const Settings &settings, SoundPlayer &sounds, const LevelChoice &choice,
                           const Moves &opening)
    : PlayPage(settings, sounds)
    , m_choice(choice)
{
    const auto begin = [this, opening] {
        const auto beans = beansFor({}, nullptr, {});
        const Level &level = m_choice.level;
        test(opening.isEmpty() ? std::make_shared<SoloSession>(level, beans)
                               : sessionOf({.playback = Playback({level, opening}),
                                            .speed = gameAfter(level, opening).speed()},
                                           beans));
    };
    offer(PageAction::Restart, [this, begin] {
        if (session().isUnfinished())
            m_earlier.append(savedGameOf(session(), briefing()));
        else if (model().phase() == GameModel::Phase::Finished)
            m_earlier.clear();
        begin();
    });
    offer(PageAction::Leave, [this] {
        if (session().game().state() != GameState::Won)
            emit ended(session().replay().moves);
        emit left();
    });
    begin();
}

void PlayTestPage::test(const std::shared_ptr<SoloSession> &session)
{
    session->makeHintsFree();
    setSession(session, {m_choice});
    connect(&model(), &GameModel::phaseChanged, this, [this, &tested = *session] {
        if (tested.game().state() == GameState::Won)
            emit ended(tested.replay().moves);
    });
}

bool PlayTestPage::canUndoRestart() const
{
    return !m_earlier.isEmpty() && session().game().steps() == 0;
}

void PlayTestPage::undoRestart()
{
    test(sessionOf(m_earlier.takeLast(), beansFor({}, nullptr, {})));
}

void PlayTestPage::press(KeyAction action)
{
    if (action.key == GameKey::Escape)
        perform(PageAction::Leave);
    else
        PlayPage::press(action);
}

} // namespace beansnake

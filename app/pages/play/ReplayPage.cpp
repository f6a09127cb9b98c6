#include "app/pages/play/ReplayPage.h"

#include "app/pages/play/PanelButtons.h"

namespace beansnake {

ReplayPage::ReplayPage(const Settings &settings, SoundPlayer &sounds, ReplaySaver save)
    : BoardPage(settings, sounds, KeyMap::soloKeySets)
    , m_bar(new ReplayBar(std::move(save)))
{
    addBelowBoard(m_bar);
    connect(this, &Page::changed, m_bar, [this] {
        setKeyReminder(tr("%1 pauses · %2 and %3 step")
                           .arg(keys().name(GameKey::PauseOrRetry), keys().name(Direction::Left),
                                keys().name(Direction::Right)),
                       true);
    });
    offer(PageAction::Share, [this] { emit shareWanted(); });
    offer(PageAction::Leave, [this] { emit left(); });
}

QPushButton *ReplayPage::newBackButton()
{
    return newActionButton(*this, "leave", PageAction::Leave, Symbol::Leave,
                           [] { return tr("Back"); });
}

QPushButton *ReplayPage::newShareButton()
{
    return newActionButton(*this, "share", PageAction::Share, Symbol::Send,
                           [] { return tr("Share"); });
}

void ReplayPage::watch(const std::shared_ptr<ReplaySession> &session)
{
    m_bar->setSession(session);
    showSession(session);
}

void ReplayPage::press(KeyAction action)
{
    if (action.key == GameKey::Escape || (action.key == GameKey::Undo && keys().padInUse()))
        perform(PageAction::Leave);
    else if (action.key == GameKey::Restart)
        perform(PageAction::Restart);
    else
        m_bar->press(action);
}

} // namespace beansnake

#include "app/pages/solo/GuestPage.h"

#include "app/audio/SoundPlayer.h"
#include "app/pages/solo/PlayWidget.h"

#include <QRandomGenerator>
#include <QShortcut>

namespace beansnake {

namespace {

std::unique_ptr<PlaySession> newSession(const Briefing &briefing)
{
    if (briefing.purpose != Briefing::Purpose::Watch)
        return std::make_unique<PlaySession>(briefing.choice.level,
                                             QRandomGenerator::global()->generate64());
    return briefing.replay ? std::make_unique<PlaySession>(*briefing.replay)
                           : PlaySession::ofSolution(briefing.choice.level);
}

} // namespace

PlayWidget *newGuestPage(const Briefing &briefing, const Settings &settings, SoundPlayer &sounds)
{
    auto *page = new PlayWidget(settings);
    const auto restart = [page, briefing, &sounds] {
        page->setSession(newSession(briefing), briefing);
        sounds.listenTo(page->session().model());
    };
    QObject::connect(page, &PlayWidget::requested, page, [restart](PlayRequest request) {
        if (request == PlayRequest::Restart)
            restart();
    });
    new QShortcut(Qt::CTRL | Qt::Key_R, page, page, restart);
    restart();
    return page;
}

} // namespace beansnake

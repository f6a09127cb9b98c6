#include "app/play/GuestPage.h"

#include "app/audio/SoundPlayer.h"
#include "app/play/PlayWidget.h"

#include <QRandomGenerator>
#include <QShortcut>

namespace beansnake {

PlayWidget *newGuestPage(const Briefing &briefing, const Theme &theme, SoundPlayer &sounds)
{
    auto *page = new PlayWidget(theme);
    const auto restart = [page, briefing, &sounds] {
        const auto driver = briefing.purpose == Briefing::Purpose::Watch
                                ? PlaySession::Driver::Solution
                                : PlaySession::Driver::Player;
        page->setSession(std::make_unique<PlaySession>(briefing.choice.level,
                                                       QRandomGenerator::global()->generate64(),
                                                       driver),
                         briefing);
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

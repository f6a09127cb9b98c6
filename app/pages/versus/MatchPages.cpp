#include "app/pages/versus/MatchPages.h"

#include "app/pages/replay/MatchReplayPage.h"
#include "app/pages/versus/MatchPage.h"
#include "app/store/Scores.h"

namespace beansnake {

MatchPages::MatchPages(const Settings &settings, SoundPlayer &sounds, Scores &scores,
                       const Match &match, std::uint64_t seed)
    : GuestStack(new MatchPage(settings, sounds, match, seed))
{
    auto *page = static_cast<MatchPage *>(widget(0));
    setFocusProxy(page);
    connect(this, &GuestStack::homeShown, page, [page] { page->setFocus(); });
    connect(page, &MatchPage::left, this, &MatchPages::left);
    connect(page, &MatchPage::matchEnded, this,
            [&scores](const Match &ended) { scores.addMatch(ended); });
    connect(page, &MatchPage::requested, this,
            [this, page, &settings, &sounds](PlayRequest request) {
                if (request != PlayRequest::WatchReplay)
                    return;
                auto *replay = new MatchReplayPage(settings, sounds, page->match());
                connect(replay, &MatchReplayPage::left, this, &GuestStack::closeGuest);
                showGuest(replay);
            });
}

} // namespace beansnake

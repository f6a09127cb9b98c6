#include "app/shell/Exchange.h"

#include "app/pages/browser/Keeping.h"
#include "app/pages/browser/ReceivedPage.h"
#include "app/pages/play/Card.h"
#include "app/pages/solo/SoloReplayPage.h"
#include "app/pages/versus/MatchReplayPage.h"
#include "app/session/SoloPlay.h"
#include "app/settings/Settings.h"
#include "app/shell/MainWindow.h"
#include "app/shell/PageStack.h"
#include "app/store/PlayerData.h"
#include "core/sharing/ShareMenu.h"
#include "core/ui/Messages.h"

#include <QInputDialog>

namespace beansnake {

Exchange::Exchange(MainWindow &window, PageStack &pages, SoloPlay &solo, const Settings &settings,
                   PlayerData &player, SoundPlayer &sounds)
    : QObject(&window)
    , m_window(window)
    , m_pages(pages)
    , m_solo(solo)
    , m_settings(settings)
    , m_data(player)
    , m_sounds(sounds)
{
}

bool Exchange::showCompanyOf(const LevelChoice &choice)
{
    const auto holdsIt = [&](const Parcel &parcel) {
        return parcel.pack.levels.contains(choice.source);
    };
    if (m_parcels.size() < 2 || std::ranges::none_of(m_parcels, holdsIt)) {
        if (choice.pack.kind != LevelPack::Kind::Received)
            return false;
        m_parcels = {{choice.pack}};
    }
    showParcels(choice.source);
    return true;
}

void Exchange::keep(const LevelChoice &choice)
{
    const LevelPack single{{choice.title()}, LevelPack::Kind::Received, {}, {choice.source}};
    Keeping::keep(&m_window, PackFolders(m_data.levelFolder()),
                  choice.pack.hasOrder() ? choice.pack : single);
}

Sharing Exchange::sharing() const
{
    return {&m_window, m_settings.appearance().theme(), m_data.scores.playerName()};
}

void Exchange::share(const LevelPack &pack)
{
    Page &page = m_pages.top();
    page.pause();
    auto *menu = new ShareMenu(sharing());
    if (page.can(PageAction::CopyChallenge))
        menu->addChallenge([this] { m_pages.top().perform(PageAction::CopyChallenge); });
    if (std::optional<Playback> run = page.run(); run && run->replay().steps() > 0) {
        if (Run{.end = run->gameAfter(run->replay().steps())}.isPosition())
            menu->addPosition(run->replay(), page.title());
        menu->addGif(*run, page.title());
    }
    const std::optional<LevelChoice> choice = page.level();
    if (choice)
        menu->addLevel(choice->level, choice->title());
    if (pack.hasOrder())
        menu->addPack(pack);
    else if (choice && choice->pack.hasOrder() && !choice->isBuiltin())
        menu->addPack(choice->pack);
    menu->open();
}

void Exchange::copyChallenge(const Replay &run, const QString &lineAbove)
{
    if (run.player.isEmpty() && m_data.scores.playerName().isEmpty()) {
        bool isAccepted = false;
        const QString name =
            QInputDialog::getText(&m_window, tr("Challenge a Friend"), tr("Your &name:"),
                                  QLineEdit::Normal, {}, &isAccepted)
                .trimmed();
        if (!isAccepted)
            return;
        if (!name.isEmpty())
            m_data.scores.setPlayerName(limited(name, longestPlayerName));
    }
    sharing().copyChallenge(run, m_pages.top().title(), lineAbove);
}

void Exchange::refuse(const Refusal &refusal, const QString &name)
{
    m_pages.top().pause();
    showWarning(&m_window,
                name.isEmpty() ? tr("The text cannot be played as a level.")
                               : tr("“%1” cannot be played.").arg(name),
                describe(refusal));
}

void Exchange::load(const LevelSource &source, bool showsFirst)
{
    const auto work = [source, folder = m_data.levelFolder()] {
        return loadParcels(source, folder);
    };
    const auto finish = [this, source,
                         showsFirst](const Expected<QList<Parcel>, Refusal> &parcels) {
        const bool isText = source.kind == LevelSource::Kind::Text;
        if (parcels)
            present(*parcels, source, showsFirst);
        else if (isText && std::holds_alternative<FileError>(parcels.error()))
            Sharing::refusePasted(&m_window, std::get<FileError>(parcels.error()));
        else
            refuse(parcels.error(), isText ? QString() : source.shortName());
    };
    if (source.kind == LevelSource::Kind::Builtin)
        finish(work());
    else
        m_loading.start([work](const auto &) { return work(); }, finish);
}

void Exchange::present(const QList<Parcel> &parcels, const LevelSource &source, bool showsFirst)
{
    const Parcel &first = parcels.first();
    const bool isCodedRun = first.run && source.kind == LevelSource::Kind::Text;
    if (first.match) {
        if (m_window.returnToSolo())
            m_pages.push(new MatchReplayPage(m_settings, m_sounds, *first.match));
    } else if (parcels.size() > 1 || !first.level || isCodedRun
               || (showsFirst && first.level->canBeKept())) {
        m_parcels = parcels;
        showParcels({});
    } else if (m_window.returnToSolo()) {
        if (first.run)
            watch(first);
        else
            m_solo.play(*first.level);
    }
}

void Exchange::showParcels(const LevelSource &chosen)
{
    if (!m_window.returnToHub())
        return;
    auto *page = new ReceivedPage(m_data, m_settings.appearance(), m_parcels, chosen);
    connect(page, &ReceivedPage::playWanted, this, &Exchange::open);
    connect(page, &ReceivedPage::watchWanted, this, &Exchange::watch);
    connect(page, &ReceivedPage::raceWanted, this, &Exchange::race);
    m_pages.push(page);
}

void Exchange::watch(const Parcel &parcel)
{
    auto *page = new SoloReplayPage(m_settings, m_sounds, *parcel.level, parcel.run->playback);
    if (!parcel.run->isPosition()) {
        page->offer(PageAction::Race, [this, parcel] { race(parcel); });
        page->offerAsChallenge();
    }
    m_pages.push(page);
}

void Exchange::race(Parcel parcel)
{
    if (!m_window.returnToSolo())
        return;
    if (parcel.run->isPosition())
        m_solo.playFrom(std::move(*parcel.level), parcel.run->playback);
    else
        m_solo.play(std::move(*parcel.level), Race{*parcel.run});
}

} // namespace beansnake

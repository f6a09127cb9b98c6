#include "app/pages/browser/ReceivedPage.h"

#include "app/pages/browser/Keeping.h"
#include "app/pages/browser/LevelGrid.h"
#include "app/pages/browser/PackTabs.h"
#include "app/pages/play/RaceText.h"
#include "app/store/PlayerData.h"
#include "core/ui/Retranslator.h"

#include <QHBoxLayout>
#include <QPointer>

namespace beansnake {

ReceivedPage::ReceivedPage(const PlayerData &player, const Appearance &appearance,
                           QList<Parcel> parcels, const LevelSource &source)
    : ShelfPage(player, appearance)
    , m_folders(player.levelFolder())
    , m_parcels(std::move(parcels))
    , m_keeps(m_parcels.size(), Keep::Offered)
{
    using enum PageButton::Kind;
    header().addLayout(newHeader(), 1);
    PageButton *keeping = addButton(
        Row::Level, "keep",
        [this] {
            const Keep state = m_keeps.value(tabs().currentRow());
            return state == Keep::Done       ? tr("Kept")
                   : state == Keep::UnderWay ? tr("Keeping…")
                   : parcel().run            ? tr("Keep the Level")
                                             : tr("Keep");
        },
        [this] { keep(); }, Plain);
    connect(this, &Page::changed, keeping, [this, keeping] {
        keeping->setEnabled(m_keeps.value(tabs().currentRow()) == Keep::Offered);
    });
    addButton(
        Row::Level, "watch", [this] { return parcel().run ? tr("Watch") : QString(); },
        [this] { emit watchWanted(parcel()); }, Plain);
    addButton(
        Row::Level, "start",
        [this] {
            if (const std::optional<Run> &run = parcel().run)
                return run->isPosition() ? tr("Continue") : tr("Race");
            return isChosenPlayable() ? tr("Play") : QString();
        },
        [this] { play(); }, Primary);
    offer(
        PageAction::Keep, [this] { keep(); },
        [this] { return m_keeps.value(tabs().currentRow()) == Keep::Offered; });

    QList<LevelPack> packs;
    int wanted = 0;
    for (const Parcel &one : std::as_const(m_parcels)) {
        wanted = one.pack.levels.contains(source) ? static_cast<int>(packs.size()) : wanted;
        if (one.run && one.run->isPosition())
            levels().setPosition(static_cast<int>(packs.size()), one.run->end);
        packs.append(one.pack);
    }
    if (packs.size() == 1)
        hideTabs();
    levels().setPacks(packs);
    tabs().refresh();
    connect(&tabs(), &QListWidget::currentRowChanged, this,
            [this](int index) { grid().showLevels(index, {}); });
    tabs().setCurrentRow(wanted);
    grid().select({source});
    texts().add([this] {
        tabs().refresh();
        showChosen();
    });
}

const Parcel &ReceivedPage::parcel() const
{
    return m_parcels[std::max(0, tabs().currentRow())];
}

std::pair<QString, QString> ReceivedPage::packLines() const
{
    const Parcel &shown = parcel();
    const LevelPack &pack = shown.pack;
    if (shown.run) {
        const Race race{*shown.run};
        const bool isNamed = !race.run.replay().player.trimmed().isEmpty();
        if (race.run.isPosition())
            return {isNamed ? tr("A position from %1").arg(RaceText::rival(race))
                            : tr("A position"),
                    tr("Can you win from here, after %Ln move(s)?", nullptr, race.run.end.moves())};
        return {isNamed ? tr("A challenge from %1").arg(RaceText::rival(race)) : tr("A challenge"),
                RaceText::challenge(race)};
    }
    const int count = static_cast<int>(pack.levels.size());
    const QString author = pack.author.trimmed();
    QStringList notes{pack.hasOrder() ? tr("%Ln level(s)", nullptr, count) : QString()};
    if (!shown.badLevels.isEmpty()) {
        QStringList names;
        for (const BadLevel &bad : shown.badLevels)
            names.append(bad.name.isEmpty() ? tr("level %1").arg(bad.number)
                                            : tr("“%1”").arg(bad.name));
        notes.append(tr("Cannot be read: %1").arg(QLocale().createSeparatedList(names)));
    }
    notes.append(pack.description);
    notes.removeAll(QString());
    return {author.isEmpty() ? pack.title() : tr("“%1” from %2").arg(pack.title(), author),
            notes.join(" · ")};
}

void ReceivedPage::play()
{
    if (parcel().run)
        emit raceWanted(parcel());
    else
        ShelfPage::play();
}

void ReceivedPage::keep()
{
    const int index = tabs().currentRow();
    m_keeps[index] = Keep::UnderWay;
    showChosen();
    Keeping::keep(window(), m_folders, parcel().pack, [page = QPointer(this), index](bool isKept) {
        if (page) {
            page->m_keeps[index] = isKept ? Keep::Done : Keep::Offered;
            page->showChosen();
        }
    });
}

} // namespace beansnake

#pragma once

#include "app/library/Parcel.h"
#include "app/pages/browser/ShelfPage.h"
#include "core/formats/PackFolders.h"

namespace beansnake {

/// Shows what a file or a message held and from whom, to be played, raced or kept.
class ReceivedPage : public ShelfPage
{
    Q_OBJECT

public:
    /// It opens on that source, if it is among them.
    ReceivedPage(const PlayerData &player, const Appearance &appearance, QList<Parcel> parcels,
                 const LevelSource &source);

    QString title() const override { return tr("Received"); }

signals:
    void watchWanted(const beansnake::Parcel &parcel);
    void raceWanted(const beansnake::Parcel &parcel);

private:
    enum class Keep : std::uint8_t { Offered, UnderWay, Done };

    const Parcel &parcel() const;
    std::pair<QString, QString> packLines() const override;
    void play() override;
    void keep();

    PackFolders m_folders;
    QList<Parcel> m_parcels;
    QList<Keep> m_keeps;
};

} // namespace beansnake

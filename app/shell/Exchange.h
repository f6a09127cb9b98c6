#pragma once

#include "app/library/Parcel.h"
#include "core/io/Background.h"

namespace beansnake {

class MainWindow;
class PageStack;
class Settings;
class Sharing;
class SoloPlay;
class SoundPlayer;
struct PlayerData;

/// Brings files and messages onto the window's pages, and sends what is on them.
class Exchange : public QObject
{
    Q_OBJECT

public:
    Exchange(MainWindow &window, PageStack &pages, SoloPlay &solo, const Settings &settings,
             PlayerData &player, SoundPlayer &sounds);

    /// Plays a level, or shows a replay's file, at once. If it cannot, everything stays as it is.
    void open(const LevelSource &source) { load(source, false); }
    /// The same, but what is not the user's own is first shown, to be played or kept.
    void receive(const LevelSource &source) { load(source, true); }
    /// A slow file must not overtake a later choice.
    void cancel() { m_loading.cancel(); }

    /// If that level came with others, shows them again and returns true.
    bool showCompanyOf(const LevelChoice &choice);
    void keep(const LevelChoice &choice);
    Sharing sharing() const;
    /// Offers all that can be sent of the page on show, and of that pack or else of its level's
    /// own.
    void share(const LevelPack &pack);
    /// Asks for the player's name, if that is not known.
    void copyChallenge(const Replay &run, const QString &lineAbove);
    void refuse(const Refusal &refusal, const QString &name);

private:
    void load(const LevelSource &source, bool showsFirst);
    void present(const QList<Parcel> &parcels, const LevelSource &source, bool showsFirst);
    void showParcels(const LevelSource &chosen);
    void watch(const Parcel &parcel);
    /// Or, if it is a position, goes on from there.
    void race(Parcel parcel);

    MainWindow &m_window;
    PageStack &m_pages;
    SoloPlay &m_solo;
    const Settings &m_settings;
    PlayerData &m_data;
    SoundPlayer &m_sounds;
    /// The parcels that were last on show.
    QList<Parcel> m_parcels;
    Background m_loading;
};

} // namespace beansnake

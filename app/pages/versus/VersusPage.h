#pragma once

#include "app/pages/kit/Page.h"
#include "app/pages/versus/Seating.h"

class QLabel;
class QSlider;

namespace beansnake {

class PageButton;
class PictureButton;
class SeatCard;
class Settings;
struct PadEvent;

/// Sets up a match. People join by pressing one of their keys or a button of their pad.
class VersusPage : public Page
{
    Q_OBJECT

public:
    /// Besides the built-in arenas it offers that level, and begins on it, if it is an arena. The
    /// name is the first person's, unless they have chosen another.
    VersusPage(Settings &settings, const LevelChoice &offered, const QString &playerName);

    QString title() const override { return tr("Versus"); }
    std::optional<LevelChoice> level() const override;
    /// As it is set up. The seed shuffles the arenas.
    Match match(std::uint64_t seed) const;

signals:
    void playWanted();

private:
    bool event(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    bool takeKey(const QKeyEvent &event);
    bool takePad(const PadEvent &event);
    QLayout *newModesAndArena();
    QLayout *newSeats();
    QLayout *newFooter();
    void turnArena(int step);
    void play();
    void showSetup();

    Settings &m_settings;
    VersusSetup m_setup;
    Seating m_seating;
    QList<LevelChoice> m_arenas;
    /// Among them. Without one they are played in turn.
    std::optional<int> m_arena;
    /// The arrows and the pads also move the focus, so only their first press joins.
    bool m_haveArrowsJoined = false;
    QSet<int> m_padsSeen;

    QList<PictureButton *> m_modes;
    PictureButton *m_arenaButton = nullptr;
    QList<SeatCard *> m_cards;
    QLabel *m_help;
    PageButton *m_rounds;
    PageButton *m_pickups;
    QLabel *m_speedText;
    QSlider *m_speed;
    PageButton *m_play;
};

} // namespace beansnake

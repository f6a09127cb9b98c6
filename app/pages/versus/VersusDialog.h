#pragma once

#include "app/library/LevelChoice.h"
#include "app/pages/kit/PageDialog.h"
#include "app/settings/Settings.h"
#include "core/game/Match.h"

class QComboBox;
class QLabel;
class QLineEdit;

namespace beansnake {

class MapPreview;

/// Sets up a match: the arena, the speed, and who steers each snake.
class VersusDialog : public PageDialog
{
    Q_OBJECT

public:
    /// Besides the built-in arenas it offers that level, and begins on it, if it has the starts.
    VersusDialog(const Settings &settings, const LevelChoice &offered, const QString &playerName,
                 QWidget *parent);

    VersusSetup setup() const;
    const LevelChoice &arena() const;
    Match match() const;
    QString playerName() const;

private:
    QWidget *newSeat(const Settings &settings, int snake);
    void takeKeysFromOthers(const QComboBox *seat);
    /// A person for each pad.
    void seatPads();
    int freeKeys() const;
    void showChoices();

    const KeyMap &m_keys;
    QList<LevelChoice> m_arenas;
    QComboBox *m_arena;
    QComboBox *m_speed;
    QList<QComboBox *> m_seats;
    QLineEdit *m_name;
    MapPreview *m_preview;
    QLabel *m_description;
};

} // namespace beansnake

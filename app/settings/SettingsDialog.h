#pragma once

#include "app/settings/Settings.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QSlider;
class QSpinBox;

namespace beansnake {

class KeysPage;

class Retranslator;
class SnakeBox;
class SoundPlayer;

/// Language, look and sound take effect while it is open, and Cancel takes them back.
class SettingsDialog : public QDialog
{
    Q_OBJECT

public:
    /// The player's total of stars decides which looks are on offer.
    SettingsDialog(Settings &settings, int stars, QWidget *parent = nullptr);

    void done(int result) override;

signals:
    /// The volume was changed, and the player will want to hear it.
    void sampleWanted();

private:
    QWidget *buildRulesPage();
    QWidget *buildLookPage();
    QWidget *buildControlsPage();
    QLayout *buildLanguageRow();
    void display(const Preferences &preferences);
    Preferences chosen() const;
    void preview();

    Settings &m_settings;
    Preferences m_original;
    Retranslator *m_texts;
    QComboBox *m_speed;
    QComboBox *m_goal;
    QSpinBox *m_scatter;
    QComboBox *m_edges;
    QComboBox *m_speedUp;
    QCheckBox *m_gentle;
    QComboBox *m_theme;
    SnakeBox *m_colour;
    QCheckBox *m_reduceMotion;
    QSlider *m_volume;
    QCheckBox *m_mute;
    QCheckBox *m_twoKeys;
    KeysPage *m_keys;
    QComboBox *m_language;
};

void showSettingsDialog(Settings &settings, SoundPlayer &sounds, int stars, QWidget *parent);

} // namespace beansnake

#pragma once

#include "app/settings/Settings.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QGroupBox;
class QLabel;
class QSlider;
class QSpinBox;

namespace beansnake {

/// Language and sound take effect while it is open, and Cancel takes them back.
class SettingsDialog : public QDialog
{
    Q_OBJECT

public:
    explicit SettingsDialog(Settings &settings, QWidget *parent = nullptr);

    void done(int result) override;

signals:
    /// The volume was changed, and the player will want to hear it.
    void sampleWanted();

protected:
    void changeEvent(QEvent *event) override;

private:
    void buildLayout();
    void fillChoices();
    void retranslate();
    void display(const Preferences &preferences);
    Preferences chosen() const;
    void preview();

    Settings &m_settings;
    Preferences m_original;
    QGroupBox *m_rulesGroup;
    QGroupBox *m_soundGroup;
    QGroupBox *m_languageGroup;
    QFormLayout *m_rulesForm = nullptr;
    QComboBox *m_speed;
    QComboBox *m_goal;
    QSpinBox *m_scatter;
    QComboBox *m_edges;
    QComboBox *m_speedUp;
    QLabel *m_rulesNote;
    QLabel *m_volumeLabel;
    QSlider *m_volume;
    QCheckBox *m_mute;
    QComboBox *m_language;
};

} // namespace beansnake

#pragma once

#include "app/pages/kit/TabbedDialog.h"
#include "app/settings/Settings.h"

namespace beansnake {

class SettingsDraft;
class SoundPlayer;

/// Language, look and sound take effect while it is open, and Cancel takes them back.
class SettingsDialog : public TabbedDialog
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
    void preview();

    Settings &m_settings;
    Preferences m_original;
    SettingsDraft *m_draft;
};

void showSettingsDialog(Settings &settings, SoundPlayer &sounds, int stars, QWidget *parent);

} // namespace beansnake

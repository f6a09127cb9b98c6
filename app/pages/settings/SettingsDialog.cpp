#include "app/pages/settings/SettingsDialog.h"

#include "app/audio/SoundPlayer.h"
#include "app/pages/kit/PageButton.h"
#include "app/pages/settings/KeysPage.h"
#include "app/pages/settings/SettingsDraft.h"
#include "app/pages/settings/SettingsTabs.h"
#include "core/ui/Icons.h"
#include "core/ui/Messages.h"
#include "core/ui/Retranslator.h"

#include <QTabBar>

namespace beansnake {

SettingsDialog::SettingsDialog(Settings &settings, int stars, QWidget *parent)
    : TabbedDialog(settings.appearance(), parent)
    , m_settings(settings)
    , m_original(settings.preferences())
    , m_draft(new SettingsDraft(m_original, this))
{
    texts().add([this] { setWindowTitle(tr("Settings")); });
    auto *keys = new KeysPage(*m_draft);
    addTab(SettingsTabs::newGeneral(*m_draft), [] { return tr("General"); });
    addTab(SettingsTabs::newSnake(*m_draft, stars), [] { return tr("Snake"); });
    addTab(SettingsTabs::newRules(*m_draft), [] { return tr("Rules"); });
    addTab(keys, [] { return tr("Controls"); });
    // Enter accepts the dialog from anywhere on its pages.
    for (QPushButton *button : card().findChildren<QPushButton *>()) {
        button->setFocusPolicy(Qt::StrongFocus);
        button->setAutoDefault(false);
    }

    const QPushButton *restore = addNamedButton("restoreDefaults", QDialogButtonBox::ResetRole,
                                                [] { return tr("Restore Defaults"); });
    QPushButton *ok = addNamedButton("ok", QDialogButtonBox::AcceptRole, [] { return tr("OK"); });
    addNamedButton("cancel", QDialogButtonBox::RejectRole, [] { return tr("Cancel"); });
    connect(restore, &QPushButton::clicked, m_draft, [this] { m_draft->replace({}); });
    m_draft->follow(ok, [this, keys, ok](const Preferences &) {
        tabs().setTabIcon(tabs().count() - 1, keys->hasConflict() ? icon(Symbol::Error) : QIcon());
        ok->setDisabled(keys->hasConflict());
    });
    connect(m_draft, &SettingsDraft::changed, this, &SettingsDialog::preview);
}

void SettingsDialog::done(int result)
{
    // Back to where the previews began, so that what they changed counts as a change.
    m_settings.overridePreferences(m_original);
    if (result == Accepted)
        m_settings.setPreferences(m_draft->value());
    // A field that loses the focus now must not start another preview.
    m_draft->disconnect(this);
    QDialog::done(result);
}

void SettingsDialog::preview()
{
    Preferences preferences = m_draft->value();
    preferences.rules = m_original.rules;
    preferences.isGentle = m_original.isGentle;
    preferences.keys = m_original.keys;
    const bool isNewVolume = preferences.volume != m_settings.preferences().volume;
    m_settings.overridePreferences(preferences);
    if (isNewVolume)
        emit sampleWanted();
}

void showSettingsDialog(Settings &settings, SoundPlayer &sounds, int stars, QWidget *parent)
{
    auto *dialog = new SettingsDialog(settings, stars, parent);
    QObject::connect(dialog, &SettingsDialog::sampleWanted, &sounds,
                     [&sounds] { sounds.play(Sound::Eat); });
    showDialog(dialog);
}

} // namespace beansnake

#pragma once

#include "app/settings/Preferences.h"
#include "core/io/SettingsFile.h"
#include "core/ui/Appearance.h"

namespace beansnake {

/// Everything that is remembered between runs, in one INI file. A value that makes no sense reads
/// as its default, and a damaged line costs no other.
class Settings : public QObject
{
    Q_OBJECT

public:
    explicit Settings(const QString &path, QObject *parent = nullptr);
    static QString defaultPath();
    /// The editor keeps its own group in it.
    SettingsFile &file() { return m_file; }

    const Preferences &preferences() const { return m_preferences; }
    /// Stores only what differs from preferences(), so that passing overrides stay out of the file.
    void setPreferences(const Preferences &preferences);
    /// For this run only: command-line options, and previews in the dialog.
    void overridePreferences(const Preferences &preferences);

    void toggleMuted();
    const Appearance &appearance() const { return m_appearance; }

    /// The keys for playing, which name a pad's buttons while one is in use.
    const KeyMap &keys() const { return m_keys; }
    void setPads(int count, std::optional<PadLabels> inUse);

    VersusSetup versusSetup() const;
    void setVersusSetup(const VersusSetup &setup);
    /// Its speed is the one last played, unless the speed setting has changed since.
    Mix classicSetup() const;
    void setClassicSetup(const Mix &setup);
    /// Whether a sprint has the player's best run beside it, and that run's beans.
    bool showsGhost() const { return text("classic/ghost") != "false"; }
    void setShowsGhost(bool shows) { m_file.store({{"classic/ghost", shows}}); }

    QuickGame quickGame() const;
    void setQuickGame(const QuickGame &game);
    LevelSource lastLevel() const;
    void setLastLevel(const LevelSource &source);
    QByteArray windowGeometry() const;
    void setWindowGeometry(const QByteArray &geometry);

signals:
    void rulesChanged();
    void soundChanged();
    void languageChanged();
    void controlsChanged();

private:
    std::optional<int> number(const char *key, Range range) const;
    QString text(const QString &key) const;
    Twists twists(const QString &group) const;

    SettingsFile m_file;
    Preferences m_preferences;
    KeyMap m_keys;
    Appearance m_appearance;
};

} // namespace beansnake

#include "app/Desktop.h"

#include "app/MainWindow.h"
#include "app/Windows.h"
#include "app/audio/SoundPlayer.h"
#include "app/play/SoloPlay.h"
#include "app/settings/Language.h"
#include "app/settings/Settings.h"
#include "app/store/PlayerData.h"
#include "core/art/Figures.h"

#include <QApplication>
#include <QProxyStyle>
#include <QStandardPaths>
#include <QTimer>

#include <cstdlib>

namespace beansnake {

namespace {

/// Without a desktop theme, Qt would put dated pictures on OK and Cancel.
class PlainButtonsStyle final : public QProxyStyle
{
public:
    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *data) const override
    {
        return hint == SH_DialogButtonBox_ButtonsHaveIcons
                   ? 0
                   : QProxyStyle::styleHint(hint, option, widget, data);
    }
};

void applyOptions(const Invocation &invocation, Settings &settings)
{
    Preferences preferences = settings.preferences();
    preferences.language = invocation.language.value_or(preferences.language);
    if (invocation.goal)
        preferences.rules.goal = invocation.goal;
    if (invocation.speed)
        preferences.rules.speed = invocation.speed;
    settings.overridePreferences(preferences);
}

} // namespace

void followSettings(Settings &settings, Language &language, SoundPlayer &sounds)
{
    const auto useLanguage = [&] { language.use(settings.preferences().language); };
    const auto useVolume = [&] {
        sounds.setVolume(settings.preferences().muted ? 0 : settings.preferences().volume);
    };
    QObject::connect(&settings, &Settings::languageChanged, &sounds, useLanguage);
    QObject::connect(&settings, &Settings::soundChanged, &sounds, useVolume);
    useLanguage();
    useVolume();
}

int runDesktop(const Invocation &invocation)
{
    Settings settings(Settings::defaultPath());
    applyOptions(invocation, settings);
    Language language;
    SoundPlayer sounds;
    followSettings(settings, language, sounds);

    const Theme theme = Theme::garden();
    QApplication::setStyle(new PlainButtonsStyle);
    QApplication::setWindowIcon(QPixmap::fromImage(emblem(theme, 128)));
    PlayerData data(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation));
    Windows windows(
        settings, data, sounds,
        {theme, data.levelFolder(), data.folder.pathOf("recovery"), Settings::defaultPath()},
        invocation.seed);
    EditorWindow *blank = nullptr;
    if (invocation.command == Command::Edit) {
        EditorWindow &editor = windows.openEditor(invocation.files.value(0));
        blank = invocation.files.isEmpty() ? &editor : nullptr;
    } else {
        if (invocation.files.isEmpty())
            windows.game().solo().reopenLast();
        else
            windows.game().solo().open(invocation.files.first());
        windows.game().show();
    }
    QTimer::singleShot(0, &windows, [&windows, blank] { windows.offerRecovery(blank); });

    const int status = QApplication::exec();
    data.folder.finishWriting();
    // Everything is saved by now, and Qt Multimedia's clean-up would wait for the hung server.
    if (!sounds.shutDown())
        std::_Exit(status);
    return status;
}

} // namespace beansnake

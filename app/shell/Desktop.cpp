#include "app/shell/Desktop.h"

#include "app/audio/SoundPlayer.h"
#include "app/cli/Console.h"
#include "app/input/Gamepads.h"
#include "app/input/KeyRepeats.h"
#include "app/input/ScreenWaker.h"
#include "app/language/Language.h"
#include "app/session/SoloPlay.h"
#include "app/settings/Settings.h"
#include "app/shell/MainWindow.h"
#include "app/shell/PadRouter.h"
#include "app/shell/StorageNotices.h"
#include "app/shell/Termination.h"
#include "app/shell/Windows.h"
#include "app/store/PlayerData.h"
#include "core/ui/Forms.h"
#include "core/ui/ThemedStyle.h"

#include <QApplication>
#include <QSessionManager>
#include <QStandardPaths>
#include <QTimer>

#include <cstdlib>

namespace beansnake {

namespace {

void useLegibleFont()
{
    constexpr qreal smallestIdeograph = 10.5;
    static const QFont desktop = QApplication::font();
    QFont font = desktop;
    if (writesIdeographs() && QFontInfo(font).pointSizeF() < smallestIdeograph)
        font.setPointSizeF(smallestIdeograph);
    if (font != QApplication::font())
        QApplication::setFont(font);
}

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

/// By the time that a desktop closes the windows, the logout can no longer be cancelled.
void followSession([[maybe_unused]] Windows &windows)
{
#ifndef QT_NO_SESSIONMANAGER
    const auto commit = [&windows](QSessionManager &manager) {
        windows.rescue();
        if (manager.allowsInteraction() && !windows.mayLogOut())
            manager.cancel();
    };
    QObject::connect(qApp, &QGuiApplication::commitDataRequest, &windows, commit,
                     Qt::DirectConnection);
#endif
}

} // namespace

void followSettings(Settings &settings, Language &language, SoundPlayer &sounds, bool keepsStyle)
{
    const auto useLanguage = [&] {
        language.use(settings.preferences().language);
        useLegibleFont();
    };
    const auto useVolume = [&] {
        sounds.setVolume(settings.preferences().muted ? 0 : settings.preferences().volume);
    };
    QObject::connect(&settings, &Settings::languageChanged, &sounds, useLanguage);
    QObject::connect(&settings, &Settings::soundChanged, &sounds, useVolume);
    useLanguage();
    useVolume();
    if (!keepsStyle)
        QApplication::setStyle(new ThemedStyle);
    settings.appearance().follow(&sounds, [&](const Theme &theme) {
        useForStandardWidgets(theme);
        sounds.setNotesRise(!settings.appearance().reducesMotion());
    });
}

int runDesktop(const Invocation &invocation)
{
    Settings settings(Settings::defaultPath());
    applyOptions(invocation, settings);
    Language language;
    SoundPlayer sounds;
    followSettings(settings, language, sounds, invocation.namesStyle);

    PlayerData data(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation));
    data.cacheFolder = QStandardPaths::writableLocation(QStandardPaths::CacheLocation);
    const StorageNotices notices(settings, data.folder);
    Windows windows(settings, data, sounds,
                    {&settings.appearance(), data.levelFolder(), data.folder.pathOf("recovery"),
                     &settings.file()},
                    invocation.seed);
    const Termination termination([&windows] {
        if (!windows.rescue())
            console::printError(QCoreApplication::translate(
                "Program", "The game or unsaved work could not be kept."));
    });
    followSession(windows);
    const KeyRepeats keyRepeats;
    Gamepads pads;
    const PadRouter padRouter(pads, settings);
    ScreenWaker screenWaker;
    QObject::connect(&pads, &Gamepads::pressed, &screenWaker, &ScreenWaker::notePress);

    const LevelSource source =
        invocation.files.isEmpty() ? LevelSource() : LevelSource::named(invocation.files.first());
    EditorWindow *blank = nullptr;
    if (invocation.command == Command::Edit) {
        EditorWindow &editor = windows.openEditor(source);
        blank = invocation.files.isEmpty() ? &editor : nullptr;
    } else {
        if (invocation.files.isEmpty()) {
            windows.solo().reopenLast();
            windows.game(MainWindow::Start::AtHome);
        } else {
            windows.game().open(source);
        }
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

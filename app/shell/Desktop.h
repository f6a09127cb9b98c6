#pragma once

#include "app/cli/Invocation.h"

namespace beansnake {

class Language;
class Settings;
class SoundPlayer;

/// Keeps the language, the colours and the sound as the settings say, for as long as the player of
/// sounds lives.
void followSettings(Settings &settings, Language &language, SoundPlayer &sounds,
                    bool keepsStyle = false);

/// Opens the windows and runs until the last is closed. There must be a QApplication.
int runDesktop(const Invocation &invocation);

} // namespace beansnake

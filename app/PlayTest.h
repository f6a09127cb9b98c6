#pragma once

#include "core/level/Level.h"

namespace beansnake {

class EditorWindow;
class SoundPlayer;

/// Plays a level by its own rules inside its editor's window, on a page and session of its own.
void startPlayTest(EditorWindow &editor, const Level &level, SoundPlayer &sounds);

} // namespace beansnake

#pragma once

#include "core/art/Theme.h"

#include <QString>

namespace beansnake {

/// What the program tells its editors.
struct EditorContext
{
    Theme theme;
    /// Where new levels are saved by default.
    QString levelFolder;
    QString recoveryFolder;
    /// An INI file; the editor keeps to its group "editor".
    QString settingsFile;
};

} // namespace beansnake

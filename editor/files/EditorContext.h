#pragma once

#include "core/ui/Appearance.h"

#include <QString>

namespace beansnake {

/// What the program tells its editors.
struct EditorContext
{
    /// It must outlive them.
    const Appearance *appearance = nullptr;
    /// Where new levels are saved by default.
    QString levelFolder;
    QString recoveryFolder;
    /// An INI file; the editor keeps to its group "editor".
    QString settingsFile;

    /// The name that was last typed as a level's author.
    QString author() const;
    void rememberAuthor(const QString &name) const;
};

} // namespace beansnake

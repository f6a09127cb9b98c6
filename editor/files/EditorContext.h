#pragma once

#include "core/io/SettingsFile.h"
#include "core/level/Level.h"
#include "core/ui/Appearance.h"

namespace beansnake {

/// What the program tells its editors.
struct EditorContext
{
    /// It must outlive them.
    const Appearance *appearance = nullptr;
    /// Where new levels are saved by default.
    QString levelFolder;
    QString recoveryFolder;
    /// It must outlive them too. The editor keeps to its group "editor".
    SettingsFile *settings = nullptr;

    /// The name that was last typed as a level's author.
    QString author() const
    {
        return limited(settings->latest(authorKey).toString(), maxNameLength);
    }
    void rememberAuthor(const QString &name) const { settings->store({{authorKey, name}}); }

    static constexpr auto authorKey = "editor/author";
};

} // namespace beansnake

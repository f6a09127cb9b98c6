#include "editor/files/EditorContext.h"

#include "core/io/IniFile.h"
#include "core/level/Level.h"

namespace beansnake {

namespace {

constexpr auto authorKey = "editor/author";

} // namespace

QString EditorContext::author() const
{
    return limited(readIniFile(settingsFile).value(authorKey).toString(), maxNameLength);
}

void EditorContext::rememberAuthor(const QString &name) const
{
    std::ignore = updateIniFile(settingsFile, {{authorKey, name}});
}

} // namespace beansnake

#pragma once

#include "core/formats/LevelPack.h"
#include "editor/document/LevelDocument.h"
#include "editor/files/EditorContext.h"

namespace beansnake {

/// What the editor makes of a file or a text.
struct Opened
{
    Level level;
    Origin origin;
    /// If it holds several levels: those to choose from, and nothing else.
    QList<LevelPack> packs;
};

/// A replay gives its level. It may be called on any thread.
Read<Opened> openForEditing(const LevelSource &source, const EditorContext &context);

} // namespace beansnake

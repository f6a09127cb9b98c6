#pragma once

#include "core/formats/import/ImportNote.h"
#include "core/formats/text/TextLines.h"
#include "core/level/Level.h"

namespace beansnake {

/// A level from another game's format.
struct Import
{
    Level level;
    QList<ImportNote> notes;

    /// Notes those cells, if there are any.
    void note(ImportNote::Code code, const QList<Cell> &cells)
    {
        if (!cells.isEmpty())
            notes.append({code, cells});
    }
};

/// A format that is known by its content. Reading may fail on what it recognises, and then says
/// where and why.
struct Importer
{
    bool (*recognises)(const TextLines &text);
    Read<Import> (*read)(const TextLines &text);
};

extern const Importer nibblesImporter;
extern const Importer nsnakeImporter;
extern const Importer googleSnakeImporter;
extern const Importer plainTextImporter;

} // namespace beansnake

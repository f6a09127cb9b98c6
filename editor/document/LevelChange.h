#pragma once

#include "core/level/Level.h"
#include "editor/document/Edit.h"

#include <QUndoCommand>

namespace beansnake {

/// One undo step, from any level to any other. The maps are kept as their compressed exclusive-or,
/// which is a few hundred bytes for a stroke or a fill and serves both ways.
class LevelChange final : public QUndoCommand
{
public:
    /// Steps in a row with the same merge key become one, unless the key is -1.
    LevelChange(Level &level, const Level &next, Edit edit, int mergeKey);

    Edit edit() const { return m_edit; }

    void undo() override { become(m_before); }
    void redo() override { become(m_after); }
    int id() const override { return m_mergeKey; }
    bool mergeWith(const QUndoCommand *other) override;

private:
    struct Side
    {
        /// Without its map.
        Level level;
        QSize size;
    };

    static Side sideOf(const Level &level);
    void become(const Side &side);

    Level &m_level;
    Side m_before;
    Side m_after;
    /// Empty if the maps are equal.
    QByteArray m_mapDifference;
    Edit m_edit;
    int m_mergeKey;
};

} // namespace beansnake

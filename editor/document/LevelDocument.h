#pragma once

#include "core/formats/import/ImportNote.h"
#include "core/level/Level.h"
#include "editor/document/Edit.h"

#include <QCache>
#include <QUndoStack>

namespace beansnake {

/// The file that a level came from, as it was then.
struct Origin
{
    /// Empty for a new, built-in or imported level.
    QString path;
    QByteArray fingerprint;
    bool hasComments = false;
    /// The file in another format that it was read from, which is never written.
    QString importedFrom;
    QList<ImportNote> notes;
    /// The editor hides the route at first, since that would spoil the puzzle.
    bool isSomeoneElses = false;
    /// If it was opened from a replay: those moves, and whose they are.
    Moves run;
    QString player;
};

/// The level being edited, with its history. Every change goes through apply().
class LevelDocument : public QObject
{
    Q_OBJECT

public:
    explicit LevelDocument(Level level, QObject *parent = nullptr);
    ~LevelDocument() override;

    const Level &level() const { return m_level; }
    const Map &map() const { return m_level.map; }
    const Origin &origin() const { return m_origin; }
    bool isModified() const { return !m_history.isClean(); }
    QUndoStack &history() { return m_history; }
    /// What the next undo or redo would affect.
    std::optional<Edit> editToUndo() const { return editAt(m_history.index() - 1); }
    std::optional<Edit> editToRedo() const { return editAt(m_history.index()); }

    /// One undo step, or none if nothing differs. It drops a solution that no longer wins.
    void apply(Level next, Edit edit, int mergeKey = -1);
    void applyMap(Map map, Edit edit);
    /// Stores the moves if they are the shortest known win; returns whether it did.
    bool offerSolution(const Moves &moves);

    /// Remembers a win that a search found. It is no edit, and comes back with this map after an
    /// undo.
    void noteWin(const Moves &moves);
    /// Stored or found; empty if there is none.
    Moves shortestWin() const;
    /// Its length, without the time that checking it takes.
    int shortestWinLength() const;
    Level levelToSave() const;

    /// Starts over with another level and no history.
    void reset(Level level, Origin origin, bool modified = false);
    void markSaved(Origin origin);
    /// Its file has moved.
    void setOrigin(Origin origin);

signals:
    void changed();
    /// After changed(), when it was reset().
    void replaced();
    /// The origin or the modified state.
    void statusChanged();
    void winNoted();

private:
    Moves foundWin() const;
    std::optional<Edit> editAt(int index) const;

    Level m_level;
    /// By the level's signature, at a cost of their bytes.
    QCache<QByteArray, Moves> m_foundWins{2'000'000};
    Origin m_origin;
    QUndoStack m_history;
};

} // namespace beansnake

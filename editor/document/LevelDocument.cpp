#include "editor/document/LevelDocument.h"

#include "core/check/LevelCheck.h"
#include "editor/document/LevelChange.h"

#include <QSignalBlocker>

namespace beansnake {

LevelDocument::LevelDocument(Level level, QObject *parent)
    : QObject(parent)
    , m_level(std::move(level))
{
    connect(&m_history, &QUndoStack::indexChanged, this, &LevelDocument::changed);
    connect(&m_history, &QUndoStack::cleanChanged, this, &LevelDocument::statusChanged);
}

LevelDocument::~LevelDocument()
{
    // The stack signals as it clears itself.
    m_history.disconnect(this);
}

void LevelDocument::apply(Level next, Edit edit, int mergeKey)
{
    if (next == m_level)
        return;
    if (!next.solution.isEmpty() && !isSolution(next, next.solution))
        next.solution.clear();
    m_history.push(new LevelChange(m_level, next, edit, mergeKey));
}

void LevelDocument::applyMap(Map map, Edit edit)
{
    Level next = m_level;
    next.map = std::move(map);
    apply(std::move(next), edit);
}

bool LevelDocument::offerSolution(const Moves &moves)
{
    const Moves known = shortestWin();
    const bool isBeaten =
        !known.isEmpty() && known.size() < moves.size() + (known == m_level.solution ? 1 : 0);
    if (isBeaten || !isSolution(m_level, moves))
        return false;
    Level next = m_level;
    next.solution = moves;
    apply(std::move(next), Edit::Solution);
    return true;
}

void LevelDocument::noteWin(const Moves &moves)
{
    if (const Moves known = foundWin(); known.isEmpty() || moves.size() < known.size())
        m_foundWins.insert(m_level.signature(), new Moves(moves),
                           moves.size() + std::ssize(m_level.map.values()));
    emit winNoted();
}

Moves LevelDocument::foundWin() const
{
    const Moves *moves = m_foundWins.object(m_level.signature());
    return moves != nullptr ? *moves : Moves();
}

int LevelDocument::shortestWinLength() const
{
    const qsizetype stored = m_level.solution.size();
    const qsizetype found = foundWin().size();
    return static_cast<int>(stored > 0 && found > 0 ? std::min(stored, found) : stored + found);
}

Moves LevelDocument::shortestWin() const
{
    Moves shortest;
    for (const Moves &moves : {m_level.solution, foundWin()}) {
        if (!moves.isEmpty() && (shortest.isEmpty() || moves.size() < shortest.size())
            && isSolution(m_level, moves))
            shortest = moves;
    }
    return shortest;
}

Level LevelDocument::levelToSave() const
{
    Level level = m_level;
    if (const Moves win = shortestWin(); !win.isEmpty())
        level.solution = win;
    return level;
}

void LevelDocument::reset(Level level, Origin origin, bool modified)
{
    {
        const QSignalBlocker quiet(m_history);
        m_history.clear();
        if (modified)
            m_history.resetClean();
    }
    m_level = std::move(level);
    m_origin = std::move(origin);
    emit changed();
    emit replaced();
    emit statusChanged();
}

void LevelDocument::setOrigin(Origin origin)
{
    m_origin = std::move(origin);
    emit statusChanged();
}

void LevelDocument::markSaved(Origin origin)
{
    m_origin = std::move(origin);
    m_history.setClean();
    emit statusChanged();
}

std::optional<Edit> LevelDocument::editAt(int index) const
{
    const auto *change = static_cast<const LevelChange *>(m_history.command(index));
    return change != nullptr ? std::optional(change->edit()) : std::nullopt;
}

} // namespace beansnake

#include "editor/panels/TrickWatch.h"

#include "core/io/SettingsFile.h"
#include "editor/document/LevelDocument.h"
#include "editor/panels/LevelAnswer.h"

namespace beansnake {

namespace {

/// A list of "x y path", the latest first.
constexpr auto tricksKey = "editor/tricks";

} // namespace

TrickWatch::TrickWatch(const LevelDocument &document, const LevelAnswer &answer,
                       SettingsFile &settings)
    : m_document(document)
    , m_answer(answer)
    , m_settings(settings)
{
    connect(&answer, &LevelAnswer::outdated, this, &TrickWatch::follow);
    connect(&answer, &LevelAnswer::changed, this, &TrickWatch::check);
    connect(&document, &LevelDocument::replaced, this, &TrickWatch::recall);
    connect(&document, &LevelDocument::statusChanged, this, [this] {
        if (m_cell && !m_document.isModified())
            remember();
    });
}

void TrickWatch::pin(std::optional<Cell> piece)
{
    m_cell = piece;
    m_kind = piece ? kindOf(m_document.map().at(*piece)) : TileKind::Floor;
    m_wasNeeded = false;
    follow();
    check();
    if (!m_document.isModified() || !piece)
        remember();
}

void TrickWatch::follow()
{
    const Map &map = m_document.map();
    const Map before = std::exchange(m_map, map);
    const auto holdsOne = [this](const Map &within, Cell cell) {
        return within.contains(cell) && kindOf(within.at(cell)) == m_kind;
    };
    m_checking.cancel();
    m_isAsked = false;
    m_trick = {};
    if (m_cell && !holdsOne(map, *m_cell)) {
        // It has moved to the nearest cell that had no such piece. If it is gone, an undo may bring
        // it back.
        QList<Cell> arrivals = map.cellsWhere([this](Tile tile) { return kindOf(tile) == m_kind; });
        arrivals.removeIf([&](Cell cell) { return holdsOne(before, cell); });
        if (!arrivals.isEmpty())
            m_cell = std::ranges::min(
                arrivals, {}, [this](Cell cell) { return (cell - *m_cell).manhattanLength(); });
    }
    for (const Need &part :
         m_cell &&holdsOne(map, *m_cell) ? partsOf(m_document.level(), true) : QList<Need>()) {
        if (part.cells.contains(*m_cell))
            m_trick = part;
    }
    emit changed();
}

void TrickWatch::check()
{
    const std::optional<Solution> &solution = m_answer.solution();
    if (m_trick.cells.isEmpty() || !solution || !solution->isWin()
        || std::exchange(m_isAsked, true))
        return;
    m_checking.start(
        [level = m_document.level(), win = solution->moves,
         part = m_trick](const Background::Job &job) {
            Budget budget(defaultBudget, [&job] { return job.isStopped(); });
            return findNeeds(level, win, {part}, budget).first();
        },
        [this](const Need &need) {
            m_trick = need;
            if (!need.isOpen() && std::exchange(m_wasNeeded, need.isProved) && !need.isProved)
                emit bypassed();
            emit changed();
        });
    emit changed();
}

void TrickWatch::recall()
{
    m_cell.reset();
    m_wasNeeded = false;
    const Map &map = m_document.map();
    const QString path = m_document.origin().path;
    for (const QString &entry :
         path.isEmpty() ? QStringList() : m_settings.latest(tricksKey).toStringList()) {
        const Cell cell(entry.section(u' ', 0, 0).toInt(), entry.section(u' ', 1, 1).toInt());
        if (entry.section(u' ', 2) == path && map.contains(cell)
            && kindOf(map.at(cell)) >= TileKind::Portal) {
            m_cell = cell;
            m_kind = kindOf(map.at(cell));
        }
    }
    follow();
    check();
}

void TrickWatch::remember()
{
    constexpr qsizetype mostTricks = 200;
    const QString path = m_document.origin().path;
    if (path.isEmpty())
        return;
    const QStringList before = m_settings.latest(tricksKey).toStringList();
    QStringList entries = before;
    entries.removeIf(
        [&](const QString &entry) { return entry.isEmpty() || entry.section(u' ', 2) == path; });
    if (m_cell)
        entries.prepend(QString("%1 %2 ").arg(m_cell->x()).arg(m_cell->y()) + path);
    if (entries != before)
        m_settings.store({{tricksKey, entries.mid(0, mostTricks)}});
}

} // namespace beansnake

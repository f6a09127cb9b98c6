#pragma once

#include "app/pages/browser/LevelList.h"

#include <QSortFilterProxyModel>

namespace beansnake {

/// One pack's levels, or while there is a search, those of all packs that match it.
class LevelFilter final : public QSortFilterProxyModel
{
public:
    explicit LevelFilter(LevelList *levels)
        : QSortFilterProxyModel(levels)
        , m_levels(*levels)
    {
        setSourceModel(levels);
    }

    void choose(int packIndex, const QString &search)
    {
        m_packIndex = packIndex;
        m_search = search.trimmed();
        invalidate();
        sort(m_search.isEmpty() ? -1 : 0);
    }

private:
    bool filterAcceptsRow(int row, const QModelIndex & /*parent*/) const override
    {
        const LevelEntry &entry = m_levels.entry(row);
        if (m_search.isEmpty())
            return entry.packIndex == m_packIndex;
        const LevelChoice &choice = entry.choice;
        return !QStringList{choice.title(), choice.description(), choice.level.name,
                            choice.level.author}
                    .filter(m_search, Qt::CaseInsensitive)
                    .isEmpty();
    }

    bool lessThan(const QModelIndex &left, const QModelIndex &right) const override
    {
        return rank(left.row()) < rank(right.row());
    }

    /// The very name, then names that begin so, then those that contain it, and last other texts.
    int rank(int row) const
    {
        const LevelChoice &choice = m_levels.entry(row).choice;
        int best = 3;
        for (const QString &name : {choice.title(), choice.level.name}) {
            if (const qsizetype at = name.indexOf(m_search, 0, Qt::CaseInsensitive); at >= 0)
                best = std::min(best, name.size() == m_search.size() ? 0 : at == 0 ? 1 : 2);
        }
        return best;
    }

    const LevelList &m_levels;
    int m_packIndex = 0;
    QString m_search;
};

} // namespace beansnake

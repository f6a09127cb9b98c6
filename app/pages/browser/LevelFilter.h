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

    void choose(const LevelPack *pack, const QString &search)
    {
        m_pack = pack;
        m_search = search.trimmed();
        invalidate();
    }

private:
    bool filterAcceptsRow(int row, const QModelIndex & /*parent*/) const override
    {
        const LevelEntry &entry = m_levels.entry(row);
        if (m_search.isEmpty())
            return entry.pack == m_pack;
        const LevelChoice &choice = entry.choice;
        return !QStringList{choice.title(), choice.description(), choice.level.name,
                            choice.level.author}
                    .filter(m_search, Qt::CaseInsensitive)
                    .isEmpty();
    }

    const LevelList &m_levels;
    const LevelPack *m_pack = nullptr;
    QString m_search;
};

} // namespace beansnake

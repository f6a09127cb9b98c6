#pragma once

#include "app/pages/browser/LevelPictures.h"

#include <QAbstractItemDelegate>
#include <QListView>

namespace beansnake {

class LevelList;

/// Draws one level of a filtered LevelList: its picture, pace, name, stars and best score.
class LevelTile : public QAbstractItemDelegate
{
    Q_OBJECT

public:
    LevelTile(const LevelList &levels, QListView *view);

    /// Makes that many tiles fill the view, or else its rows, if they would become too small.
    /// Only with `fillsView` may a tile be as wide as the view.
    void fit(int count, bool fillsView);
    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;
    QSize sizeHint(const QStyleOptionViewItem & /*option*/,
                   const QModelIndex & /*index*/) const override
    {
        return m_size;
    }

private:
    void paintResults(QPainter &painter, QRect area, int row) const;

    const LevelList &m_levels;
    QListView &m_view;
    QSize m_size{200, 160};
    mutable LevelPictures m_pictures;
};

} // namespace beansnake

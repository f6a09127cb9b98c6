#pragma once

#include "core/art/Theme.h"

#include <QAbstractItemDelegate>

namespace beansnake {

class LevelList;

/// Draws one level of a filtered LevelList: its picture, name, stars and best score.
class LevelTile : public QAbstractItemDelegate
{
    Q_OBJECT

public:
    /// The theme must outlive it, and may change.
    LevelTile(const LevelList &levels, const Theme &theme, QObject *parent);

    /// Fills rows of that width with equal tiles.
    void shareWidth(int width, int spacing);

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;

private:
    QPixmap thumbnail(int row, QSize size, qreal pixelRatio) const;
    void paintFooter(QPainter &painter, QRect area, int row) const;

    const LevelList &m_levels;
    const Theme &m_theme;
    QSize m_pictureSize{200, 125};
};

} // namespace beansnake

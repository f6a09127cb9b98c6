#pragma once

#include "core/level/Grid.h"

#include <QAbstractScrollArea>

namespace beansnake {

/// Zooms and pans over a map. A cell is always a whole number of device pixels. It keeps the map
/// fitted to the window until the user zooms or pans.
class MapScrollArea : public QAbstractScrollArea
{
    Q_OBJECT

public:
    explicit MapScrollArea(QWidget *parent = nullptr);

    void fit();
    /// Keeps the place under the anchor where it is.
    void zoom(int steps, QPointF anchor);
    void reveal(Cell cell);
    int zoomPercent() const;

    // In the viewport's coordinates.
    Cell cellAt(QPointF position) const;
    QRectF rectOf(QRect cells) const;

signals:
    void zoomChanged();

protected:
    /// In device pixels.
    int cellSize() const { return m_cellSize; }
    QPoint origin() const { return m_origin; }
    void setMapSize(QSize size);
    void panBy(QPointF distance);

    void resizeEvent(QResizeEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    QSize viewPixels() const { return viewport()->size() * devicePixelRatio(); }
    void place(int cellSize, QPoint origin);

    QSize m_mapSize{1, 1};
    int m_cellSize = 1;
    QPoint m_origin;
    bool m_isFitted = true;
    bool m_isPlacing = false;
    int m_wheelRest = 0;
};

} // namespace beansnake

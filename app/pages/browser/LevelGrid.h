#pragma once

#include "app/pages/browser/LevelList.h"

#include <QListView>

class QLabel;

namespace beansnake {

class LevelFilter;

/// What is dragged is the grid's selection, so this type has no data.
inline constexpr auto draggedLevelsType = "application/x-beansnake-selection";

/// The levels of a pack or of a search, as tiles.
class LevelGrid : public QListView
{
    Q_OBJECT

public:
    explicit LevelGrid(LevelList &levels);

    /// The user's own can be selected together and dragged.
    void showLevels(int packIndex, const QString &search);
    void setEmptyNote(const QString &note);
    void fitTiles();

    /// Null if there is none.
    const LevelEntry *chosen() const;
    /// In the order shown.
    QList<LevelEntry> selected() const;
    /// Those that are on show. The first becomes the chosen one.
    void select(const QList<LevelSource> &sources);
    bool isInTopRow() const;

signals:
    void chosenChanged();
    /// The selected ones belong before that place.
    void levelsDropped(int place);

protected:
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;
    void startDrag(Qt::DropActions actions) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dragMoveEvent(QDragMoveEvent *event) override;
    void dragLeaveEvent(QDragLeaveEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    const LevelEntry &entryAt(const QModelIndex &index) const;
    /// The tile that a drop there would land beside, and whether after it.
    std::pair<QModelIndex, bool> gapAt(QPoint point) const;

    const LevelList &m_levels;
    LevelFilter *m_filter;
    QLabel *m_emptyNote;
    std::optional<QPoint> m_dragPoint;
};

} // namespace beansnake
